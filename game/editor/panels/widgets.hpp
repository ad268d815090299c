#pragma once

#include <imgui.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "level/picture.hpp"

// The editor's small additions to Dear ImGui. Text that a user wrote is never taken for a label or a format.
namespace lemmus::editor {

inline constexpr ImU32 kGoodInk = IM_COL32(120, 225, 130, 255);
inline constexpr ImU32 kWarningInk = IM_COL32(255, 200, 90, 255);
inline constexpr ImU32 kBadInk = IM_COL32(255, 115, 105, 255);
inline constexpr ImU32 kDimInk = IM_COL32(150, 158, 178, 255);
inline constexpr ImU32 kAccentInk = IM_COL32(130, 190, 255, 255);
inline constexpr ImU32 kLitFace = IM_COL32(52, 118, 205, 255);
inline constexpr ImU32 kQuietFace = IM_COL32(38, 46, 66, 255);
/// In ems.
inline constexpr float kDialogWidth = 36;

inline float ems(float count) { return count * ImGui::GetFontSize(); }
inline ImVec2 asVector(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
Point asPoint(ImVec2 v);
ImU32 asPanelColour(Colour colour);

/// With a capital, unless it begins with a file's name, and with a full stop.
std::string asSentence(std::string_view text);
/// One line with a dash for each.
std::string asList(std::span<const std::string> sentences);

void plainText(std::string_view text);
void inkedText(ImU32 ink, std::string_view text);
void wrappedText(ImU32 ink, std::string_view text);
void heading(std::string_view text);
/// Shown while the mouse rests on the last item.
void hint(std::string_view text);

/// Writes the label in the left column, and returns the hidden one for the widget that follows it.
std::string labelled(const char* label);
/// True when the value has changed.
bool numberField(const char* label, int& value, int least, int most);
bool pairField(const char* label, int& first, int& second, int least, int most);
bool levelSizeField(Size& size);
bool textField(const char* label, std::string& text);
/// A square of colour that opens a picker.
bool colourField(int id, Colour& colour);
/// A square of colour that opens the palette.
bool indexField(int id, std::uint8_t& index, const Palette& palette);
/// Keeps the next item on this line if `width` still fits there. A negative gap is the usual one.
void sameLineIfRoom(float width, float gap = -1);

bool toggleButton(const char* label, bool on);
bool dialogButton(const char* label, bool isDefault = false);
/// A row of a list. `id` tells it from its neighbours.
bool listRow(int id, std::string_view text, bool selected, ImU32 ink = IM_COL32_WHITE);
/// False in the frame in which a dialog opens, because that key has opened it.
bool enterPressed();
bool escapePressed();

}  // namespace lemmus::editor

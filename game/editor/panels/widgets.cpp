#include "game/editor/panels/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/image/png.hpp"

namespace lemmus::editor {
namespace {

constexpr float kLabelWidth = 6.5F;
constexpr float kDialogButtonWidth = 7;
constexpr float kSwatchSide = 1.1F;
constexpr int kSmallestLevelSide = 16;

bool swatch(int id, Colour colour) {
  ImGui::PushID(id);
  const bool clicked = ImGui::ColorButton("swatch", ImColor(asPanelColour(colour)),
                                          ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                                          {ems(kSwatchSide), ems(kSwatchSide)});
  ImGui::PopID();
  return clicked;
}

/// Begins the popup of a swatch, if it is open.
bool beginSwatchPopup(int id, Colour colour, int number) {
  const std::string name = "swatch " + std::to_string(id);
  if (swatch(id, colour)) ImGui::OpenPopup(name.c_str());
  hint("Colour " + std::to_string(number));
  return ImGui::BeginPopup(name.c_str());
}

}  // namespace

Point asPoint(ImVec2 v) { return {static_cast<int>(std::floor(v.x)), static_cast<int>(std::floor(v.y))}; }

ImU32 asPanelColour(Colour colour) {
  return IM_COL32(widened(colour.red()), widened(colour.green()), widened(colour.blue()), 255);
}

std::string asSentence(std::string_view text) {
  if (text.empty()) return {};
  const bool isName = text.substr(0, text.find(' ')).find_first_of("./") != std::string_view::npos;
  return (isName ? std::string(text) : upperCase(text.substr(0, 1)).append(text.substr(1))) +
         (text.ends_with('.') ? "" : ".");
}

std::string asList(std::span<const std::string> sentences) {
  std::string list;
  for (const std::string& sentence : sentences) list += "\n- " + asSentence(sentence);
  return list;
}

void plainText(std::string_view text) { ImGui::TextUnformatted(std::string(text).c_str()); }

void inkedText(ImU32 ink, std::string_view text) {
  ImGui::PushStyleColor(ImGuiCol_Text, ink);
  plainText(text);
  ImGui::PopStyleColor();
}

void wrappedText(ImU32 ink, std::string_view text) {
  ImGui::PushTextWrapPos();
  inkedText(ink, text);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view text) {
  inkedText(kAccentInk, text);
  ImGui::Separator();
}

void hint(std::string_view text) {
  if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown())
    return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ems(26));
  plainText(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

std::string labelled(const char* label) {
  const float left = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  inkedText(kDimInk, label);
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + ems(kLabelWidth));
  ImGui::SetNextItemWidth(-1);
  return std::string("##") + label;
}

bool numberField(const char* label, int& value, int least, int most) {
  int typed = value;
  if (!ImGui::InputInt(labelled(label).c_str(), &typed, 1, 10, ImGuiInputTextFlags_AutoSelectAll))
    return false;
  value = std::clamp(typed, least, most);
  return true;
}

bool pairField(const char* label, int& first, int& second, int least, int most) {
  std::array typed{first, second};
  if (!ImGui::InputInt2(labelled(label).c_str(), typed.data())) return false;
  if (typed[0] != first) first = std::clamp(typed[0], least, most);
  if (typed[1] != second) second = std::clamp(typed[1], least, most);
  return true;
}

bool levelSizeField(Size& size) {
  if (!pairField("Size", size.width, size.height, kSmallestLevelSide, kMaxLevelWidth)) return false;
  size.height = std::min(size.height, kMaxLevelHeight);
  return true;
}

bool textField(const char* label, std::string& text) {
  return ImGui::InputText(labelled(label).c_str(), &text);
}

bool colourField(int id, Colour& colour) {
  if (!beginSwatchPopup(id, colour, id)) return false;
  std::array parts{colour.red(), colour.green(), colour.blue()};
  ImGui::ColorButton("now", ImColor(asPanelColour(colour)), ImGuiColorEditFlags_NoTooltip, {ems(16), ems(2)});
  ImGui::SetNextItemWidth(ems(16));
  const bool changed =
      ImGui::SliderInt3("Red, green, blue", parts.data(), 0, 31, "%d", ImGuiSliderFlags_AlwaysClamp);
  if (changed) colour = Colour::rgb(parts[0], parts[1], parts[2]);
  ImGui::EndPopup();
  return changed;
}

bool indexField(int id, std::uint8_t& index, const Palette& palette) {
  if (!beginSwatchPopup(id, palette[index], index)) return false;
  bool changed = false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {1, 1});
  for (int i = 0; i < std::ssize(palette); ++i) {
    if (i % 16 != 0) ImGui::SameLine();
    if (swatch(i, palette[i])) {
      index = static_cast<std::uint8_t>(i);
      changed = true;
      ImGui::CloseCurrentPopup();
    }
    hint(i == 0 ? "0: empty" : std::to_string(i));
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
  return changed;
}

void sameLineIfRoom(float width, float gap) {
  if (gap < 0) gap = ImGui::GetStyle().ItemSpacing.x;
  const float right = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x;
  if (ImGui::GetItemRectMax().x + gap + width <= right) ImGui::SameLine(0, gap);
}

bool toggleButton(const char* label, bool on) {
  ImGui::PushStyleColor(ImGuiCol_Button, on ? kLitFace : kQuietFace);
  const bool clicked = ImGui::Button(label);
  ImGui::PopStyleColor();
  return clicked;
}

bool dialogButton(const char* label, bool isDefault) {
  ImGui::PushStyleColor(ImGuiCol_Button, isDefault ? kLitFace : ImGui::GetColorU32(ImGuiCol_Button));
  const bool clicked = ImGui::Button(
      label, {std::max(ems(kDialogButtonWidth), ImGui::CalcTextSize(label).x + ems(1.5F)), ems(1.9F)});
  ImGui::PopStyleColor();
  return clicked;
}

bool listRow(int id, std::string_view text, bool selected, ImU32 ink) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(id);
  const bool clicked = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_AllowDoubleClick);
  ImGui::PopID();
  if (ImGui::IsItemVisible()) ImGui::GetWindowDrawList()->AddText(corner, ink, printable(text).c_str());
  return clicked;
}

bool enterPressed() {
  return !ImGui::IsWindowAppearing() &&
         (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false) ||
          ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_KeyPadEnter), false));
}

bool escapePressed() {
  return !ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape), false);
}

}  // namespace lemmus::editor

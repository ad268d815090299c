#pragma once

#include <string>
#include <variant>
#include <vector>

#include "support/driver.hpp"

namespace lemmus::test {

/// A widget's label, after whatever Dear ImGui has pushed on its stack of ids within the window.
using WidgetPath = std::vector<std::variant<const char*, int>>;

/// Where a widget lies that is now showing, in the newest window whose name holds `window`. It throws if
/// there is none.
Point placeOf(Driver& driver, std::string_view window, const WidgetPath& path);
/// Clicks it with the mouse.
void clickWidget(Driver& driver, std::string_view window, const WidgetPath& path);
/// Clicks a button of the dialog that is open.
void answer(Driver& driver, const char* label);

/// The title of the dialog that is open, or empty.
std::string dialogOf(Driver& driver);
/// The middle of a window.
Point centreOf(const char* window);
/// All the text that the panels show in the next frame, without its blanks.
std::string panelText(Driver& driver);

}  // namespace lemmus::test

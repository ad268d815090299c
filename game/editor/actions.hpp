#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "game/editor/workbench.hpp"
#include "platform/input.hpp"

namespace lemmus::editor {

enum class Menu : std::uint8_t { File, Edit, Arrange, Tools, Level, View, Layer, Test, Help };

/// Something that the author can do. The menus, the tool bar, the keys and the help all come from these.
struct Action {
  Menu menu = Menu::File;
  /// Unique. A leading dash puts a line above it in its menu.
  std::string_view entry;
  /// Such as "Ctrl+Shift+Z". A second one may follow a blank.
  std::string_view keys;
  std::function<void(Workbench&)> run;
  /// Empty: always.
  std::function<bool(const Workbench&)> enabled;
  /// Empty: it is no switch.
  std::function<bool(const Workbench&)> checked;
  std::string_view help;

  std::string name() const { return std::string(entry.substr(entry.starts_with('-') ? 1 : 0)); }
  std::string_view firstKey() const { return keys.substr(0, keys.find(' ')); }
};

std::span<const Action> allActions();

/// Runs the action of this name, if it is enabled.
void perform(Workbench& bench, std::string_view name);
/// Does what a key that has gone down stands for.
void obeyKey(Workbench& bench, const KeyEvent& key);

void showMenuItems(Workbench& bench, Menu menu);
void actionButton(Workbench& bench, std::string_view name);

}  // namespace lemmus::editor

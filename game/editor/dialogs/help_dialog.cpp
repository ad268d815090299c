#include <array>

#include "game/editor/actions.hpp"
#include "game/editor/dialogs/dialogs.hpp"
#include "game/editor/panels/widgets.hpp"

namespace lemmus::editor {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kGestures{{
    {"Click, drag", "Select, move, resize"},
    {"Shift+click", "Add to the selection"},
    {"Ctrl+drag", "Select with a band"},
    {"Shift+place", "Keep placing"},
    {"Ctrl+place", "Leave an exit in the air"},
    {"Right click", "List what is there"},
    {"Right drag", "Scroll"},
    {"Wheel", "Zoom; with Shift, scroll"},
    {"Arrows", "Nudge, or scroll"},
    {"Shift+arrows", "Nudge by 8"},
    {"Ctrl+arrows", "Scroll"},
    {"Esc", "Cancel, select nothing"},
}};

void helpLine(std::string_view keys, std::string_view meaning) {
  inkedText(kAccentInk, keys);
  ImGui::SameLine(ems(7.2F));
  plainText(meaning);
}

void helpColumn(std::initializer_list<Menu> menus, bool withGestures = false) {
  ImGui::BeginGroup();
  for (const auto& [keys, meaning] : std::span(kGestures).first(withGestures ? kGestures.size() : 0))
    helpLine(keys, meaning);
  for (const Menu menu : menus) {
    for (const Action& action : allActions()) {
      if (action.menu == menu && !action.keys.empty()) helpLine(action.firstKey(), action.name());
    }
    ImGui::Spacing();
  }
  ImGui::EndGroup();
}

class HelpDialog : public Dialog {
 public:
  HelpDialog() : Dialog("Keys and mouse") {}

  void show(Workbench& /*bench*/) override {
    helpColumn({Menu::File, Menu::Test}, true);
    ImGui::SameLine(0, ems(2));
    helpColumn({Menu::Edit, Menu::Arrange, Menu::Tools});
    ImGui::SameLine(0, ems(2));
    helpColumn({Menu::View, Menu::Layer});
    if (dialogButton("Close", true) || enterPressed() || escapePressed()) close();
  }
};

}  // namespace

void showHelpDialog(Workbench& bench) { bench.dialogs.push_back(std::make_unique<HelpDialog>()); }

}  // namespace lemmus::editor

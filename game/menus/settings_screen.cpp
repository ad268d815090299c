#include <fmt/core.h>

#include <algorithm>

#include "game/menus/parts/list_menu.hpp"
#include "game/menus/screens.hpp"
#include "game/profile/options.hpp"

namespace lemmus {
namespace {

class SettingsScreen final : public ListMenu {
 public:
  using ListMenu::ListMenu;

  std::string_view name() const override { return "settings"; }
  std::string heading() override { return "Settings"; }
  int rowCount() override { return static_cast<int>(allOptions().size()); }

  MenuRow row(int index) override {
    const Option& option = allOptions()[index];
    const int value = option.get(context().settings);
    MenuRow row{std::string(option.label), {}, kInkPlain, kInkCyan, true};
    switch (option.kind) {
      case Option::Kind::Choice: row.value = option.choices[value].label; break;
      case Option::Kind::Number: row.value = fmt::format("{}{}", value, option.most == 100 ? "%" : ""); break;
      case Option::Kind::Switch:
        row.value = value != 0 ? "On" : "Off";
        row.valueInk = value != 0 ? kInkGreen : kInkDim;
        break;
    }
    return row;
  }

  Card card() override {
    const Option& option = allOptions()[selected()];
    return {.title = std::string(option.label), .actor = Action::Build, .body = std::string(option.help)};
  }

 private:
  std::vector<MenuButton> footerButtons() override {
    return {backButton(),
            {"Controls", [this] { context().push(makeBindingsScreen(context())); }},
            {"Your data", [this] { context().push(makeDataScreen(context())); }}};
  }

  void choose(int index) override { adjust(index, 1); }

  void adjust(int index, int step) override {
    const Option& option = allOptions()[index];
    const int value = option.get(context().settings);
    option.set(context().settings,
               option.kind == Option::Kind::Number
                   ? std::clamp(value + step * std::max(1, option.most / 10), 0, option.most)
                   : floorMod(value + step, option.most + 1));
  }
};

}  // namespace

std::unique_ptr<Screen> makeSettingsScreen(Context& context) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace lemmus

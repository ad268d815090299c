#include "base/text.hpp"
#include "game/library/library.hpp"
#include "game/menus/parts/list_menu.hpp"
#include "game/menus/screens.hpp"

namespace lemmus {
namespace {

class DataScreen final : public ListMenu {
 public:
  explicit DataScreen(Context& context) : ListMenu(context) {
    if (paths().empty()) setFocus(0);
  }

  std::string_view name() const override { return "data"; }
  std::string heading() override { return "Your data"; }
  int rowCount() override { return static_cast<int>(paths().size()); }
  MenuRow row(int index) override {
    return {printable(std::filesystem::path(paths()[index]).filename().string())};
  }

  Card card() override {
    if (paths().empty()) {
      return {.title = "Nothing added yet",
              .actor = Action::Shrug,
              .body = "The folders and files that you add are listed here."};
    }
    return {
        .title = row(selected()).label,
        .body = printable(paths()[selected()]) + "\n\nForgetting it deletes no file, and keeps your wins."};
  }

 private:
  std::vector<std::string>& paths() const { return context().settings.data; }
  bool clickSelectsFirst() const override { return true; }
  void choose(int /*index*/) override { setFocus(2); }

  std::vector<MenuButton> footerButtons() override {
    MenuButton forget{"Forget"};
    if (!paths().empty()) {
      forget.action = [this] {
        paths().erase(paths().begin() + selected());
        context().library = Library(context().dataPaths());
        setFocus(paths().empty() ? 0 : kNoButton);
      };
    }
    return {backButton(), {"Add data", [this] { context().push(makeFilePickerScreen(context())); }}, forget};
  }
};

}  // namespace

std::unique_ptr<Screen> makeDataScreen(Context& context) { return std::make_unique<DataScreen>(context); }

}  // namespace lemmus

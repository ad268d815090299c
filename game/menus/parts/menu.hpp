#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/app/context.hpp"
#include "game/menus/parts/card.hpp"

namespace lemmus {

struct MenuButton {
  std::string label;
  std::function<void()> action;  ///< Without one, the button is greyed out.
  Rect box;                      ///< On the main screen.
  bool primary = false;
  /// False for one that keys and pads have another way to, and so pass over.
  bool focusable = true;
};

/// A screen of a card and buttons, for every device. In the DS layout the card is on the top screen and the
/// buttons are on the other; in the wide layout they are side by side.
class Menu : public Screen {
 public:
  using Screen::Screen;

  void update(const FrameInput& input) override;
  void draw() override;
  Seconds rest() const override;
  bool isMenu() const final { return true; }

  virtual Card card() = 0;
  /// What shows above the buttons, if anything.
  virtual Card note() { return {}; }
  virtual std::vector<MenuButton> buttons() = 0;
  /// Where the button or the row with this label is now.
  virtual std::optional<Rect> placeOf(std::string_view label);
  /// The label of what Accept would choose.
  virtual std::string focusedLabel();

 protected:
  static constexpr int kNoButton = -1;
  static constexpr int kButtonHeight = 20;

  /// Return true to keep a gesture from the buttons.
  virtual bool take(const Gesture& /*gesture*/) { return false; }
  virtual void back() { context().pop(); }
  /// Draws the card, over the landscape.
  virtual void drawScene(Surface landscape);
  /// Draws what lies among the buttons: by default, the note.
  virtual void drawBody(Surface page);

  bool wide() const;
  Rect cardBox() const;
  /// Where the buttons go, on the main screen. It is at least 190 x 176.
  Rect pane() const;
  /// Gives the buttons equal shares of a row.
  static std::vector<MenuButton> inRow(Rect row, std::vector<MenuButton> buttons);
  /// Puts them along the bottom of the pane.
  std::vector<MenuButton> footer(std::vector<MenuButton> buttons) const;
  /// A large first button, with the others as a footer below it.
  std::vector<MenuButton> withPrimary(MenuButton primary, std::vector<MenuButton> others) const;
  MenuButton backButton();

  Seconds now() const { return now_; }
  Device device() const { return device_; }
  int focus() const { return focus_; }
  void setFocus(int button) { focus_ = button; }

 private:
  void obey(const ControlEvent& event);
  void follow(const PointerEvent& pointer);
  void moveFocus(Point way);
  void drawHint(Surface page) const;

  Seconds now_{};
  Device device_ = Device::Mouse;
  int focus_ = 0;
  int hovered_ = kNoButton;
  int pressed_ = kNoButton;
};

}  // namespace lemmus

#pragma once

#include "game/menus/parts/menu.hpp"

namespace lemmus {

struct MenuRow {
  std::string label;
  std::string value;  ///< At its right end.
  Colour ink = kInkPlain;
  Colour valueInk = kInkDim;
  /// Its value has an arrow at each end, which leads to `adjust`, as Left and Right do.
  bool adjustable = false;
};

/// A menu with a heading, a list that scrolls, and buttons below. The heading can have tabs to turn.
class ListMenu : public Menu {
 public:
  explicit ListMenu(Context& context) : Menu(context) { setFocus(kNoButton); }

  std::vector<MenuButton> buttons() final;
  std::optional<Rect> placeOf(std::string_view label) final;
  std::string focusedLabel() final;

  virtual std::string heading() = 0;
  virtual int rowCount() = 0;
  virtual MenuRow row(int index) = 0;
  /// 0 in an empty list.
  int selected() { return std::max(0, std::min(selected_, rowCount() - 1)); }

 protected:
  virtual std::vector<MenuButton> footerButtons() { return {backButton()}; }
  virtual void choose(int index) = 0;
  virtual void adjust(int /*index*/, int /*step*/) {}
  virtual int tabCount() { return 1; }
  virtual void tabChanged() { select(0); }
  /// True if a first click only selects a row, so that the buttons below can act on it.
  virtual bool clickSelectsFirst() const { return false; }

  bool take(const Gesture& gesture) override;
  void drawBody(Surface page) override;

  void select(int index);
  int tab() const { return tab_; }
  void setTab(int tab) { tab_ = tab; }

 private:
  /// A press on the list, which may become a drag.
  struct Grip {
    Point from;
    int firstRow = 0;
    bool onBar = false;
    bool dragged = false;
  };

  bool steer(const ControlEvent& event);
  void step(int rows, bool mayLeave);
  void sideways(int way);
  void turnTab(int way);
  void handle(const PointerEvent& pointer);
  void click(Point at);
  void scrollTo(int firstRow);
  void drawRow(Surface page, int index);

  Rect listBox() const;
  Rect rowBox(int index);
  std::optional<int> rowAt(Point at);

  int tab_ = 0;
  int selected_ = 0;
  int firstRow_ = 0;
  std::optional<int> hoveredRow_;
  std::optional<Grip> grip_;
};

}  // namespace lemmus

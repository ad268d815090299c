#pragma once

#include "game/play/session.hpp"

namespace lemmus::play {

/// What a menu item does that no control does.
enum class MenuAction : std::uint8_t { Resume, Leave, Settings, NextFilter };
using MenuChoice = std::variant<Control, MenuAction>;

/// Lies over the level and offers every aid, so that each device reaches them all.
class LevelMenu {
 public:
  LevelMenu(const Session& session, const Layout& layout) : session_(session), layout_(layout) {}

  bool isOpen() const { return open_; }
  void open();
  /// Returns what was chosen, if anything. A choice that ends with the menu also closes it.
  std::optional<MenuChoice> take(const Gesture& gesture);
  void draw(Surface page) const;

  /// Where the item for this choice lies on the main screen.
  static Rect boxOf(const Layout& layout, MenuChoice choice);

 private:
  std::optional<MenuChoice> take(const ControlEvent& event);
  std::optional<MenuChoice> take(const PointerEvent& event);
  MenuChoice chooseCurrent();

  const Session& session_;
  const Layout& layout_;
  bool open_ = false;
  int current_ = 0;
};

}  // namespace lemmus::play

#pragma once

#include <functional>

#include "game/play/hand.hpp"
#include "game/play/level_menu.hpp"

namespace lemmus::play {

/// Turns a frame's input into what the session does.
class PlayInput {
 public:
  /// `passOn` gets what reaches beyond the session: leaving, other screens and hints.
  PlayInput(Session& session, const Layout& layout, std::function<void(MenuChoice)> passOn);

  /// Returns what is held down afterwards.
  Holds take(const FrameInput& input);
  void letGo();

  const Hand& hand() const { return hand_; }
  const LevelMenu& menu() const { return menu_; }

 private:
  void takeInMenu(const Gesture& gesture);
  void takeInLevel(const Gesture& gesture, const FrameInput& input);
  void takeControl(const ControlEvent& event, const FrameInput& input);
  void press(Control control);
  void pressButton(std::optional<Control> button);
  void pressShoulder(bool otherIsHeld);
  void zoom(int step);
  void repeatHeld(const FrameInput& input);
  bool holds(const FrameInput& input, Control control) const;
  bool holdsFast(const FrameInput& input);

  Session& session_;
  const Layout& layout_;
  std::function<void(MenuChoice)> passOn_;
  Hand hand_;
  LevelMenu menu_;
  /// The key that opened or closed the menu means nothing more.
  bool keySpent_ = false;
  /// The control that acts again and again while it is held, and for how long it has been.
  std::optional<Control> repeating_;
  Seconds heldFor_{};
  Metronome repeats_;
  Seconds fastFor_{};
};

}  // namespace lemmus::play

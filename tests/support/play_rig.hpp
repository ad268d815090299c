#pragma once

#include "game/play/level_screen.hpp"
#include "support/driver.hpp"

namespace lemmus::test {

/// Of a cell of the panel, or else of a button of the aids.
ScreenPoint middleOfButton(const play::Layout& layout, Control control);

/// A Driver with a play screen, whose parts it can see. The screen stays when the level is finished.
class PlayRig : public Driver {
 public:
  using Driver::Driver;

  std::optional<PlayResult> result;

  /// Pushes the screen and runs its first frame, in no time.
  void open(PlayRequest request);
  void open(Level level) { open(PlayRequest{std::move(level)}); }
  /// Opens it paused at a tick.
  void openAt(Level level, Tick tick);

  play::Session& session() const { return screen_->session(); }
  play::HintGuide& hints() const { return screen_->hints(); }
  const play::Layout& layout() const { return screen_->layout(); }
  const Simulation& now() const { return session().attempt.now(); }
  const std::vector<Command>& commands() const { return session().attempt.commands(); }
  Point scroll() const { return session().scroller.camera().scroll; }

  // These are in the window's pixels.
  Point lemming(int index) const;
  Point button(Control control) const;
  Point menuItem(play::MenuChoice choice) const;

  void hold(Control control, bool down = true);
  /// Runs frames of a quarter of a second until there is a result, and returns whether it is a win.
  bool playsToWin();

 private:
  play::LevelScreen* screen_ = nullptr;
};

}  // namespace lemmus::test

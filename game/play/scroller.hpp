#pragma once

#include "game/play/layout.hpp"
#include "game/play/pace.hpp"
#include "video/camera.hpp"

namespace lemmus::play {

/// The player's view of the level, which never leaves it.
class Scroller {
 public:
  explicit Scroller(const Level& level);

  /// A replay moves the view until the player does.
  bool followsAction = false;

  const Camera& camera() const { return camera_; }
  /// Keeps the middle of the view where it is. Until the player zooms, the zoom suits the view's height.
  void resize(Size view);

  void moveBy(Point pixels);
  /// Each of `x` and `y` runs from -1 to 1, for full speed either way.
  void glide(double x, double y, Seconds elapsed);
  void centreOn(Point inLevel);
  /// Scrolls no further than it takes to have that pixel well inside the view.
  void reveal(Point inLevel);
  /// Doubles or halves the zoom. What is at `anchor` in the view stays there.
  void zoom(int step, Point anchor);
  void take(Camera camera) { camera_ = camera; }

 private:
  const Level& level_;
  Size view_;
  Camera camera_;
  bool zoomChosen_ = false;
  Metronome across_;
  Metronome down_;
};

/// Which way a pointer at the edge of the view pushes it: -1, 0 or 1 on each axis.
Point edgePush(const Layout& layout, ScreenPoint pointer);

}  // namespace lemmus::play

#pragma once

#include "level/level.hpp"
#include "sim/bit_plane.hpp"
#include "sim/bricks.hpp"

namespace lemmus {

class Simulation;

/// The terrain in colour, one byte a pixel, following a simulation that knows only what is solid.
class Playfield {
 public:
  /// `terrain` and `start` are the level's before play.
  Playfield(const Level& level, Bitmap terrain, const Simulation& start);

  /// Shows the terrain of any moment of any game of this level. Only columns that changed are painted.
  /// Returns whether there were any.
  bool follow(const Simulation& simulation);

  const Bitmap& pixels() const { return pixels_; }

 private:
  void paintColumn(int x, const Simulation& simulation);

  Bitmap beforePlay_;
  Bitmap pixels_;
  std::uint8_t brickColour_;
  /// What `pixels_` shows.
  BitPlane solid_;
  Bricks bricks_;
};

}  // namespace lemmus

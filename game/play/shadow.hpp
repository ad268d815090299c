#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/simulation.hpp"

namespace lemmus::play {

/// What an assignment would do, found by playing it on a copy of the game.
struct Shadow {
  /// The lemming after each update, for as long as it is on the field.
  std::vector<Lemming> path;
  /// The pixels along its way that would be built, and those that would be removed.
  std::vector<Point> built;
  std::vector<Point> removed;
  /// The tick up to which it looks.
  Tick until = 0;
  bool saved = false;
  bool dies = false;
};

/// Follows the lemming a little past the end of its work. `later` are the commands that would still be
/// given. Nothing if the assignment is refused.
std::optional<Shadow> shadowOf(const Simulation& now, Assign assign, std::span<const Command> later = {});

}  // namespace lemmus::play

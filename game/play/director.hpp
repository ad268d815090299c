#pragma once

#include <span>

#include "sim/simulation.hpp"
#include "video/camera.hpp"

namespace lemmus::play {

/// Moves the camera one tick's way toward the action of a replay: the lemming that is about to get a skill,
/// or else the last to get one while it works, or else the one that is nearest to an exit.
void followAction(Camera& camera, Size view, const Level& level, const Simulation& now,
                  std::span<const Command> commands);

/// The same without the glide.
void cutToAction(Camera& camera, Size view, const Level& level, const Simulation& now,
                 std::span<const Command> commands);

}  // namespace lemmus::play

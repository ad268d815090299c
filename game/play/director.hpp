#pragma once

#include <span>

#include "sim/simulation.hpp"
#include "video/camera.hpp"

namespace lemmus::play {

/// The middle of a level's first view. DOS shows 320 columns, so a narrower view moves to keep their
/// entrance.
Point firstViewOf(const Level& level, int viewWidth);

/// Moves the camera one tick's way toward the action of a replay: the lemming that is about to get a skill,
/// or else the last to get one while it works, or else the one that is nearest to an exit.
void followAction(Camera& camera, Size view, const Level& level, const Simulation& now,
                  std::span<const Command> commands);

/// The same without the glide.
void cutToAction(Camera& camera, Size view, const Level& level, const Simulation& now,
                 std::span<const Command> commands);

}  // namespace lemmus::play

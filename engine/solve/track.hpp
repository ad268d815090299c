#pragma once

#include <vector>

#include "solve/problem.hpp"

namespace lemmus::solve {

/// Where one lemming is at one tick.
struct Footprint {
  Lemming lemming;
  Tick tick = 0;
  /// False where it, or another, has been before to no avail.
  bool fresh = true;
};

/// A lemming's footprints, tick after tick.
using Track = std::vector<Footprint>;

/// A skill that may be worth giving at a tick.
struct Opening {
  Tick tick = 0;
  Skill skill = Skill::Builder;
  /// How likely it is to matter, from 0 to 1.
  double weight = 0;
};

/// The openings along the fresh parts of a track, in order. They cluster where something happens to the
/// lemming: an edge, a wall, a landing, a shrug. `ended` says that the lemming is removed after its last
/// footprint.
std::vector<Opening> openingsOn(const Track& track, bool ended, const Simulation& game,
                                const SkillCounts& skills);

}  // namespace lemmus::solve

#pragma once

#include "sim/dos/falling.hpp"
#include "sim/dos/walking.hpp"

namespace lemmus::dos {

// One step of each of the other actions. The lemming's `n` already counts it.

Check climb(World& world, Lemming& l);
Check hoist(World& world, Lemming& l);

Check build(World& world, Lemming& l);
Check shrug(World& world, Lemming& l);

Check bash(World& world, Lemming& l);
Check mine(World& world, Lemming& l);
Check dig(World& world, Lemming& l);

inline Check block(World& world, Lemming& l) {
  if ((world.columnOf(l, 0) & 1) == 0) {
    world.start(l, Action::Walk);
    world.liftField(l);
  }
  return Check::No;
}

Check ohNo(World& world, Lemming& l);
Check explode(World& world, Lemming& l);
/// Splat, burn, drown and exit.
Check leave(World& world, Lemming& l);

/// How far below its true place a step looks at the terrain, for a lemming that is above the world.
inline int liftOf(const Lemming& l) { return std::max(0, -l.y); }

}  // namespace lemmus::dos

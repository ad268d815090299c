#pragma once

#include "sim/ds/steps.hpp"

namespace lemmus::ds {

/// A turn with all its stages.
void takeFullTurn(World& world, Lemming& l);

[[gnu::always_inline]] inline void takeTurn(World& world, Lemming& l) {
  // For most walkers, no stage has anything to do but the step.
  if (l.action == Action::Walk && l.fuse == 0 && !world.fixtures.nearZone(l) &&
      !world.state.fields.mayCover(l.x) && world.supports(l)) [[likely]] {
    walk(world, l);
  } else {
    takeFullTurn(world, l);
  }
}

}  // namespace lemmus::ds

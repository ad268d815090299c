#pragma once

#include "sim/ds/steps.hpp"

namespace lemmus::ds {

/// A turn with all its stages.
void takeFullTurn(World& world, Lemming& l);

[[gnu::always_inline]] inline void takeTurn(World& world, Lemming& l) {
  // For most walkers and blockers, the stages before these have nothing to do. Away from zones is also inside
  // the level.
  const auto isUntroubled = [&] {
    return l.fuse == 0 && !world.fixtures.nearZone(l) &&
           (world.state.solid.downFromInside(l.x, l.y + 1) & 1) != 0;
  };
  if (l.action == Action::Walk && isUntroubled()) [[likely]] {
    if (world.state.fields.cover(l.x)) world.state.fields.push(l);
    walk(world, l);
  } else if (l.action == Action::Block && isUntroubled()) {
    World::keepBlocking(l, 1);
  } else {
    takeFullTurn(world, l);
  }
}

}  // namespace lemmus::ds

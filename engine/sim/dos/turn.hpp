#pragma once

#include "sim/dos/steps.hpp"

namespace lemmus::dos {

/// What the cell that it stands in does to a lemming.
void trigger(World& world, Lemming& l);
void takeFullTurn(World& world, Lemming& l);

inline void obeyCell(World& world, Lemming& l) {
  if (l.under != Effect::None && l.under != Effect::Steel) trigger(world, l);
}

[[gnu::always_inline]] inline void takeTurn(World& world, Lemming& l) {
  // Most turns are those of a walker who is far from every edge, and so needs none of the tests for them.
  if (l.action == Action::Walk && l.fuse == 0 && isWellInside(l)) [[likely]] {
    ++l.n;
    walk<Edges::Far>(world, l);
    world.state.triggers.showWithin(l);
    obeyCell(world, l);
  } else {
    takeFullTurn(world, l);
  }
}

}  // namespace lemmus::dos

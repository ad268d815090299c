#pragma once

#include <utility>

#include "sim/dos/steps.hpp"

namespace lemmus::dos {

/// What the cell that it stands in does to a lemming.
void trigger(World& world, Lemming& l);
void endFuse(World& world, Lemming& l);

inline void obeyCell(World& world, Lemming& l) {
  if (l.under != Effect::None && l.under != Effect::Steel) trigger(world, l);
}

/// For each action, its step and then the trigger check that may follow it.
extern const std::array<void (*)(World&, Lemming&), kActionCount> kCheckedSteps;

[[gnu::always_inline]] inline void takeTurn(World& world, Lemming& l) {
  if (burnFuse(l)) [[unlikely]] {
    return endFuse(world, l);
  }
  ++l.n;
  // Most turns are those of a walker who is far from every edge, and so needs none of the tests for them.
  if (l.action == Action::Walk && isWellInside(l)) [[likely]] {
    walk<Edges::Far>(world, l);
    world.state.triggers.showWithin(l);
    obeyCell(world, l);
  } else {
    kCheckedSteps[std::to_underlying(l.action)](world, l);
  }
}

}  // namespace lemmus::dos

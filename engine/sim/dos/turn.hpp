#pragma once

#include "sim/dos/steps.hpp"

namespace lemmus::dos {

/// What a cell does to the lemming that stands in it.
void trigger(World& world, Lemming& l, Cell under);
/// The turn of a lemming that is not simply walking.
void takeOtherTurn(World& world, Lemming& l);

inline void checkTriggers(World& world, Lemming& l) {
  const TriggerMap::Sight sight = world.state.triggers.sightOf(l);
  l.under = sight.under.effect();
  l.ahead = sight.ahead.effect();
  if (l.under != Effect::None) trigger(world, l, sight.under);
}

[[gnu::always_inline]] inline void takeTurn(World& world, Lemming& l) {
  if (l.action == Action::Walk && l.fuse == 0) [[likely]] {
    ++l.n;
    if (walk(world, l) == Check::Yes) checkTriggers(world, l);
  } else {
    takeOtherTurn(world, l);
  }
}

}  // namespace lemmus::dos

#include "sim/ds/steps.hpp"

namespace lemmus::ds {
namespace {

constexpr int kUmbrellaDrop = 24;

void land(const World& world, Lemming& l) {
  if (l.drop >= kFatalDrop && !l.floater) {
    world.begin(l, Action::Splat, EventKind::Splat);
  } else {
    start(l, Action::Walk);
  }
  l.drop = 0;
}

}  // namespace

template <Zones kZones>
Turn fall(World& world, Lemming& l) {
  if (world.lostIf(l, l.y >= world.lastRow)) return Turn::IsOver;
  std::uint32_t below = world.state.solid.downFrom(l.x, l.y + 1);
  for (int moved = 0; (below & 1) == 0; ++moved, below >>= 1) {
    if (moved >= (l.action == Action::Float ? 2 : 3)) {
      l.n = l.action == Action::Float ? l.n + 1 : (l.n + 1) & 3;
      return Turn::GoesOn;
    }
    ++l.drop;
    if (world.lostIf(l, ++l.y >= world.lastRow)) return Turn::IsOver;
    if (l.floater && l.action == Action::Fall && l.drop >= kUmbrellaDrop) start(l, Action::Float, -1);
    // Water is not tested here, so a thin strip can be missed.
    if (kZones == Zones::Near && (world.testTraps(l, &Trap::catchesFallers) || world.testHazards(l)))
      return Turn::IsOver;
  }
  land(world, l);
  return Turn::GoesOn;
}

template Turn fall<Zones::Far>(World&, Lemming&);
template Turn fall<Zones::Near>(World&, Lemming&);

}  // namespace lemmus::ds

#include "sim/ds/world.hpp"

namespace lemmus::ds {
namespace {

bool isInAny(const std::vector<Rect>& zones, const Lemming& l) {
  return std::ranges::any_of(zones, [&](const Rect& zone) { return zone.contains(l.position()); });
}

}  // namespace

bool World::testExits(Lemming& l) const {
  if (!isInAny(fixtures.exits, l)) return false;
  begin(l, Action::Exit, EventKind::Exit);
  return true;
}

bool World::testTraps(Lemming& l, bool Trap::* catches) {
  return std::ranges::any_of(fixtures.traps, [&](const Trap& trap) {
    return trap.zone.contains(l.position()) && trap.*catches && springTrap(l, trap.object, trap.busyTicks);
  });
}

bool World::testHazards(Lemming& l) const {
  if (!isInAny(fixtures.hazards, l)) return false;
  begin(l, Action::Burn, EventKind::Burn);
  return true;
}

void World::testWaterAndHazards(Lemming& l) const {
  for (const Water& water : fixtures.waters) {
    if (!water.zone.contains(l.position())) continue;
    l.y = water.surface;
    begin(l, Action::Drown, EventKind::Drown);
    break;
  }
  testHazards(l);
}

}  // namespace lemmus::ds

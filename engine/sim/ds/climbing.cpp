#include "sim/ds/steps.hpp"

namespace lemmus::ds {

Turn climb(World& world, Lemming& l) {
  l.n = (l.n + 1) % 8;
  if (l.n < 4) return Turn::GoesOn;

  --l.y;
  const BitPlane& solid = world.state.solid;
  if ((solid.downFrom(l.x, l.y - 6) & 0x7F) != 0) {
    turn(l);
    startFalling(l, 0);
    return Turn::IsOver;
  }
  if (world.lostIf(l, l.y < 0)) return Turn::IsOver;
  if (const int wall = runUp(solid.downFrom(l.x + l.dx, l.y - 7), 7); wall <= 7) {
    l.y += 7 - wall;
    start(l, Action::Hoist);
  }
  return Turn::GoesOn;
}

void hoist(Lemming& l) {
  if (++l.n < 8) return;
  l.y -= 7;
  l.x += l.dx;
  start(l, Action::Walk);
}

}  // namespace lemmus::ds

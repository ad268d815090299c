#include "sim/dos/steps.hpp"

namespace lemmus::dos {

Check climb(World& world, Lemming& l) {
  const int frame = l.n % 8;
  if (frame < 4) {
    if (!world.solid(l.x, std::max(0, l.y - 7 - frame))) {
      l.y += 2 - frame;
      world.start(l, Action::Hoist);
      world.obeyCeiling(l);
    }
  } else if (--l.y; l.y < 7 || world.solid(l.x - l.dx, l.y - 8)) {
    turn(l);
    world.start(l, Action::Fall);
    l.x += 2 * l.dx;
  }
  return Check::Yes;
}

Check hoist(World& world, Lemming& l) {
  if (l.n <= 4) {
    l.y -= 2;
  } else if (l.n == 8) {
    world.start(l, Action::Walk);
  } else {
    return Check::No;
  }
  world.obeyCeiling(l);
  return Check::Yes;
}

}  // namespace lemmus::dos

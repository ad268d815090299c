#include "sim/dos/steps.hpp"

namespace lemmus::dos {
namespace {

constexpr Mask kExplosionMask{{-14, -14, -3, 1}, {-13, -13, -4, 3}, {-12, -11, -5, 4}, {-10, -9, -6, 5},
                              {-8, -6, -7, 6},   {-5, -5, -7, 7},   {-4, 1, -8, 7},    {2, 4, -7, 6},
                              {5, 5, -6, 5},     {6, 6, -5, 3},     {7, 7, -3, 2}};

}  // namespace

/// A blocker keeps its field meanwhile. If it falls, the field stays behind for good.
Check ohNo(World& world, Lemming& l) {
  if (l.n == 16) {
    world.start(l, Action::Explode, EventKind::Explode);
    return Check::No;
  }
  world.sink(l, 3);
  return world.unlessLost(l);
}

Check explode(World& world, Lemming& l) {
  world.liftField(l);
  const Effect cell = world.effectAt(l.x, l.y);
  if (cell != Effect::Steel && cell != Effect::Water) world.carve(kExplosionMask, l.position(), 1);
  world.report(EventKind::Crater, l);
  world.kill(l);
  return Check::No;
}

Check leave(World& world, Lemming& l) {
  if (l.action == Action::Exit) {
    if (l.n == 8) world.save(l);
  } else if (l.n == (l.action == Action::Burn ? 14 : 16)) {
    world.kill(l);
  } else if (l.action == Action::Drown && !world.solid(l.x + 8 * l.dx, l.y)) {
    l.x += l.dx;
  }
  return Check::No;
}

}  // namespace lemmus::dos

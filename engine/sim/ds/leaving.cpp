#include "sim/ds/steps.hpp"

namespace lemmus::ds {
namespace {

constexpr Mask kExplosionMask{{-13, -13, -1, 2}, {-12, -12, -3, 4}, {-11, -10, -4, 5}, {-9, -8, -5, 6},
                              {-7, -5, -6, 7},   {-4, 2, -7, 8},    {3, 5, -6, 7},     {6, 6, -5, 6},
                              {7, 7, -4, 5},     {8, 8, -2, 3}};

void ohNo(World& world, Lemming& l) {
  // All three pixels, even if water or fire has changed the action on the way.
  for (int pixel = 0; pixel < 3; ++pixel) {
    if (world.lostIf(l, l.y == world.lastRow)) return;
    if (!world.supports(l)) ++l.y;
    if (world.fixtures.nearZone(l)) world.testWaterAndHazards(l);
  }
  if (l.action == Action::OhNo && ++l.n == 16) world.startExploding(l);
}

void explode(World& world, Lemming& l) {
  if (l.n == 0) {
    carve(world.fixtures, world.state, l, kExplosionMask);
    world.report(EventKind::Crater, l);
  }
  if (++l.n == 32) world.kill(l);
}

void drown(World& world, Lemming& l) {
  const int n = ++l.n;
  if (n == 16) {
    world.kill(l);
  } else if (n <= 2 || (n >= 5 && n <= 11) || n >= 14) {
    if (world.solid(l.x + l.dx, l.y)) turn(l);
    l.x += l.dx;
  }
}

}  // namespace

void leave(World& world, Lemming& l) {
  switch (l.action) {
    case Action::OhNo: ohNo(world, l); break;
    case Action::Explode: explode(world, l); break;
    case Action::Drown: drown(world, l); break;
    case Action::Exit:
      if (++l.n == 8) world.save(l);
      break;
    default:
      if (++l.n == (l.action == Action::Burn ? 14 : 16)) world.kill(l);
  }
}

}  // namespace lemmus::ds

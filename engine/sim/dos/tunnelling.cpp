#include "sim/dos/steps.hpp"

namespace lemmus::dos {
namespace {

constexpr std::array kBashMasks{
    Mask{{-9, -9, 0, 5}, {-8, -8, 0, 6}, {-7, -7, 0, 4}, {-6, -2, 0, 2}, {-1, -1, 0, 1}},
    Mask{{-9, -9, 1, 5}, {-8, -8, 2, 6}, {-7, -7, 3, 6}, {-6, -5, 3, 5}},
    Mask{{-9, -9, 1, 5}, {-8, -8, 2, 6}, {-7, -6, 3, 7}, {-5, -5, 3, 6}, {-4, -4, 3, 5}, {-3, -3, 4, 5}},
    Mask{{-9, -9, 1, 5}, {-8, -8, 2, 6}, {-7, -2, 3, 7}, {-1, -1, 2, 6}},
};
constexpr std::array kMineMasks{
    Mask{{-13, -13, -1, 4},
         {-12, -12, -1, 5},
         {-11, -9, -1, 6},
         {-8, -8, -1, 4},
         {-7, -7, -1, 1},
         {-6, -2, -1, 0}},
    Mask{{-10, -9, 7, 7}, {-8, -8, 2, 8}, {-7, -2, 1, 8}, {-1, -1, 1, 7}, {0, 0, 3, 6}},
};

/// One cell decides, and the masks ignore the map, so steel can be cut from beside it.
void stopIfResisted(World& world, Lemming& l, Effect cell, bool oneWayStops) {
  if (cell == Effect::Steel) world.report(EventKind::StoppedBySteel, l);
  if (cell == Effect::Steel || oneWayStops) world.turnAndWalk(l);
}

bool hasWallAhead(const World& world, const Lemming& l) {
  for (int forward = 8; forward <= 11; ++forward) {
    if (world.solid(l.x + forward * l.dx, l.y - 6)) return true;
  }
  return false;
}

Check advanceMiner(World& world, Lemming& l, bool descend) {
  const int lift = liftOf(l);
  for (int pixel = 0; pixel < 2; ++pixel) {
    l.x += l.dx;
    if (!isInside(l.x)) {
      world.turnAndWalk(l);
      return Check::Yes;
    }
  }
  if (descend) {
    ++l.y;
    if (world.unlessLost(l) == Check::No) return Check::No;
  }
  if (!world.solid(l.x, l.y + lift)) {
    world.start(l, Action::Fall);
  } else {
    // A fault of the original: a wall that points right stops miners from both sides.
    const Effect cell = world.effectAt(l.x, l.y);
    stopIfResisted(world, l, cell, opposes(cell, l) || cell == Effect::OneWayRight);
  }
  return Check::Yes;
}

/// True if the row held anything.
bool digRow(BitPlane& solid, int middle, int y) {
  y = std::max(0, y);
  bool dug = false;
  for (int x = middle - 4; x <= middle + 4; ++x) {
    if (!solid.at({x, y})) continue;
    solid.clear(x, y, 1);
    dug = true;
  }
  return dug;
}

}  // namespace

Check bash(World& world, Lemming& l) {
  const int frame = l.n % 16;
  if (frame >= 2 && frame <= 5) {
    world.carve(kBashMasks[frame - 2], l.position(), l.dx);
    // It looks ahead only on every second stroke.
    if (l.n % 32 == 5 && !hasWallAhead(world, l)) world.start(l, Action::Walk);
  }
  if (frame < 11) return Check::No;

  l.x += l.dx;
  if (!isInside(l.x)) {
    world.turnAndWalk(l);
  } else if (world.sink(l, 3)) {
    world.start(l, Action::Fall);
  } else {
    const Effect cell = world.effectAt(l.x + 8 * l.dx, l.y - 8);
    stopIfResisted(world, l, cell, opposes(cell, l));
  }
  return Check::Yes;
}

Check mine(World& world, Lemming& l) {
  switch (const int frame = l.n % 24) {
    case 0: ++l.y; return world.unlessLost(l);
    case 1:
    case 2: world.carve(kMineMasks[frame - 1], l.position(), l.dx); return Check::No;
    case 3:
    case 15: return advanceMiner(world, l, frame == 3);
    default: return Check::No;
  }
}

Check dig(World& world, Lemming& l) {
  BitPlane& solid = world.state.solid;
  if (l.n == 1) {
    digRow(solid, l.x, l.y - 2);
    digRow(solid, l.x, l.y - 1);
  }
  if (l.n % 8 != 1) return Check::No;

  ++l.y;
  if (world.unlessLost(l) == Check::No) return Check::No;
  if (!digRow(solid, l.x, l.y - 1)) {
    world.start(l, Action::Fall);
  } else if (world.effectAt(l.x, l.y) == Effect::Steel) {
    world.start(l, Action::Walk, EventKind::StoppedBySteel);
  }
  return Check::Yes;
}

}  // namespace lemmus::dos

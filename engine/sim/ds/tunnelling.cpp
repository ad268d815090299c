#include "sim/ds/steps.hpp"

namespace lemmus::ds {
namespace {

constexpr Mask kBasherSteelBox{{-7, 0, 1, 5}};
constexpr Mask kBasherWorkBox{{-3, 0, 2, 5}};

constexpr std::array kBashMasks{
    Mask{{-8, -8, 0, 4}, {-7, -7, 0, 6}, {-6, -6, 0, 4}, {-5, -1, 0, 2}},
    Mask{{-8, -8, 1, 1}, {-6, -6, 5, 6}, {-5, -4, 3, 5}},
    Mask{{-6, -6, 7, 7}, {-5, -5, 6, 7}, {-4, -4, 6, 6}, {-3, -1, 3, 5}},
    Mask{{-8, -8, 4, 4}, {-4, -4, 6, 6}, {-3, -1, 5, 6}, {0, 0, 1, 5}},
};
constexpr std::array kMineMasks{
    Mask{{-11, -11, 0, 5}, {-10, -10, 0, 6}, {-9, -7, 0, 7}, {-6, -6, 0, 5}, {-5, -5, 0, 2}, {-4, 0, 0, 1}},
    Mask{{-9, -8, 6, 6}, {-7, -7, 1, 7}, {-6, -1, 0, 7}, {0, 0, 0, 6}, {1, 1, 2, 5}},
};

bool stoppedBy(const World& world, const Lemming& l, const Mask& box) {
  if (!anyResists(world.fixtures, world.state, l, box)) return false;
  world.report(EventKind::StoppedBySteel, l);
  return true;
}

void advanceBasher(const World& world, Lemming& l, bool looksAhead) {
  const int depth = gapDown(world.state.solid.downFrom(l.x + l.dx, l.y + 1), 0, 3);
  if (depth == 3) {
    l.x += l.dx;
    startFalling(l, 3);
  } else if (looksAhead && stoppedBy(world, l, kBasherSteelBox)) {
    turnAndWalk(l);
  } else if (looksAhead && !anySolid(world.state, l, kBasherWorkBox)) {
    start(l, Action::Walk);
  } else {
    l.x += l.dx;
  }
  l.y += depth;
}

}  // namespace

void bash(World& world, Lemming& l) {
  l.n = (l.n + 1) % 30;
  const int frame = l.n % 15;
  if (frame == 0 || frame == 5 || frame == 9 || frame == 11 || frame == 14) {
    if (world.lostOffSide(l, l.x + l.dx)) return;
    advanceBasher(world, l, frame == 5);
  }
  // Even if it has just stopped: one that turns at steel takes a bite out of what is behind it.
  if (frame >= 2 && frame <= 5) carve(world.fixtures, world.state, l, kBashMasks[frame - 2]);
  world.lostOffRows(l);
}

void mine(World& world, Lemming& l) {
  l.n = (l.n + 1) % 22;
  if (l.n == 2 || l.n == 16) {
    if (world.lostOffSide(l, l.x + 2 * l.dx)) return;
    if (stoppedBy(world, l, kMinerSteelBox)) {
      turnAndWalk(l);
    } else {
      l.x += 2 * l.dx;
      ++l.y;
    }
  }
  if (l.n == 1 || l.n == 2) carve(world.fixtures, world.state, l, kMineMasks[l.n - 1]);
  world.lostOffRows(l);
}

Turn dig(World& world, Lemming& l) {
  if (l.n % 8 == 0) {
    const int lastColumn = world.fixtures.size.width - 1;
    bool hasGround = false;
    for (int x = std::max(0, l.x - 3); x <= std::min(lastColumn, l.x + 3); ++x)
      hasGround |= world.solid(x, l.y + 1);
    if (!hasGround) {
      startFalling(l, 0);
      return Turn::IsOver;
    }
    if (stoppedBy(world, l, kUnderFeet)) {
      start(l, Action::Walk);
      return Turn::IsOver;
    }
    if (world.lostIf(l, l.y == world.lastRow)) return Turn::IsOver;
    // Only its centre was tested, so it takes steel at its sides too.
    ++l.y;
    for (int x = std::max(0, l.x - 4); x <= std::min(lastColumn, l.x + 4); ++x)
      world.state.solid.clear(x, l.y, 1);
  }
  l.n = (l.n + 1) % 16;
  return Turn::GoesOn;
}

}  // namespace lemmus::ds

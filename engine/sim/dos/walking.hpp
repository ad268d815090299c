#pragma once

#include "sim/dos/world.hpp"

namespace lemmus::dos {

// Most turns are a walker's or a faller's, so their steps are inline.

/// Whether a step can meet an edge of the world.
enum class Edges : bool { Far, Near };

/// Its next step as a walker will keep it on the terrain, below the ceiling and above the bottom.
inline bool isWellInside(const Lemming& l) {
  return static_cast<unsigned>(l.x - 1) < kDosLevelSize.width - 2 &&
         static_cast<unsigned>(l.y - 7) <= kLastRow - 4 - 7;
}

template <Edges kEdges>
[[gnu::always_inline]] inline Check walk(World& world, Lemming& l) {
  constexpr bool kNear = kEdges == Edges::Near;
  constexpr int kFeet = 7;
  l.x += l.dx;
  if (kNear && !isInside(l.x)) {
    turn(l);
    return Check::Yes;
  }

  const std::uint32_t column =
      kNear ? world.columnOf(l, kFeet) : world.state.solid.downFromInside<kColumnRows>(l.x, l.y - kFeet);
  if ((column & 1U << kFeet) == 0) {
    const int distance = gapDown(column, kFeet, 4);
    l.y += distance;
    if (distance == 4) world.start(l, Action::Fall);
    return kNear ? world.unlessLost(l) : Check::Yes;
  }
  if ((column & 1U << (kFeet - 1)) != 0) {
    const int rise = runUp(column, kFeet - 1);
    if (rise == 7) {
      l.climber ? world.start(l, Action::Climb) : turn(l);
      return Check::Yes;
    }
    l.y -= std::min(rise, 2);
    if (rise > 2) world.start(l, Action::Jump);
  }
  if (kNear) world.obeyCeiling(l);
  return Check::Yes;
}

/// Nothing limits a jump's height, so a gap that closes above a jumper lifts it through any wall.
inline Check jump(World& world, Lemming& l) {
  const int rise = runUp(world.columnOf(l, 2), 1);
  l.y -= rise;
  if (rise < 2) world.start(l, Action::Walk);
  world.obeyCeiling(l);
  return Check::Yes;
}

}  // namespace lemmus::dos

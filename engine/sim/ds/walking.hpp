#pragma once

#include "sim/ds/world.hpp"

namespace lemmus::ds {

/// Most turns are a walker's, so its step is inline.
[[gnu::always_inline]] inline void walk(World& world, Lemming& l) {
  constexpr int kFeet = 6;
  constexpr std::uint32_t kWall = (1U << (kFeet + 1)) - 1;
  if (world.lostOffRows(l) || world.lostOffSide(l, l.x + l.dx)) return;

  std::uint32_t column = world.state.solid.downFromInside(l.x + l.dx, l.y - kFeet);
  if ((column & kWall) == kWall) [[unlikely]] {
    if (l.climber) {
      start(l, Action::Climb);
      return;
    }
    turn(l);
    column = world.state.solid.downFrom(l.x + l.dx, l.y - kFeet);
  }
  l.x += l.dx;
  ++l.n;

  const std::uint32_t feetAndFloor = column >> kFeet & 3;
  if (feetAndFloor == 2) return;  // Level ground.
  if (feetAndFloor != 0) {
    // With walls on both sides, it has walked into one.
    if ((column & kWall) != kWall) l.y -= runUp(column, kFeet);
  } else if (const int depth = gapDown(column, kFeet + 1, 4); depth < 4) {
    l.y += depth;
  } else {
    l.y += 3;
    startFalling(l, 3);
  }
  world.lostOffRows(l);
}

}  // namespace lemmus::ds

#pragma once

#include "sim/dos/world.hpp"

namespace lemmus::dos {

inline constexpr int kSafeFall = 60;

/// The landing is followed by a check, so an exit saves a lemming from any height ("direct drop").
inline Check fall(World& world, Lemming& l) {
  if (l.floater && l.drop > 16) {
    world.start(l, Action::Float);
    return Check::Yes;
  }
  const bool stillFalling = world.sink(l, 3);
  if (world.unlessLost(l) == Check::No) return Check::No;
  if (stillFalling) {
    l.drop += 3;
  } else if (l.drop > kSafeFall) {
    world.start(l, Action::Splat, EventKind::Splat);
    l.fuse = 0;
    l.dx = 0;
  } else {
    world.start(l, Action::Walk);
  }
  return Check::Yes;
}

inline Check floatDown(World& world, Lemming& l) {
  constexpr std::array kOpening{3, 3, 3, 3, -1, 0, 1, 1};
  const int speed = l.n <= std::ssize(kOpening) ? kOpening[l.n - 1] : 2;
  if (speed <= 0) {
    l.y += speed;
  } else if (!world.sink(l, speed)) {
    world.start(l, Action::Walk);
  }
  return world.unlessLost(l);
}

}  // namespace lemmus::dos

#pragma once

#include "solve/problem.hpp"

namespace lemmus::solve {

inline constexpr int kUnreached = 1'000'000;

/// How a lemming fares that comes after a worker, on the terrain that the worker has left.
struct Following {
  enum class End : std::uint8_t { CaughtUp, LeftBehind, Saved };

  End end = End::LeftBehind;
  /// If it is left behind: how near it comes to an exit, and where.
  int distance = kUnreached;
  Point front;
};

/// One of the crowd in the hero's place. It has the hero's personal skills only if there are enough for all.
Lemming followerLike(const Problem& problem, const Lemming& hero);

/// Sends a follower from `from` through `game` as it is now, to see whether it gets to where the hero is.
Following sendFollower(Problem& problem, const Simulation& game, Simulation& scratch, Lemming from,
                       const Lemming& hero);

}  // namespace lemmus::solve

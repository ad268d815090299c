#pragma once

#include "solve/trial.hpp"

namespace lemmus::solve {

/// A plan, and how it turned out with all the lemmings.
struct Attempt {
  Plan plan;
  Trial trial;
  Latecomers latecomers;
  /// From 0 to 1: how near its best lemming came.
  double nearness = 0;
  /// How promising it is, apart from those two.
  double score = 0;
  /// Equal for attempts that have turned out alike.
  std::uint64_t likeness = 0;
};

/// Fills in the nearness, the score and the likeness.
void appraise(const Problem& problem, Attempt& attempt);

}  // namespace lemmus::solve

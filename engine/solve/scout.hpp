#pragma once

#include "solve/problem.hpp"

namespace lemmus::solve {

/// One lemming's errand: to find its own way to an exit, while the other actors of a plan do as they are
/// told.
struct Errand {
  Plan plan;  ///< It holds nothing for the hero from `from` on.
  int hero = 0;
  Tick from = 0;
  std::uint64_t steps = 0;  ///< The work that it may take.
  std::size_t routes = 1;   ///< How many ways to the exit are enough.
};

/// Returns the plan with each route that was found, or else with those that came nearest.
///
/// It is a best-first search that keeps a move only if it takes the hero to a place that no cheaper route has
/// reached, which merges the countless moves that come to the same. Its tastes are drawn anew for each
/// errand.
std::vector<Plan> scout(Problem& problem, const Errand& errand);

}  // namespace lemmus::solve

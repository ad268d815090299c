#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "sim/simulation.hpp"

namespace lemmus {

enum class SolveGoal : std::uint8_t {
  Win,           ///< Stops at the first win.
  MostSaved,     ///< Goes on until everybody is saved.
  FewestSkills,  ///< Goes on until no skill is needed.
};

/// The best that a search has found.
struct Solution {
  /// To be given from the game's tick on. None of them is refused.
  std::vector<Command> commands;
  bool won = false;
  int saved = 0;
  int skillsUsed = 0;
  /// How near a lemming came to an exit, from 0 at the entrances to 100.
  int nearness = 0;

  bool isBetterThan(const Solution& other, SolveGoal goal) const;
};

struct SolveRequest {
  SolveGoal goal = SolveGoal::Win;
  /// Searches with different seeds go different ways, which is how several cores share a level.
  std::uint64_t seed = 0;
  /// Asked about once a millisecond, with the work done so far in turns of a lemming. False ends the search.
  std::function<bool(std::uint64_t steps)> keepGoing;
  /// Told of each solution that is better than those before it. May be empty.
  std::function<void(const Solution&)> onBetter;
};

/// Searches for a win from the game as it stands. It knows nothing of the level but what the simulation
/// shows.
Solution solveFrom(const Simulation& game, const SolveRequest& request);

/// No search can do better.
bool isFinal(const Solution& solution, SolveGoal goal, const Simulation& game);

}  // namespace lemmus

#pragma once

#include <optional>
#include <string>

#include "sim/simulation.hpp"

namespace lemmus::play {

struct PickFilter {
  std::optional<Direction> facing;
  /// Passes over lemmings that are at work.
  bool walkers = false;

  bool operator==(const PickFilter&) const = default;
};

struct Pick {
  /// The lemming to name and mark: the one that would get the skill, or else the first choice.
  std::optional<int> lemming;
  /// How many are under the pointer.
  int count = 0;
};

/// Which lemming a click on this level pixel means, by the rules of the level's family. Without a skill,
/// any will do. `margin` widens the small targets of the `ds` rules, in level pixels.
Pick pickLemming(const Simulation& simulation, Point at, std::optional<Skill> skill, PickFilter filter = {},
                 int margin = 0);

/// The next lemming to the right of `from` (`step` 1) or to its left (-1), going round at the ends. With no
/// `from`, the one nearest to `near`.
std::optional<int> neighbourOf(const Simulation& simulation, std::optional<int> from, int step, Point near,
                               PickFilter filter);

/// The level pixel at the middle of a lemming's body; a click there always finds it.
Point middleOf(const Simulation& simulation, const Lemming& lemming);

/// "walker", "builder", "athlete" and so on.
std::string_view roleOf(const Lemming& lemming);
/// All that decides what it does next.
std::string describe(const Lemming& lemming);

}  // namespace lemmus::play

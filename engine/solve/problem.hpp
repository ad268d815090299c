#pragma once

#include "solve/dice.hpp"
#include "solve/distance_map.hpp"
#include "solve/effort.hpp"
#include "solve/plan.hpp"

namespace lemmus::solve {

/// What all parts of one search share.
struct Problem {
  Problem(Simulation from, std::uint64_t seed, Effort::KeepGoing keepGoing);

  Simulation start;
  DistanceMap distances;
  /// How many the search is trying to save, and with how many skills at most.
  int wanted;
  int mostSkills;
  Effort effort;
  Dice dice;

  /// Those that can change anything under this plan. The rest only come along, so a game can leave them out.
  Cast actorsOf(const Plan& plan) const;
  /// What is left of each skill after the whole plan.
  SkillCounts skillsAfter(const Plan& plan) const;
  /// Makes `game` the start with only this cast, played to `tick`, whose commands are not given yet.
  void stage(Simulation& game, const Plan& plan, const Cast& cast, Tick tick);
  /// Plays on to `tick`, and counts the work.
  void play(Simulation& game, const Plan& plan, Tick tick);
};

}  // namespace lemmus::solve

#pragma once

#include "solve/dice.hpp"
#include "solve/distance_map.hpp"
#include "solve/effort.hpp"
#include "solve/plan.hpp"

namespace lemmus::solve {

/// Those that are saved, on the field or still to come.
int mostToBeSaved(const Simulation& game);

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
  /// How many must come after a first one that is saved.
  int followers() const { return wanted - start.saved() - 1; }
  bool hasForAll(Skill skill) const {
    return start.skills()[skill] > followers() || start.skills()[skill] == kUnlimitedSkill;
  }
  /// How many could be lost besides the plan's blockers and bombers.
  int spareAfter(const Plan& plan) const;
  /// The commands for a lemming to go off where it is at `tick`: it walks there with its fuse lit, or waits
  /// there as a blocker. Empty if it can do neither.
  Plan blastAt(Tick tick, int lemming, const SkillCounts& skills);
  /// Makes `game` the start with only this cast, played to `tick`, whose commands are not given yet.
  void stage(Simulation& game, const Plan& plan, const Cast& cast, Tick tick);
  /// Plays on to `tick`, and counts the work.
  void play(Simulation& game, const Plan& plan, Tick tick);
};

}  // namespace lemmus::solve

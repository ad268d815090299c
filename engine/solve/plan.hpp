#pragma once

#include <algorithm>
#include <vector>

#include "sim/command.hpp"
#include "sim/state.hpp"

namespace lemmus::solve {

/// Commands, in order of their ticks.
using Plan = std::vector<Command>;

inline const Assign* assignmentOf(const Command& command) { return std::get_if<Assign>(&command.order); }

inline void add(Plan& plan, const Command& command) {
  plan.insert(std::ranges::upper_bound(plan, command.tick, {}, &Command::tick), command);
}

/// Takes out what a lemming is told from `tick` on.
inline void dismiss(Plan& plan, int lemming, Tick tick) {
  std::erase_if(plan, [&](const Command& command) {
    const Assign* assign = assignmentOf(command);
    return assign && assign->lemming == lemming && command.tick >= tick;
  });
}

/// A lemming that is given this skill is not expected at the exit.
inline bool isSpentBy(Skill skill) { return skill == Skill::Blocker || skill == Skill::Bomber; }

inline void spend(SkillCounts& skills, Skill skill) {
  if (skills[skill] != kUnlimitedSkill) --skills[skill];
}

inline int skillsIn(const Plan& plan) {
  return static_cast<int>(
      std::ranges::count_if(plan, [](const Command& command) { return assignmentOf(command) != nullptr; }));
}

}  // namespace lemmus::solve

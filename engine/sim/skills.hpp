#pragma once

#include "sim/lemming.hpp"

namespace lemmus {

inline constexpr int kBricks = 12;

/// The actions in which a lemming takes a job, under both families of rules.
constexpr bool isGroundAction(Action action) {
  return action == Action::Walk || action == Action::Shrug || action == Action::Build ||
         action == Action::Bash || action == Action::Mine || action == Action::Dig;
}

/// The action that a skill starts at once, if it does.
constexpr std::optional<Action> jobOf(Skill skill) {
  switch (skill) {
    case Skill::Blocker: return Action::Block;
    case Skill::Builder: return Action::Build;
    case Skill::Basher: return Action::Bash;
    case Skill::Miner: return Action::Mine;
    case Skill::Digger: return Action::Dig;
    default: return std::nullopt;
  }
}

}  // namespace lemmus

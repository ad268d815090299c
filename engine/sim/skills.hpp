#pragma once

#include "sim/lemming.hpp"

namespace lemmus {

inline constexpr int kBricks = 12;

/// The actions in which a lemming takes a job, under both families of rules.
constexpr bool isGroundAction(Action action) {
  return action == Action::Walk || action == Action::Shrug || action == Action::Build ||
         action == Action::Bash || action == Action::Mine || action == Action::Dig;
}

/// Left to itself, such a lemming will never change the terrain or a blocker's field.
constexpr bool isHarmless(const Lemming& l) {
  switch (l.action) {
    case Action::Build:
    case Action::Bash:
    case Action::Mine:
    case Action::Dig:
    case Action::OhNo:
    case Action::Explode: return false;
    default: return l.fuse == 0 && !l.hasField;
  }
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

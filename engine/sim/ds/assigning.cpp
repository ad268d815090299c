#include "sim/ds/assigning.hpp"

#include "sim/ds/world.hpp"
#include "sim/skills.hpp"

namespace lemmus::ds {
namespace {

constexpr Mask kBasherStartBox{{-5, 0, 0, 4}};

}  // namespace

Verdict judge(const Fixtures& fixtures, const State& state, const Lemming& l, Skill skill) {
  const auto unless = [](bool refused) { return refused ? Verdict::Refused : Verdict::Accepted; };
  const auto unlessResisted = [&](const Mask& box) {
    return anyResists(fixtures, state, l, box) ? Verdict::RefusedAtSteel : Verdict::Accepted;
  };
  if (isFinal(l.action)) return Verdict::Refused;
  if (const auto job = jobOf(skill); job && (!isGroundAction(l.action) || l.action == *job))
    return Verdict::Refused;
  switch (skill) {
    case Skill::Climber: return unless(l.climber || l.action == Action::Block);
    case Skill::Floater: return unless(l.floater || l.action == Action::Block);
    case Skill::Bomber: return unless(l.fuse != 0);
    case Skill::Blocker: return unless(state.fields.partAt(l.position()) != BlockerFields::Part::None);
    case Skill::Builder: return Verdict::Accepted;
    case Skill::Basher: return unlessResisted(kBasherStartBox);
    case Skill::Miner: return unlessResisted(kMinerSteelBox);
    case Skill::Digger: return unlessResisted(kUnderFeet);
  }
  return Verdict::Refused;
}

void assign(State& state, Lemming& l, Skill skill) {
  if (state.skills[skill] != kUnlimitedSkill) --state.skills[skill];
  // A job begins on its last frame, so that its first step shows frame 0.
  switch (skill) {
    case Skill::Climber: l.climber = true; break;
    case Skill::Floater: l.floater = true; break;
    case Skill::Bomber: l.fuse = kFuse; break;
    case Skill::Blocker:
      start(l, Action::Block);
      l.hasField = true;
      state.fields.follow(l);
      break;
    case Skill::Builder:
      start(l, Action::Build, 15);
      l.bricks = kBricks;
      break;
    case Skill::Basher: start(l, Action::Bash, 29); break;
    case Skill::Miner: start(l, Action::Mine, 21); break;
    case Skill::Digger: start(l, Action::Dig); break;
  }
}

}  // namespace lemmus::ds

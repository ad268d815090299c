#include "sim/dos/assigning.hpp"

#include "sim/dos/world.hpp"
#include "sim/skills.hpp"

namespace lemmus::dos {
namespace {

bool isDone(Action action) { return action == Action::Splat || action == Action::Explode; }

/// Steel is judged by what the last trigger check saw, however long ago that was.
bool suits(const State& state, const Lemming& l, Skill skill) {
  switch (skill) {
    case Skill::Climber: return !l.climber && l.action != Action::Block && !isDone(l.action);
    case Skill::Floater: return !l.floater && l.action != Action::Block && !isDone(l.action);
    case Skill::Bomber:
      return l.fuse == 0 && l.action != Action::OhNo && l.action != Action::Burn && !isDone(l.action);
    case Skill::Blocker: return !state.triggers.fieldWouldOverlap(l);
    case Skill::Builder: return l.y >= dosHeight(l.action) - 5;
    case Skill::Basher: return !opposes(l.ahead, l);
    case Skill::Miner: return !opposes(l.ahead, l) && l.under != Effect::Steel;
    case Skill::Digger: return l.under != Effect::Steel;
  }
  return false;
}

}  // namespace

Verdict judge(const State& state, const Lemming& l, Skill skill) {
  if (const auto job = jobOf(skill); job && (!isGroundAction(l.action) || l.action == *job))
    return Verdict::Refused;
  if ((skill == Skill::Basher || skill == Skill::Miner) && l.ahead == Effect::Steel)
    return Verdict::RefusedAtSteel;
  return suits(state, l, skill) ? Verdict::Accepted : Verdict::Refused;
}

void assign(State& state, Lemming& l, Skill skill, Rules rules) {
  --state.skills[skill];
  if (const auto job = jobOf(skill)) {
    l.action = *job;
    l.n = 0;
  }
  switch (skill) {
    case Skill::Climber:
      l.climber = true;
      // The first game's "sliding shrugger".
      if (rules == Rules::Lemmings && l.action == Action::Shrug) l.action = Action::Walk;
      break;
    case Skill::Floater: l.floater = true; break;
    case Skill::Bomber: l.fuse = kFuse; break;
    case Skill::Blocker:
      state.triggers.placeField(l);
      l.hasField = true;
      break;
    case Skill::Builder: l.bricks = kBricks; break;
    // With no test, so another skill given at once leaves the lemming a pixel lower.
    case Skill::Miner: ++l.y; break;
    default: break;
  }
}

}  // namespace lemmus::dos

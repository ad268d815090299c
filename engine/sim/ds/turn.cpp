#include "sim/ds/turn.hpp"

#include "sim/skills.hpp"

namespace lemmus::ds {
namespace {

bool takesExitsAndTraps(Action action) { return isGroundAction(action) && action != Action::Shrug; }

bool needsFooting(Action action) {
  return (isGroundAction(action) && action != Action::Dig) || action == Action::Block;
}

void endFuse(const World& world, Lemming& l) {
  if (l.action == Action::Climb || l.action == Action::Hoist) {
    l.x += l.dx;
  } else if (l.y == world.lastRow || !world.supports(l)) {
    world.startExploding(l);
    return;
  }
  start(l, Action::OhNo);
  if (!l.quiet) world.report(EventKind::OhNo, l);
}

void obeyBlockers(const BlockerFields& fields, Lemming& l) {
  if (!fields.mayCover(l.x) || l.action == Action::Block || l.action == Action::Mine) return;
  const BlockerFields::Part part = fields.partAt(l.position());
  if (part == BlockerFields::Part::PushLeft) l.dx = -1;
  if (part == BlockerFields::Part::PushRight) l.dx = 1;
}

Turn step(World& world, Lemming& l, bool nearZone) {
  switch (l.action) {
    case Action::Walk: walk(world, l); break;
    case Action::Climb: return climb(world, l);
    case Action::Hoist: hoist(l); break;
    case Action::Build: build(world, l); break;
    case Action::Shrug: shrug(l); break;
    case Action::Bash: bash(world, l); break;
    case Action::Mine: mine(world, l); break;
    case Action::Dig: return dig(world, l);
    case Action::Block: l.n = (l.n + 1) & 15; break;
    default: return fall(world, l, nearZone);
  }
  return Turn::GoesOn;
}

void takeLivingTurn(World& world, Lemming& l) {
  const bool nearZone = world.fixtures.nearZone(l);
  if (nearZone && takesExitsAndTraps(l.action)) {
    if (world.testExits(l) || world.testTraps(l, &Trap::catchesWalkers)) return;
  }
  if (l.fuse != 0 && --l.fuse == 0) {
    endFuse(world, l);
  } else {
    if (needsFooting(l.action) && !world.supports(l)) {
      l.action = Action::Fall;  // The frame number stays.
      l.drop = 0;
      world.liftField(l);
    }
    obeyBlockers(world.state.fields, l);
    if (step(world, l, nearZone) == Turn::IsOver || l.removed) return;
  }
  if (nearZone) world.testWaterAndHazards(l);
}

}  // namespace

void takeFullTurn(World& world, Lemming& l) {
  isFinal(l.action) ? leave(world, l) : takeLivingTurn(world, l);
  if (l.hasField && l.action != Action::Block) world.state.fields.follow(l);
}

}  // namespace lemmus::ds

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

template <Zones kZones>
Turn step(World& world, Lemming& l) {
  switch (l.action) {
    case Action::Walk: walk(world, l); break;
    case Action::Climb: return climb(world, l);
    case Action::Hoist: hoist(l); break;
    case Action::Build: build(world, l); break;
    case Action::Shrug: shrug(l); break;
    case Action::Bash: bash(world, l); break;
    case Action::Mine: mine(world, l); break;
    case Action::Dig: return dig(world, l);
    case Action::Block: World::keepBlocking(l, 1); break;
    default: return fall<kZones>(world, l);
  }
  return Turn::GoesOn;
}

template <Zones kZones>
void takeLivingTurn(World& world, Lemming& l) {
  constexpr bool kNear = kZones == Zones::Near;
  if (kNear && takesExitsAndTraps(l.action)) {
    if (world.testExits(l) || world.testTraps(l, &Trap::catchesWalkers)) return;
  }
  if (burnFuse(l)) {
    endFuse(world, l);
  } else {
    if (needsFooting(l.action) && !world.supports(l)) {
      l.action = Action::Fall;  // The frame number stays.
      l.drop = 0;
      world.liftField(l);
    }
    const bool obeys = l.action != Action::Block && l.action != Action::Mine;
    if (obeys && world.state.fields.mayCover(l.x)) world.state.fields.push(l);
    if (step<kZones>(world, l) == Turn::IsOver || l.removed) return;
  }
  if (kNear) world.testWaterAndHazards(l);
}

}  // namespace

void takeFullTurn(World& world, Lemming& l) {
  if (isFinal(l.action)) {
    leave(world, l);
  } else {
    world.fixtures.nearZone(l) ? takeLivingTurn<Zones::Near>(world, l) : takeLivingTurn<Zones::Far>(world, l);
  }
  if (l.hasField && l.action != Action::Block) world.state.fields.follow(l);
}

}  // namespace lemmus::ds

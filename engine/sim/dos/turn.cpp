#include "sim/dos/turn.hpp"

namespace lemmus::dos {
namespace {

void endFuse(World& world, Lemming& l) {
  switch (l.action) {
    case Action::Fall:
    case Action::Float:
    case Action::Drown:
    case Action::Burn: world.start(l, Action::Explode, EventKind::Explode); break;
    default: world.start(l, Action::OhNo, EventKind::OhNo);
  }
}

Check step(World& world, Lemming& l) {
  switch (l.action) {
    case Action::Walk: return walk<Edges::Near>(world, l);
    case Action::Jump: return jump(world, l);
    case Action::Fall: return fall(world, l);
    case Action::Float: return floatDown(world, l);
    case Action::Climb: return climb(world, l);
    case Action::Hoist: return hoist(world, l);
    case Action::Build: return build(world, l);
    case Action::Shrug: return shrug(world, l);
    case Action::Bash: return bash(world, l);
    case Action::Mine: return mine(world, l);
    case Action::Dig: return dig(world, l);
    case Action::Block: return block(world, l);
    case Action::OhNo: return ohNo(world, l);
    case Action::Explode: return explode(world, l);
    default: return leave(world, l);
  }
}

}  // namespace

void trigger(World& world, Lemming& l) {
  switch (l.under) {
    case Effect::Exit:
      if (l.action != Action::Fall) world.start(l, Action::Exit, EventKind::Exit);
      break;
    case Effect::Water: world.start(l, Action::Drown, EventKind::Drown); break;
    case Effect::Fire: world.start(l, Action::Burn, EventKind::Burn); break;
    // A push changes nothing but the direction, so workers carry on the other way.
    case Effect::PushLeft: l.dx = -std::abs(l.dx); break;
    case Effect::PushRight: l.dx = std::abs(l.dx); break;
    default:
      if (isTrap(l.under)) {
        const Trap& trap = world.fixtures.traps[static_cast<int>(l.under) - kFirstTrapCell];
        world.springTrap(l, trap.object, trap.frames);
      }
  }
}

void takeFullTurn(World& world, Lemming& l) {
  if (l.fuse != 0 && --l.fuse == 0) {
    endFuse(world, l);
    return;
  }
  ++l.n;
  if (step(world, l) == Check::No) return;
  world.state.triggers.showTo(l);
  obeyCell(world, l);
}

}  // namespace lemmus::dos

#include "sim/dos/turn.hpp"

namespace lemmus::dos {
namespace {

template <Check (*kStep)(World&, Lemming&)>
void checked(World& world, Lemming& l) {
  if (kStep(world, l) == Check::No) return;
  world.state.triggers.showTo(l);
  obeyCell(world, l);
}

constexpr auto checkedStepOf(Action action) {
  switch (action) {
    case Action::Walk: return checked<walk<Edges::Near>>;
    case Action::Jump: return checked<jump>;
    case Action::Fall: return checked<fall>;
    case Action::Float: return checked<floatDown>;
    case Action::Climb: return checked<climb>;
    case Action::Hoist: return checked<hoist>;
    case Action::Build: return checked<build>;
    case Action::Shrug: return checked<shrug>;
    case Action::Bash: return checked<bash>;
    case Action::Mine: return checked<mine>;
    case Action::Dig: return checked<dig>;
    case Action::Block: return checked<block>;
    case Action::OhNo: return checked<ohNo>;
    case Action::Explode: return checked<explode>;
    default: return checked<leave>;
  }
}

}  // namespace

constexpr std::array<void (*)(World&, Lemming&), kActionCount> kCheckedSteps = [] {
  std::array<void (*)(World&, Lemming&), kActionCount> steps{};
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = checkedStepOf(static_cast<Action>(i));
  return steps;
}();

void endFuse(World& world, Lemming& l) {
  switch (l.action) {
    case Action::Fall:
    case Action::Float:
    case Action::Drown:
    case Action::Burn: world.start(l, Action::Explode, EventKind::Explode); break;
    default: world.start(l, Action::OhNo, EventKind::OhNo);
  }
}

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

}  // namespace lemmus::dos

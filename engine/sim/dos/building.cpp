#include "sim/dos/steps.hpp"

namespace lemmus::dos {
namespace {

void layBrick(State& state, const Lemming& l) {
  const Point left{l.dx > 0 ? l.x : l.x - 4, l.y - 1};
  std::uint8_t laid = 0;
  for (int i = 0; i < 6; ++i) {
    const Point p{left.x + i, left.y};
    if (!state.solid.bounds().contains(p) || state.solid.at(p)) continue;
    state.solid.set(p.x, p.y, 1);
    laid |= static_cast<std::uint8_t>(1 << i);
  }
  state.bricks.lay(left, laid);
}

/// False if the builder has met something and must turn back.
bool stepOntoBrick(World& world, Lemming& l) {
  const int lift = liftOf(l);
  const auto outside = [&] { return l.x < 1 || l.x > kLastColumn; };
  l.x += l.dx;
  --l.y;
  if (outside() || world.solid(l.x, l.y + lift - 1)) return false;
  l.x += l.dx;
  if (world.solid(l.x, l.y + lift - 1)) return false;

  if (--l.bricks == 0) {
    world.start(l, Action::Shrug);
  } else if (world.solid(l.x + 2 * l.dx, l.y + lift - 9) || outside()) {
    return false;
  } else if (l.y < 8) {
    world.start(l, Action::Walk);  // At the top of the world it stops without turning.
  }
  return true;
}

}  // namespace

Check build(World& world, Lemming& l) {
  const int frame = l.n % 16;
  if (frame == 10 && l.bricks <= 3) world.report(EventKind::BrickWarning, l);
  // The original lays the fourth brick twice.
  if (frame == 9 || (frame == 10 && l.bricks == 9)) {
    layBrick(world.state, l);
    return Check::No;
  }
  if (frame == 0) {
    if (!stepOntoBrick(world, l)) world.turnAndWalk(l);
    if (l.action != Action::Build) world.obeyCeiling(l);
  }
  return Check::Yes;
}

Check shrug(World& world, Lemming& l) {
  if (l.n < 8) return Check::No;
  world.start(l, Action::Walk);
  return Check::Yes;
}

}  // namespace lemmus::dos

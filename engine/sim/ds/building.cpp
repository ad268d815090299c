#include "sim/ds/steps.hpp"

namespace lemmus::ds {
namespace {

constexpr Mask kKneesBox{{-3, -1, 1, 2}};
constexpr Mask kHeadBox{{-9, -1, 1, 3}};

}  // namespace

void build(World& world, Lemming& l) {
  l.n = (l.n + 1) % 16;
  if (l.n == 8) {
    layBrick(world.fixtures, world.state, l);
    if (--l.bricks < 3) world.report(EventKind::BrickWarning, l);
  } else if (l.n == 12) {
    if (anySolid(world.state, l, kKneesBox)) turnAndWalk(l);
  } else if (l.n == 15) {
    if (world.lostOffSide(l, l.x + 2 * l.dx)) return;
    if (anySolid(world.state, l, kHeadBox)) {
      turnAndWalk(l);
    } else {
      l.x += 2 * l.dx;
      --l.y;
      if (l.bricks == 0) start(l, Action::Shrug);
    }
  }
  world.lostOffRows(l);
}

void shrug(Lemming& l) {
  if (++l.n == 7) start(l, Action::Walk);
}

}  // namespace lemmus::ds

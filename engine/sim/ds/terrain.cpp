#include "sim/ds/terrain.hpp"

namespace lemmus::ds {
namespace {

/// Calls `visit` with each column of the mask that holds solid pixels, and with those. Stops if it says true.
template <typename Visit>
bool visitSolid(const BitPlane& solid, const Lemming& l, const Mask& mask, Visit visit) {
  const int top = l.y + Mask::kTop;
  for (int forward = mask.first(); forward <= mask.last(); ++forward) {
    const int x = l.x + forward * l.dx;
    const std::uint32_t rows = mask.column(forward) & solid.downFrom(x, top);
    if (rows == 0) continue;
    if (const std::uint32_t inside = rows & solid.insideFrom(x, top); inside != 0 && visit(x, top, inside))
      return true;
  }
  return false;
}

}  // namespace

bool anySolid(const State& state, const Lemming& l, const Mask& box) {
  return visitSolid(state.solid, l, box, [](int, int, std::uint32_t) { return true; });
}

bool anyResists(const Fixtures& fixtures, const State& state, const Lemming& l, const Mask& box) {
  return fixtures.guardsNear(l.position()) &&
         visitSolid(state.solid, l, box, [&](int x, int top, std::uint32_t rows) {
           return (rows & fixtures.guardedRows(x, top, l.dx)) != 0;
         });
}

void carve(const Fixtures& fixtures, State& state, const Lemming& l, const Mask& mask) {
  const bool guarded = fixtures.guardsNear(l.position());
  visitSolid(state.solid, l, mask, [&](int x, int top, std::uint32_t rows) {
    state.solid.clear(x, top, guarded ? rows & ~fixtures.guardedRows(x, top, l.dx) : rows);
    return false;
  });
}

void layBrick(const Fixtures& fixtures, State& state, const Lemming& l) {
  const Point left{l.dx > 0 ? l.x : l.x - 5, l.y};
  std::uint8_t laid = 0;
  for (int i = 0; i < 6; ++i) {
    const Point p{left.x + i, left.y};
    const bool isSteel = state.solid.at(p) && (fixtures.steelRows(p.x, p.y) & 1) != 0;
    if (isSteel || !state.solid.bounds().contains(p)) continue;
    state.solid.set(p.x, p.y, 1);
    laid |= static_cast<std::uint8_t>(1 << i);
  }
  state.bricks.lay(left, laid);
}

}  // namespace lemmus::ds

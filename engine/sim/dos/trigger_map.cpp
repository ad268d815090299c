#include "sim/dos/trigger_map.hpp"

#include <algorithm>

namespace lemmus::dos {
namespace {

constexpr std::array kFieldColumns{Effect::PushLeft, Effect::BlockerBody, Effect::PushRight};
constexpr int kFieldCells = 9;

Point fieldPoint(const Lemming& blocker, int cell) {
  return {blocker.x + 4 * (cell % 3 - 1), blocker.y - 2 + 4 * (cell / 3 - 1)};
}

}  // namespace

TriggerMap TriggerMap::blank() {
  TriggerMap map;
  map.cells_.resize((kExtent.width / 4 + 2 * kMargin) * kStride);
  return map;
}

void TriggerMap::put(Point p, Effect cell) {
  if (holds(p.x, p.y)) cells_[indexOf(p.x, p.y)] = cell;
}

void TriggerMap::fill(Rect area, Effect cell) {
  area = area.clipped(kExtent);
  if (area.empty()) return;
  for (int x = area.x & ~3; x < area.endX(); x += 4) {
    for (int y = area.y & ~3; y < area.endY(); y += 4) put({x, y}, cell);
  }
}

bool TriggerMap::fieldWouldOverlap(const Lemming& blocker) const {
  for (int i = 0; i < kFieldCells; ++i) {
    const Point p = fieldPoint(blocker, i);
    if (std::ranges::contains(kFieldColumns, at(p.x, p.y))) return true;
  }
  return false;
}

void TriggerMap::placeField(const Lemming& blocker) {
  Hidden& hidden = hidden_.emplace_back(Hidden{blocker.index});
  for (int i = 0; i < kFieldCells; ++i) {
    const Point p = fieldPoint(blocker, i);
    hidden.cells[i] = at(p.x, p.y);
    put(p, kFieldColumns[i % 3]);
  }
}

void TriggerMap::liftField(const Lemming& blocker) {
  const auto hidden = std::ranges::find(hidden_, blocker.index, &Hidden::owner);
  for (int i = 0; i < kFieldCells; ++i) put(fieldPoint(blocker, i), hidden->cells[i]);
  hidden_.erase(hidden);
}

}  // namespace lemmus::dos

#include "sim/ds/fixtures.hpp"

#include <algorithm>

#include "sim/bit_plane.hpp"

namespace lemmus::ds {
namespace {

/// No turn moves a lemming further across, or up or down.
constexpr Point kLongestMove{2, 7};
/// No mask has a pixel further from its lemming.
constexpr int kLongestReach = 16;

}  // namespace

Fixtures::Fixtures(const Level& level)
    : size(level.size),
      oneWay(level.oneWay),
      tilesAcross_(size.width / kTile + 1),
      near_(tilesAcross_ * (size.height / kTile + 1)) {
  for (const SteelArea& area : level.steel) steel.push_back(area.box);
  for (int i = 0; i < std::ssize(level.objects); ++i) {
    const Object& object = level.objects[i];
    const Rect zone = level.zoneOf(object);
    if (zone.empty()) continue;

    markNear(zone);
    const ObjectArt& art = *level.artOf(object);
    switch (object.id.kind) {
      case ObjectKind::Exit: exits.push_back(zone); break;
      case ObjectKind::Trap:
        traps.push_back({zone, i, art.busyTicks(), art.catchesWalkers, art.catchesFallers});
        break;
      case ObjectKind::Hazard: hazards.push_back(zone); break;
      case ObjectKind::Water: waters.push_back({zone, object.at.y}); break;
      default: break;
    }
  }
}

void Fixtures::markNear(Rect zone) {
  const Rect reach = Rect{zone.x - kLongestMove.x, zone.y - kLongestMove.y, zone.width + 2 * kLongestMove.x,
                          zone.height + 2 * kLongestMove.y}
                         .clipped(Rect::at({}, size));
  if (reach.empty()) return;
  for (unsigned y = reach.y / kTile; y <= (reach.endY() - 1) / kTile; ++y) {
    for (unsigned x = reach.x / kTile; x <= (reach.endX() - 1) / kTile; ++x) near_[y * tilesAcross_ + x] = 1;
  }
}

bool Fixtures::guardsNear(Point p) const {
  const auto isNear = [p](const Rect& area) { return area.grown(kLongestReach).contains(p); };
  return std::ranges::any_of(steel, isNear) || std::ranges::any_of(oneWay, isNear, &OneWayArea::box);
}

std::uint32_t Fixtures::steelRows(int x, int y) const {
  std::uint32_t rows = 0;
  for (const Rect& area : steel) rows |= rowsOf(area, x, y);
  return rows;
}

std::uint32_t Fixtures::guardedRows(int x, int y, int dx) const {
  std::uint32_t rows = steelRows(x, y);
  for (const OneWayArea& area : oneWay) {
    if (area.permits != static_cast<Direction>(dx)) rows |= rowsOf(area.box, x, y);
  }
  return rows;
}

}  // namespace lemmus::ds

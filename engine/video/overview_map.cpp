#include "video/overview_map.hpp"

#include <algorithm>

namespace lemmus {

OverviewMap::OverviewMap(Size level, Size size)
    : level_(level),
      size_(size),
      terrain_(size.width / kTileSide * (size.height / kTileSide)),
      tiles_(terrain_) {}

std::uint8_t& OverviewMap::pixel(std::vector<Tile>& tiles, Point p) const {
  Tile& tile = tiles[p.x / kTileSide * (size_.height / kTileSide) + p.y / kTileSide];
  return tile[p.y % kTileSide * kTileSide + p.x % kTileSide];
}

Point OverviewMap::toMap(Point inLevel) const {
  return {std::clamp(inLevel.x * size_.width / level_.width, 0, size_.width - 1),
          std::clamp(inLevel.y * size_.height / level_.height, 0, size_.height - 1)};
}

Point OverviewMap::toLevel(Point onMap) const {
  return {onMap.x * level_.width / size_.width, onMap.y * level_.height / size_.height};
}

void OverviewMap::setTerrain(const Bitmap& terrain) {
  std::vector<const std::uint8_t*> rows(size_.height);
  for (int y = 0; y < size_.height; ++y) rows[y] = terrain.row(toLevel({0, y}).y);
  for (int x = 0; x < size_.width; ++x) {
    const int column = toLevel({x, 0}).x;
    for (int top = 0; top < size_.height; top += kTileSide) {
      std::uint8_t* inTile = &pixel(terrain_, {x, top});
      for (int y = 0; y < kTileSide; ++y) inTile[y * kTileSide] = rows[top + y][column];
    }
  }
}

void OverviewMap::mark(Rect view, std::span<const Lemming> lemmings) {
  tiles_ = terrain_;
  if (!view.empty()) {
    const Point first = toMap(view.corner());
    const Point last = toMap({view.endX() - 1, view.endY() - 1});
    for (int x = first.x; x <= last.x; ++x)
      pixel(tiles_, {x, first.y}) = pixel(tiles_, {x, last.y}) = kMapViewColour;
    for (int y = first.y; y <= last.y; ++y)
      pixel(tiles_, {first.x, y}) = pixel(tiles_, {last.x, y}) = kMapViewColour;
  }
  // A lemming's middle, which is clear of the ground that it stands on.
  constexpr Point kWaist{0, -4};
  for (const Lemming& lemming : lemmings)
    pixel(tiles_, toMap(lemming.position() + kWaist)) = kMapLemmingColour;
}

void OverviewMap::draw(Surface target, Point corner, const Palette& palette) const {
  Palette colours = palette;
  for (Colour& colour : colours) colour = colour.opaque();
  colours[0] = kBlack;
  // DOS levels have no colours of their own for the marks.
  if (colours[kMapLemmingColour] == kBlack) colours[kMapLemmingColour] = Colour::rgb(4, 31, 4);
  if (colours[kMapViewColour] == kBlack) colours[kMapViewColour] = kWhite;

  const Tile* tile = tiles_.data();
  for (int left = 0; left < size_.width; left += kTileSide) {
    for (int top = 0; top < size_.height; top += kTileSide, ++tile) {
      const Rect box = Rect::at(corner + Point{left, top}, {kTileSide, kTileSide});
      if (box.clipped(target.bounds()) != box) continue;
      for (int y = 0; y < kTileSide; ++y) {
        Colour* row = &target.at(box.x, box.y + y);
        for (int x = 0; x < kTileSide; ++x) row[x] = colours[(*tile)[y * kTileSide + x]];
      }
    }
  }
}

}  // namespace lemmus

#pragma once

#include <array>
#include <span>

#include "level/level.hpp"
#include "sim/lemming.hpp"
#include "video/surface.hpp"

namespace lemmus {

/// The whole level in small, made of 8 x 8 tiles in the level's palette, as the DS makes it of sprites.
class OverviewMap {
 public:
  static constexpr int kTileSide = 8;
  static constexpr Size kDsSize{240, 32};
  /// Palette indices, row by row.
  using Tile = std::array<std::uint8_t, kTileSide * kTileSide>;

  /// The sides of `size` are multiples of 8.
  explicit OverviewMap(Size level, Size size = kDsSize);

  /// Samples the terrain. Call it when that has changed.
  void setTerrain(const Bitmap& terrain);
  /// Outlines `view` and plots the lemmings over the terrain, in the palette's last two entries.
  void mark(Rect view, std::span<const Lemming> lemmings);
  void draw(Surface target, Point corner, const Palette& palette) const;

  Size size() const { return size_; }
  /// Numbered down each column.
  std::span<const Tile> tiles() const { return tiles_; }
  Point toMap(Point inLevel) const;
  Point toLevel(Point onMap) const;

 private:
  std::uint8_t& pixel(std::vector<Tile>& tiles, Point p) const;

  Size level_;
  Size size_;
  std::vector<Tile> terrain_;
  std::vector<Tile> tiles_;
};

}  // namespace lemmus

#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace lemmus {

/// The pixels that builders have coloured. They are few, so only the tiles that hold any are kept, and a copy
/// of the game stays small.
class Bricks {
 public:
  static constexpr int kTile = 8;

  bool operator==(const Bricks&) const = default;
  std::size_t bytes() const { return tiles_.size() * sizeof(Tile); }

  /// Colours pixel (x + i, y) for each bit i of `pixels`. Those pixels lie in the level.
  void lay(Point from, std::uint8_t pixels);
  /// The `kTile` pixels from (x, y) down, with the first in bit 0. `y` is a multiple of `kTile`.
  std::uint8_t downFrom(int x, int y) const;
  bool at(Point p) const { return (downFrom(p.x, p.y / kTile * kTile) >> p.y % kTile & 1) != 0; }
  /// The first column of each tile that is not the same in `other`.
  std::vector<int> differences(const Bricks& other) const;

 private:
  struct Tile {
    int key = 0;
    std::uint64_t columns = 0;

    auto operator<=>(const Tile&) const = default;
  };

  std::vector<Tile> tiles_;  ///< In order of their keys.
};

}  // namespace lemmus

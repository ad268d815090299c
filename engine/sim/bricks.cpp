#include "sim/bricks.hpp"

#include <algorithm>
#include <bit>

namespace lemmus {
namespace {

constexpr int kKeysInColumn = 1 << 12;

int tileKey(unsigned x, unsigned y) {
  return static_cast<int>(x / Bricks::kTile * kKeysInColumn + y / Bricks::kTile);
}

}  // namespace

void Bricks::lay(Point from, std::uint8_t pixels) {
  auto tile = tiles_.end();
  for (unsigned left = pixels; left != 0; left &= left - 1) {
    const unsigned x = from.x + std::countr_zero(left);
    const unsigned y = from.y;
    if (const int key = tileKey(x, y); tile == tiles_.end() || tile->key != key) {
      tile = std::ranges::lower_bound(tiles_, key, {}, &Tile::key);
      if (tile == tiles_.end() || tile->key != key) tile = tiles_.insert(tile, {key});
    }
    tile->columns |= std::uint64_t{1} << (x % kTile * kTile + y % kTile);
  }
}

std::uint8_t Bricks::downFrom(int x, int y) const {
  const int key = tileKey(x, y);
  const auto tile = std::ranges::lower_bound(tiles_, key, {}, &Tile::key);
  if (tile == tiles_.end() || tile->key != key) return 0;
  return static_cast<std::uint8_t>(tile->columns >> x % kTile * kTile);
}

std::vector<int> Bricks::differences(const Bricks& other) const {
  std::vector<Tile> differing;
  std::ranges::set_symmetric_difference(tiles_, other.tiles_, std::back_inserter(differing));
  std::vector<int> columns;
  for (const Tile& tile : differing) {
    const int x = tile.key / kKeysInColumn * kTile;
    if (columns.empty() || columns.back() != x) columns.push_back(x);
  }
  return columns;
}

}  // namespace lemmus

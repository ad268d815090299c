#pragma once

#include <vector>

#include "level/level.hpp"
#include "sim/lemming.hpp"

namespace lemmus::ds {

struct Trap {
  Rect zone;
  int object = 0;
  Tick busyTicks = 0;
  bool catchesWalkers = false;
  bool catchesFallers = false;
};

struct Water {
  Rect zone;
  int surface = 0;
};

/// What never changes in a `ds` level. Each list is in the level's order.
class Fixtures {
 public:
  explicit Fixtures(const Level& level);

  Size size;
  std::vector<Rect> exits;
  std::vector<Trap> traps;
  std::vector<Rect> hazards;
  std::vector<Water> waters;
  std::vector<Rect> steel;
  std::vector<OneWayArea> oneWay;

  /// False if no zone can reach the lemming during its next turn, which spares nearly all turns their tests.
  bool nearZone(const Lemming& l) const {
    if (static_cast<unsigned>(l.x) >= static_cast<unsigned>(size.width) ||
        static_cast<unsigned>(l.y) >= static_cast<unsigned>(size.height)) [[unlikely]] {
      return true;
    }
    return near_[static_cast<unsigned>(l.y) / kTile * tilesAcross_ + static_cast<unsigned>(l.x) / kTile] != 0;
  }

  /// False if no mask of a lemming at `p` can touch steel or a one-way area.
  bool guardsNear(Point p) const;

  // Of the 32 pixels from (x, y) down, as `BitPlane::downFrom` gives them:
  /// those in a steel area,
  std::uint32_t steelRows(int x, int y) const;
  /// and those in a steel area or in a one-way area that does not permit `dx`.
  std::uint32_t guardedRows(int x, int y, int dx) const;

 private:
  static constexpr unsigned kTile = 8;

  void markNear(Rect zone);

  std::size_t tilesAcross_;
  std::vector<std::uint8_t> near_;
};

}  // namespace lemmus::ds

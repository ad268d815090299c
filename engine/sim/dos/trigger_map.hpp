#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/lemming.hpp"

namespace lemmus::dos {

/// A cell of 4 x 4 pixels holds one effect. A trap's cell also names the trap's slot.
struct Cell {
  std::uint8_t bits = 0;

  static constexpr Cell of(Effect effect, int slot = 0) {
    return {static_cast<std::uint8_t>(static_cast<int>(effect) | slot << 4)};
  }

  bool operator==(const Cell&) const = default;
  constexpr Effect effect() const { return static_cast<Effect>(bits & 15); }
  constexpr int slot() const { return bits >> 4; }
};

/// Where DOS keeps steel, objects' effects and blockers' fields. A write replaces what was there, which is
/// why a blocker cancels the steel and the traps around it.
class TriggerMap {
 public:
  /// The cell that a lemming stands in, and the one 8 pixels ahead and up.
  struct Sight {
    Cell under;
    Cell ahead;
  };

  /// A map of the DOS world, with nothing in it.
  static TriggerMap blank();

  bool operator==(const TriggerMap&) const = default;
  std::size_t bytes() const { return cells_.size(); }

  Cell at(int x, int y) const { return holds(x, y) ? cells_[indexOf(x, y)] : Cell{}; }
  Sight sightOf(const Lemming& l) const {
    if (!holds(l.x, l.y)) [[unlikely]] {
      return {{}, at(l.x + 8 * l.dx, l.y - 8)};
    }
    const Cell* under = &cells_[indexOf(l.x, l.y)];
    return {*under, under[kMargin * (l.dx * kStride - 1)]};
  }

  /// Writes to every cell that `area` touches.
  void fill(Rect area, Cell cell);

  bool fieldWouldOverlap(const Lemming& blocker) const;
  void placeField(const Lemming& blocker);
  /// Puts the hidden cells back around the blocker's present position, even if it has moved since.
  void liftField(const Lemming& blocker);

 private:
  static constexpr Rect kExtent = Rect::spanning(-16, -16, 1643, 171);
  /// Empty cells around the map, so that looking ahead needs no test of its own.
  static constexpr int kMargin = 2;
  static constexpr int kStride = kExtent.height / 4 + kMargin;

  struct Hidden {
    int owner = 0;
    std::array<Cell, 9> cells{};

    bool operator==(const Hidden&) const = default;
  };

  static bool holds(int x, int y) {
    return static_cast<unsigned>(x - kExtent.x) < kExtent.width &&
           static_cast<unsigned>(y - kExtent.y) < kExtent.height;
  }
  static std::size_t indexOf(int x, int y) {
    return (static_cast<unsigned>(x - kExtent.x) / 4 + kMargin) * kStride +
           static_cast<unsigned>(y - kExtent.y) / 4 + kMargin;
  }
  void put(Point p, Cell cell);

  std::vector<Cell> cells_;
  std::vector<Hidden> hidden_;
};

}  // namespace lemmus::dos

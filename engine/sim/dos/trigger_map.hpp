#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/lemming.hpp"

namespace lemmus::dos {

/// The cell of a trap holds its slot, above all the effects.
inline constexpr int kFirstTrapCell = 16;
constexpr Effect trapCell(int slot) { return static_cast<Effect>(kFirstTrapCell + slot); }
constexpr bool isTrap(Effect cell) { return cell >= trapCell(0); }

/// Where DOS keeps steel, objects' effects and blockers' fields, one to each cell of 4 x 4 pixels. A write
/// replaces what was there, which is why a blocker cancels the steel and the traps around it.
class TriggerMap {
 public:
  /// A map of the DOS world, with nothing in it.
  static TriggerMap blank();

  bool operator==(const TriggerMap&) const = default;
  std::size_t bytes() const { return cells_.size(); }

  Effect at(int x, int y) const { return holds(x, y) ? cells_[indexOf(x, y)] : Effect::None; }
  /// Makes the lemming remember the cell that it stands in, and the one 8 pixels ahead and up.
  void showTo(Lemming& l) const {
    if (holds(l.x, l.y)) [[likely]] {
      showWithin(l);
    } else {
      l.under = Effect::None;
      l.ahead = at(l.x + 8 * l.dx, l.y - 8);
    }
  }
  /// The same, for a lemming that is known to be on the map.
  void showWithin(Lemming& l) const {
    const Effect* under = cells_.data() + indexOf(l.x, l.y);
    l.under = *under;
    l.ahead = under[kMargin * (std::ptrdiff_t{l.dx} * kStride - 1)];
  }

  /// Writes to every cell that `area` touches.
  void fill(Rect area, Effect cell);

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
    std::array<Effect, 9> cells{};

    bool operator==(const Hidden&) const = default;
  };

  static bool holds(int x, int y) {
    return static_cast<unsigned>(x - kExtent.x) < kExtent.width &&
           static_cast<unsigned>(y - kExtent.y) < kExtent.height;
  }
  static std::ptrdiff_t indexOf(std::ptrdiff_t x, std::ptrdiff_t y) {
    return (x >> 2) * kStride + (y >> 2) + (kMargin - kExtent.x / 4) * kStride + (kMargin - kExtent.y / 4);
  }
  void put(Point p, Effect cell);

  std::vector<Effect> cells_;
  std::vector<Hidden> hidden_;
};

}  // namespace lemmus::dos

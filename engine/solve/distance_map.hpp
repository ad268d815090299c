#pragma once

#include <algorithm>
#include <vector>

#include "sim/simulation.hpp"

namespace lemmus::solve {

/// A rough cost of reaching an exit from each place, in pixels of walking. It knows what the skills at hand
/// can cross, and makes the rest dear rather than impossible, since the rules have more ways than it does.
class DistanceMap {
 public:
  explicit DistanceMap(const Simulation& game);

  int at(const Lemming& l) const {
    const int column = std::clamp(l.x / kCell, 0, columns_ - 1);
    return distances_[column * rows_ + std::clamp((l.y + floorOffset_) / kCell, 0, rows_ - 1)];
  }
  /// 1 at an exit, 0 as far away as the lemmings begin, and a little less beyond that.
  double progress(int distance) const { return std::max(-0.3, 1 - distance / start_); }
  double startDistance() const { return start_; }

  static constexpr int kCell = 4;

 private:
  int columns_;
  int rows_;
  int floorOffset_;
  std::vector<int> distances_;
  double start_ = 1;
};

}  // namespace lemmus::solve

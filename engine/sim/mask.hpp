#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

namespace lemmus {

/// A small shape beside a lemming that faces right, held by columns as the terrain is.
class Mask {
 public:
  /// Rows `top` to `bottom` by columns `first` to `last`, from the lemming's position.
  struct Block {
    int top;
    int bottom;
    int first;
    int last;
  };

  /// The row, from the lemming's, that bit 0 of each column stands for.
  static constexpr int kTop = -16;

  constexpr Mask(std::initializer_list<Block> blocks) {
    for (const Block& block : blocks) {
      first_ = block.first < first_ ? block.first : first_;
      last_ = block.last > last_ ? block.last : last_;
      for (int column = block.first; column <= block.last; ++column) {
        for (int row = block.top; row <= block.bottom; ++row)
          columns_.at(column + kReach) |= 1U << (row - kTop);
      }
    }
  }

  constexpr int first() const { return first_; }
  constexpr int last() const { return last_; }
  constexpr std::uint32_t column(int forward) const { return columns_[forward + kReach]; }

 private:
  static constexpr int kReach = 8;

  int first_ = kReach;
  int last_ = -kReach;
  std::array<std::uint32_t, 2 * kReach + 1> columns_{};
};

}  // namespace lemmus

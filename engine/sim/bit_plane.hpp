#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "level/picture.hpp"

namespace lemmus {

/// Those of the 32 pixels from (x, y) down that lie in `area`, with the first in bit 0.
constexpr std::uint32_t rowsOf(Rect area, int x, int y) {
  if (x < area.x || x >= area.endX()) return 0;
  const auto rowsAbove = [y](int row) {
    return static_cast<std::uint32_t>((std::uint64_t{1} << std::clamp(row - y, 0, 32)) - 1);
  };
  return rowsAbove(area.endY()) & ~rowsAbove(area.y);
}

/// One bit a pixel, column after column, so that one load shows a lemming all that is above and below it.
///
/// `gap` empty rows lie between the columns. With none, a column runs on into the next, as the `ds` rules
/// demand; DOS has a gap, because all that is outside its world is empty.
class BitPlane {
 public:
  BitPlane() = default;
  /// Sets the bit of each pixel that is not 0.
  BitPlane(const Bitmap& picture, int gap);

  bool operator==(const BitPlane&) const = default;
  Size size() const { return size_; }
  std::size_t bytes() const { return bytes_.size(); }
  Rect bounds() const { return Rect::at({}, size_); }

  /// False outside the plane.
  bool at(Point p) const { return bounds().contains(p) && (downFrom(p.x, p.y) & 1) != 0; }

  /// 32 pixels from (x, y) down, with the first in bit 0. They run on past the column's end.
  std::uint32_t downFrom(int x, int y) const { return bitOf(x, y) < bitLimit_ ? downFromInside(x, y) : 0; }

  /// The same for a pixel that is known to be inside, or within 16 rows of it.
  std::uint32_t downFromInside(int x, int y) const {
    const std::uint64_t bit = bitOf(x, y);
    return static_cast<std::uint32_t>(wordAt(bit / 8) >> (bit % 8));
  }
  /// The same again, in a plane whose height and gap come to `kStride`.
  template <int kStride>
  std::uint32_t downFromInside(int x, int y) const {
    static_assert(kStride % 8 == 0);
    const auto row = static_cast<unsigned>(y);
    return static_cast<std::uint32_t>(
        wordAt(std::size_t{static_cast<unsigned>(x) * (kStride / 8) + row / 8} + kMargin / 8) >> (row % 8));
  }

  /// Sets or clears the pixels of `rows`, which is laid out as `downFrom` gives it.
  void set(int x, int y, std::uint32_t rows);
  void clear(int x, int y, std::uint32_t rows);

  /// Those of the 32 pixels from (x, y) down that are inside the plane.
  std::uint32_t insideFrom(int x, int y) const { return rowsOf(bounds(), x, y); }

  /// The first column from `x` on that differs from that of `other`, of the same size; else the width.
  int nextDifference(const BitPlane& other, int x) const;

 private:
  static_assert(std::endian::native == std::endian::little);
  /// Empty bits before the first column and after the last.
  static constexpr int kMargin = 64;

  std::uint64_t bitOf(int x, int y) const { return std::int64_t{x} * stride_ + y + kMargin; }
  std::uint64_t wordAt(std::size_t byte) const {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes_.data() + byte, sizeof word);
    return word;
  }

  Size size_;
  std::int64_t stride_ = 0;
  std::uint64_t bitLimit_ = 0;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace lemmus

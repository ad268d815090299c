#include "sim/bit_plane.hpp"

#include <algorithm>

namespace lemmus {
namespace {

/// Bit j of each result says whether that column of row y + j is set. Rows past the picture are empty.
void packEightRows(const Bitmap& picture, int y, std::vector<std::uint8_t>& packed) {
  const int width = picture.width;
  const std::vector<std::uint8_t> empty(y + 8 > picture.height ? width : 0);
  std::array<const std::uint8_t*, 8> rows{};
  for (int j = 0; j < 8; ++j) rows[j] = y + j < picture.height ? picture.row(y + j) : empty.data();
  std::uint8_t* __restrict out = packed.data();
  for (int x = 0; x < width; ++x) {
    std::uint8_t bits = 0;
    for (int j = 0; j < 8; ++j) bits |= static_cast<std::uint8_t>(rows[j][x] != 0 ? 1 << j : 0);
    out[x] = bits;
  }
}

}  // namespace

BitPlane::BitPlane(Size size, int gap)
    : size_(size),
      stride_(size.height + gap),
      bitLimit_(kMargin + size.width * stride_),
      bytes_((bitLimit_ + 7) / 8 + sizeof(std::uint64_t)) {}

BitPlane::BitPlane(const Bitmap& picture, int gap) : BitPlane(picture.size(), gap) {
  std::vector<std::uint8_t> packed(picture.width);
  const std::int64_t columnBytes = stride_ / 8;
  for (int y = 0; y < picture.height; y += 8) {
    packEightRows(picture, y, packed);
    if (stride_ % 8 == 0) {
      std::uint8_t* column = bytes_.data() + bitOf(0, y) / 8;
      const std::size_t width = packed.size();
      const std::uint8_t* bits = packed.data();
#pragma GCC unroll 16
      for (std::size_t x = 0; x < width; ++x) column[x * columnBytes] = bits[x];
    } else {
      for (int x = 0; x < picture.width; ++x) set(x, y, packed[x]);
    }
  }
}

void BitPlane::set(int x, int y, std::uint32_t rows) {
  const std::uint64_t bit = bitOf(x, y);
  if (bit >= bitLimit_) return;
  const std::uint64_t word = wordAt(bit / 8) | std::uint64_t{rows} << (bit % 8);
  std::memcpy(bytes_.data() + bit / 8, &word, sizeof word);
}

void BitPlane::clear(int x, int y, std::uint32_t rows) {
  const std::uint64_t bit = bitOf(x, y);
  if (bit >= bitLimit_) return;
  const std::uint64_t word = wordAt(bit / 8) & ~(std::uint64_t{rows} << (bit % 8));
  std::memcpy(bytes_.data() + bit / 8, &word, sizeof word);
}

int BitPlane::nextDifference(const BitPlane& other, int x) const {
  constexpr std::size_t kBlock = 512;
  for (; x < size_.width; ++x) {
    // Whole blocks that are equal are passed over at the speed of memcmp.
    std::size_t byte = bitOf(x, 0) / 8;
    while (byte + kBlock <= bytes_.size() && std::memcmp(&bytes_[byte], &other.bytes_[byte], kBlock) == 0) {
      byte += kBlock;
    }
    x = std::max(x, static_cast<int>((static_cast<std::int64_t>(byte) * 8 - kMargin) / stride_));
    for (int y = 0; y < size_.height; y += 32) {
      if (((downFrom(x, y) ^ other.downFrom(x, y)) & insideFrom(x, y)) != 0) return x;
    }
  }
  return size_.width;
}

}  // namespace lemmus

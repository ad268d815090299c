#include "sim/bit_plane.hpp"

#include <algorithm>

namespace lemmus {
namespace {

/// Bit j of each result says whether that column of row y + j is set. Rows past the picture are empty.
void packEightRows(const Bitmap& picture, int y, const std::uint8_t* emptyRow, std::uint8_t* __restrict out) {
  std::array<const std::uint8_t*, 8> rows{};
  for (int j = 0; j < 8; ++j) rows[j] = y + j < picture.height ? picture.row(y + j) : emptyRow;
  for (int x = 0, width = picture.width; x < width; ++x) {
    std::uint8_t bits = 0;
    for (int j = 7; j >= 0; --j) bits = static_cast<std::uint8_t>(2 * bits + (rows[j][x] == 0 ? 1 : 0));
    out[x] = static_cast<std::uint8_t>(~bits);
  }
}

}  // namespace

BitPlane::BitPlane(const Bitmap& picture, int gap)
    : size_(picture.size()),
      stride_(picture.height + gap),
      bitLimit_(kMargin + picture.width * stride_),
      bytes_((bitLimit_ + 7) / 8 + sizeof(std::uint64_t)) {
  const std::size_t width = picture.width;
  const std::vector<std::uint8_t> emptyRow(width);
  std::vector<std::uint8_t> packed(4 * width);
  std::vector<std::uint32_t> columns(width);
  // From the bottom up, since the lowest band can run on into the next column.
  for (int y = (picture.height - 1) / 32 * 32; y >= 0; y -= 32) {
    for (int i = 0; i < 4 && y + 8 * i < picture.height; ++i)
      packEightRows(picture, y + 8 * i, emptyRow.data(), &packed[i * width]);
    const std::uint8_t* __restrict bits = packed.data();
    std::uint32_t* __restrict band = columns.data();
    for (std::size_t x = 0; x < width; ++x)
      band[x] = bits[x] | bits[x + width] << 8 | bits[x + 2 * width] << 16 | bits[x + 3 * width] << 24;

    if (stride_ % 8 != 0 || stride_ < 32) {
      for (int x = 0; x < picture.width; ++x) set(x, y, band[x]);
      continue;
    }
    std::uint8_t* column = bytes_.data() + bitOf(0, y) / 8;
    const std::int64_t columnBytes = stride_ / 8;
#pragma GCC unroll 16
    for (std::size_t x = 0; x < width; ++x) std::memcpy(column + x * columnBytes, band + x, sizeof *band);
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

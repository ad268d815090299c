#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace lemmus {

/// A colour as the DS holds it: red in bits 0-4, green in 5-9, blue in 10-14, and bit 15 for opaque.
struct Colour {
  static constexpr std::uint16_t kOpaque = 0x8000;

  std::uint16_t bits = 0;

  /// An opaque colour from parts of 0 to 31.
  static constexpr Colour rgb(int red, int green, int blue) {
    return {static_cast<std::uint16_t>(kOpaque | red | green << 5 | blue << 10)};
  }

  bool operator==(const Colour&) const = default;
  constexpr int red() const { return bits & 31; }
  constexpr int green() const { return bits >> 5 & 31; }
  constexpr int blue() const { return bits >> 10 & 31; }
  constexpr Colour opaque() const { return {static_cast<std::uint16_t>(bits | kOpaque)}; }
};

using Palette = std::array<Colour, 256>;
using Palette16 = std::array<Colour, 16>;

/// A picture of one byte a pixel, row by row. 0 is empty.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  Bitmap() = default;
  explicit Bitmap(Size size)
      : width(size.width), height(size.height), pixels(static_cast<std::size_t>(width) * height) {}

  bool operator==(const Bitmap&) const = default;
  bool empty() const { return pixels.empty(); }
  Size size() const { return {width, height}; }
  Rect bounds() const { return {0, 0, width, height}; }
  std::uint8_t* row(int y) { return pixels.data() + static_cast<std::size_t>(y) * width; }
  const std::uint8_t* row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * width; }
  std::uint8_t& at(int x, int y) { return row(y)[x]; }
  std::uint8_t at(int x, int y) const { return row(y)[x]; }
};

}  // namespace lemmus

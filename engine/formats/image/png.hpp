#pragma once

#include <span>
#include <vector>

#include "base/bytes.hpp"
#include "level/picture.hpp"

namespace lemmus {

/// A part of a colour, from 0..31 to 0..255.
constexpr std::uint8_t widened(int part) { return static_cast<std::uint8_t>(part << 3 | part >> 2); }

/// Red, green and blue bytes for each pixel.
Bytes rgbBytes(std::span<const Colour> pixels);

/// An RGB file, from pixels that run row after row.
Bytes encodePng(Size size, std::span<const Colour> pixels);

/// An indexed file whose pixels are the bitmap's own values. The palette is counted round if it is too short.
Bytes encodePng(const Bitmap& picture, std::span<const Colour> palette, bool zeroIsTransparent = false);

struct DecodedPng {
  Size size;
  /// Row after row. One that is more than half transparent has no bits set.
  std::vector<Colour> pixels;
  /// These two are empty unless the file is indexed.
  Bitmap indices;
  std::vector<Colour> palette;
};

/// Throws an Error if it is no PNG, is damaged, or has more pixels than the largest level.
DecodedPng decodePng(ByteView file);

}  // namespace lemmus

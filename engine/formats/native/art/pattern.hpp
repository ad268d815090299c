#pragma once

#include <span>

#include "formats/native/art/material.hpp"

namespace lemmus::native {

/// What a pattern does to one pixel.
struct Grain {
  int shade = 0;  ///< About -128 to 128, which the material's contrast scales.
  bool accent = false;
};

/// The material's pattern along a row from `from`, in a shape that fills `box`. Natural patterns are fixed
/// to the world, so that shapes join without a seam, and built ones to the box.
void patternRow(const Material& material, Rect box, Point from, std::span<Grain> row);

}  // namespace lemmus::native

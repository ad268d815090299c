#pragma once

#include "formats/native/art/colour_table.hpp"
#include "formats/native/art/material.hpp"
#include "formats/native/native_style.hpp"

namespace lemmus::native {

/// What the drawings of one style share.
struct Studio {
  const Paintbox& paintbox;
  const FileSource& files;
  DrawingBudget& budget;
  ColourTable& colours;
};

/// Pictures of one size, in palette indices.
struct Drawing {
  std::vector<Bitmap> frames;
  Rect box;  ///< Where they lie in the coordinates of their layers.
  bool looksLikeSteel = false;
};

/// Draws a table's `layers` in order, or the table itself as the only one. A layer is a shape, pixels as
/// text or a PNG file. With a `tile`, the drawing has that box and its layers wrap round from side to side.
Drawing readDrawing(Fields& fields, Studio studio, int frames = 1, std::optional<Rect> tile = std::nullopt);

}  // namespace lemmus::native

#pragma once

#include <optional>

#include "formats/native/art/material.hpp"
#include "level/graphics.hpp"

namespace lemmus::native {

/// An outline painted in a material and lit from the upper left, in palette indices. It is cut off at
/// `world`, and shaded as if it went on beyond. `drift` moves the pattern.
Stamp drawShape(std::string_view outline, const Material& material, DrawingBudget& budget,
                std::optional<Rect> world = std::nullopt, Point drift = {});

/// A shape of a level's own.
struct LevelShape {
  Texture texture;
  Point at;
};

/// Draws the shape that a table describes with `outline` and the keys of a material.
LevelShape readLevelShape(Fields& fields, const Paintbox& paintbox, Rect world, DrawingBudget& budget);

}  // namespace lemmus::native

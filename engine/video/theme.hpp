#pragma once

#include "video/surface.hpp"

namespace lemmus {

// The colours of text and marks on every screen.
inline constexpr Colour kInkPlain = Colour::rgb(28, 29, 31);
inline constexpr Colour kInkDim = Colour::rgb(16, 18, 22);
inline constexpr Colour kInkGold = Colour::rgb(31, 25, 7);
inline constexpr Colour kInkGreen = Colour::rgb(11, 28, 11);
inline constexpr Colour kInkBlue = Colour::rgb(13, 21, 31);
inline constexpr Colour kInkCyan = Colour::rgb(10, 28, 28);
inline constexpr Colour kInkRed = Colour::rgb(31, 11, 9);
inline constexpr Colour kInkOrange = Colour::rgb(31, 19, 8);
inline constexpr Colour kInkViolet = Colour::rgb(25, 16, 31);

/// The face of a plate at rest, and of one that is chosen.
inline constexpr Colour kSlate = Colour::rgb(6, 8, 13);
inline constexpr Colour kSlateLit = Colour::rgb(9, 14, 23);

/// Covers the surface with dark stonework, on which any ink can be read.
void drawStonework(Surface target);

/// A raised slab, such as a button.
void drawPlate(Surface target, Rect box, Colour face = kSlate);

/// A sunken black field, whose rim lies just outside `inside`.
void drawWell(Surface target, Rect inside);

}  // namespace lemmus

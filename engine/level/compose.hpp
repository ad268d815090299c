#pragma once

#include "level/level.hpp"

namespace lemmus {

/// The level's playfield before play: a palette index for each pixel, 0 being empty.
Bitmap composeTerrain(const Level& level);

/// Paints one piece on a playfield of the level's size.
void paintPiece(const Level& level, const Piece& piece, Bitmap& playfield);

/// The CRC-32 of the playfield as one byte a pixel, 1 for solid and 0 for empty.
std::uint32_t solidChecksum(const Bitmap& playfield);

}  // namespace lemmus

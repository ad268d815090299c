#pragma once

#include "level/level.hpp"

// What the reader and the writer of the level record agree on.
namespace lemmus::dos::layout {

inline constexpr std::size_t kStartX = 0x18;
inline constexpr std::size_t kSet = 0x1A;
inline constexpr std::size_t kObjects = 0x20;
inline constexpr std::size_t kPieces = 0x120;
inline constexpr std::size_t kSteel = 0x760;
inline constexpr std::size_t kTitle = 0x7E0;
inline constexpr std::size_t kObjectSize = 8;
inline constexpr std::size_t kPieceSize = 4;
inline constexpr std::size_t kSteelSize = 4;

/// What the file adds to a level's x, and to the y of a piece.
inline constexpr int kMarginX = 16;
inline constexpr int kMarginY = 4;
inline constexpr int kCell = 4;

inline constexpr std::uint32_t kObjectBehind = 0x8000;
inline constexpr std::uint32_t kObjectOnTerrain = 0x4000;
inline constexpr std::uint32_t kObjectUpsideDown = 0x0080;
inline constexpr std::uint32_t kObjectFlags = kObjectBehind | kObjectOnTerrain | kObjectUpsideDown;
/// The game needs these set, so `Object::spareBits` holds them inverted.
inline constexpr std::uint32_t kObjectUsualBits = 0x000F;

inline constexpr int kPieceBehind = 0x8000;
inline constexpr int kPieceUpsideDown = 0x4000;
inline constexpr int kPieceErase = 0x2000;
inline constexpr int kPieceX = 0x1FFF;
inline constexpr int kPieceSpareBit = 0x40;
inline constexpr int kPieceNumber = 0x3F;
inline constexpr int kEndOfPieces = 0xFFFF;

inline constexpr Point kHalfView{160, 80};

/// The centre of the first view, for a start x of any value.
constexpr Point firstViewAt(int startX) {
  return Point{std::clamp(startX & ~7, 0, kDosLevelSize.width - 2 * kHalfView.x), 0} + kHalfView;
}

}  // namespace lemmus::dos::layout

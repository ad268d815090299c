#pragma once

#include "base/bytes.hpp"
#include "level/graphics.hpp"

// The pictures of the DOS games, in indices of the level's palette.
namespace lemmus::dos {

/// Entries 8 to 15 of a level's palette.
using TerrainColours = std::array<Colour, 8>;

struct GraphicSet {
  std::string_view name;  ///< The customary one of an original set, or else empty.
  /// Its number among custom levels, if it is an original set.
  std::optional<int> customNumber;
  Graphics graphics;  ///< Textures and objects.
  TerrainColours colours{};
};

struct SpecialPicture {
  Bitmap picture;
  TerrainColours colours{};
};

struct LemmingPictures {
  LemmingSprites sprites;
  bool christmas = false;
};

inline constexpr std::size_t kGroundSize = 1056;

std::string groundFileName(int set);
std::string pixelFileName(int set);
/// `special` counts from 1, as in a level.
std::string specialFileName(int special);

/// The unpacked sections of a VGAGR file.
struct SetPixels {
  Bytes terrain;
  Bytes objects;
};
SetPixels readSetPixels(ByteView file);
/// Throws an Error if the GROUND file is too short or does not fit the pixels.
GraphicSet readGraphicSet(ByteView ground, const SetPixels& pixels);
/// From the unpacked section of a VGASPEC file.
SpecialPicture readSpecialPicture(ByteView section);
/// From the first unpacked section of MAIN.DAT.
LemmingPictures readLemmings(ByteView section);

Palette levelPalette(const TerrainColours& terrain, bool christmas);

/// Whether a piece of the original set with this custom number, from 0 to 9, is a steel plate.
bool isSteelPlate(std::size_t customNumber, int piece);

}  // namespace lemmus::dos

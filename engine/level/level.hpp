#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "level/graphics.hpp"

namespace lemmus {

inline constexpr Size kDosLevelSize{1584, 160};
inline constexpr Size kLdsLevelSize{1600, 168};
inline constexpr Size kNewLevelSize{1280, 168};
/// In DOS, objects in later slots are only pictures.
inline constexpr int kDosActingSlots = 16;

// Palette entries with a meaning of their own.
inline constexpr std::uint8_t kDosBrickColour = 7;
inline constexpr std::uint8_t kDsBrickColour = 253;
inline constexpr std::uint8_t kMapLemmingColour = 254;
inline constexpr std::uint8_t kMapViewColour = 255;

enum class PieceKind : std::uint8_t { Shallow, Deep, Plain };

/// Which texel lies at a piece's top left corner, and the step for each pixel, in 256ths of a texel.
struct Mapping {
  int u0 = 0;
  int v0 = 0;
  int du = 256;
  int dv = 256;

  bool operator==(const Mapping&) const = default;
};

/// A piece of terrain. DOS pieces use only `texture`, `at`, `erase`, `behind` and `upsideDown`.
struct Piece {
  PieceKind kind = PieceKind::Shallow;
  int texture = 0;
  bool ownTexture = false;  ///< From `Level::ownTextures`.
  std::uint8_t colour = 0;  ///< Of a plain piece.
  Point at;
  std::optional<Size> size;  ///< Absent: that of the texture.

  bool erase = false;
  bool behind = false;     ///< Paints only where it is still empty. In DOS this overrides `erase`.
  bool onTerrain = false;  ///< Paints only where it is already solid. `behind` overrides it.
  /// These two mirror the painted rectangle, after the mapping.
  bool upsideDown = false;
  bool mirrored = false;
  bool swapAxes = false;
  Mapping mapping;
  /// From texel to palette index, with 16 or 256 entries. Empty: each texel is its own index.
  std::vector<std::uint8_t> colourMap;
  /// Bits of the record that the game ignores, kept so that saving loses nothing.
  std::uint32_t spareBits = 0;

  bool operator==(const Piece&) const = default;
};

struct Object {
  ObjectId id;
  /// DOS: its place among the record's 32, of which only the first 16 have an effect; the list is in this
  /// order. `ds`: the slot that pairs its picture with a palette in an `.lds` file.
  int slot = 0;
  Point at;             ///< Of water, the left end of its surface.
  bool behind = false;  ///< Drawn behind the terrain.

  // DOS only.
  bool onTerrain = false;
  bool upsideDown = false;
  std::uint32_t spareBits = 0;

  // `ds` only.
  Direction facing = Direction::Right;  ///< Of an entrance's lemmings.
  int length = 0;                       ///< Of water, in columns.
  Palette16 palette{};

  bool operator==(const Object&) const = default;
};

struct SteelArea {
  Rect box;
  // DOS only: its place among the record's 32, and the byte that the game ignores.
  int slot = 0;
  std::uint32_t spareBits = 0;

  bool operator==(const SteelArea&) const = default;
};

/// `ds` only: in DOS, one-way walls are objects.
struct OneWayArea {
  Rect box;
  std::optional<Direction> permits;  ///< Absent: it resists both ways.

  bool operator==(const OneWayArea&) const = default;
};

/// Which graphics a level asks for.
struct StyleName {
  // DOS.
  int set = 0;
  int special = 0;  ///< 0 for none.
  /// `ds`: the name of a texture archive or of a native style.
  std::string name;
  /// Where to look first: a game's id, or a folder or zip. Native files store it.
  std::string source;

  bool operator==(const StyleName&) const = default;
};

/// What a level's author decides, in every format.
struct LevelDesign {
  Rules rules = Rules::Ds;
  std::string title;  ///< UTF-8. A DOS title keeps its leading blanks.
  std::string advice;
  std::string rating;
  std::string music;  ///< Empty: the level's place decides.
  Size size = kNewLevelSize;
  int lemmings = 10;
  int needed = 1;
  int rate = 50;
  int minutes = 5;  ///< Under `ds`, 0 is no limit.
  SkillCounts skills;
  Point firstView;  ///< Its centre. In DOS that is (start x + 160, 80).
  bool superlemming = false;

  StyleName style;
  Palette palette{};             ///< DOS levels get it with their graphics.
  std::uint8_t arrowColour = 0;  ///< Of the one-way areas; 0 draws no arrows.
  TextureSet ownTextures;
  std::vector<Piece> pieces;  ///< In painting order.
  std::vector<Object> objects;
  std::vector<SteelArea> steel;
  std::vector<OneWayArea> oneWay;

  bool operator==(const LevelDesign&) const = default;
  bool isDos() const { return rules != Rules::Ds; }
  Rect bounds() const { return Rect::at({}, size); }
};

/// A design, with the pictures that it names.
struct Level : LevelDesign {
  Graphics graphics;
  /// The DOS record or `.lds` file that it was read from, if any. Writers keep its unused bytes.
  std::shared_ptr<const Bytes> record;

  /// Without its graphics, to be compared or stored.
  const LevelDesign& design() const { return *this; }

  /// Null if the graphics lack it; such a piece or object is left out.
  const Texture* textureOf(const Piece& piece) const;
  const ObjectArt* artOf(const Object& object) const;

  /// The rectangle that a piece paints, before clipping.
  Rect boxOf(const Piece& piece) const;
  /// The rectangle of an object's picture.
  Rect boxOf(const Object& object) const;
  /// Where an object acts. Empty for one that is only a picture.
  Rect zoneOf(const Object& object) const;
  /// Where an entrance's lemmings appear.
  Point releasePointOf(const Object& entrance) const;
};

inline bool isEntrance(const Object& object) {
  return object.id.kind == ObjectKind::Entrance || object.id == kDosEntrance;
}

/// Throws an Error that says why the level cannot be played, if it cannot.
void requirePlayable(const Level& level);

}  // namespace lemmus

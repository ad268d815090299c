#pragma once

#include <array>
#include <string>

#include "formats/byte_reader.hpp"
#include "formats/byte_writer.hpp"
#include "level/graphics.hpp"

// Where things lie in the files of Lemmings DS, and the fields that several of them share.
namespace lemmus::ds::layout {

inline constexpr std::uint32_t kVersion = 7;
inline constexpr std::string_view kValidation{"meow!v5\0", 8};
inline constexpr std::uint32_t kBundleVersion = 1;
inline constexpr std::string_view kBundleValidation{"lemmus!\0", 8};
/// Marks a custom object, and a texture that is the level's own.
inline constexpr std::uint32_t kTopBit = 0x8000'0000;

inline constexpr std::size_t kPreview = 16;
inline constexpr std::size_t kNumbers = 7792;
inline constexpr std::size_t kFirstView = 7824;
inline constexpr std::size_t kArrowColour = 16276;
inline constexpr std::size_t kFixedBytes = 16292;

struct TextField {
  std::size_t offset;
  std::size_t width;
};
inline constexpr TextField kTitle{7696, 32};
inline constexpr TextField kDescription{7728, 64};
inline constexpr TextField kRating{7808, 16};
inline constexpr TextField kArchiveName{16244, 32};

/// A count, and then `columns`: arrays of `limit` numbers each, one after the other.
struct Table {
  std::string_view what;
  int limit;
  std::size_t count;
  std::size_t columns;

  std::size_t cell(int column, int row) const { return columns + 4 * (column * limit + row); }
};
inline constexpr Table kSteel{"steel areas", 64, 13932, 13936};
inline constexpr Table kOneWay{"one-way areas", 64, 14960, 14964};

/// The objects of one kind. Those with one slot have no column that names it.
struct ObjectTable : Table {
  ObjectKind kind;
  std::string_view slotsAre;
  int slots;
  std::size_t references;
  std::size_t palettes;
};
inline constexpr std::array<ObjectTable, 6> kObjectTables{{
    {{"entrances", 16, 8352, 8392}, ObjectKind::Entrance, "kinds of entrance", 1, 8356, 8360},
    {{"exits", 16, 8584, 8624}, ObjectKind::Exit, "kinds of exit", 1, 8588, 8592},
    {{"traps", 64, 8752, 8820}, ObjectKind::Trap, "kinds of trap", 16, 8756, 9844},
    {{"hazards", 64, 10356, 10648}, ObjectKind::Hazard, "kinds of hazard", 8, 10360, 10392},
    {{"decorations", 64, 11672, 12612}, ObjectKind::Decoration, "kinds of decoration", 26, 11676, 11780},
    {{"strips of water", 16, 13636, 13676}, ObjectKind::Water, "kinds of water", 1, 13640, 13644},
}};

// The flags of a piece.
inline constexpr std::uint32_t kErase = 1;
inline constexpr std::uint32_t kMasked = 2;
inline constexpr std::uint32_t kWhereEmpty = 4;
inline constexpr std::uint32_t kSwapAxes = 8;

/// A signed number that is small enough to do sums with.
int readNumber(ByteReader& in);
/// Left, top, right and bottom.
Rect readCorners(ByteReader& in);
void writeCorners(ByteWriter& out, Rect box);

void readColours(ByteReader& in, std::span<Colour> colours);
void writeColours(ByteWriter& out, std::span<const Colour> colours);

/// The files hold Latin-1, and the level UTF-8.
std::string readText(ByteReader in, std::size_t width);
std::string toLatin1(std::string_view text);

/// A record that begins with its own size, without that field. `in` moves past it.
ByteReader readRecord(ByteReader& in);
/// Pads the record that began at `start` to a multiple of 4, and fills in its size.
void closeRecord(ByteWriter& out, std::size_t start);

Size readSides(ByteReader& in);
Bitmap readPixels(ByteReader& in, Size size, bool deep);
/// An empty picture is written as one empty pixel, because the files have no gaps in their lists.
void writeSides(ByteWriter& out, const Bitmap& picture);
void writePixels(ByteWriter& out, const Bitmap& picture, bool deep);

}  // namespace lemmus::ds::layout

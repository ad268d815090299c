#include <algorithm>
#include <cstring>

#include "base/limits.hpp"
#include "formats/ds/layout.hpp"
#include "formats/ds/level_file.hpp"

namespace lemmus::ds {
namespace {

constexpr std::size_t kSmallestPiece = 28;

void checkLevelHeader(ByteReader in) {
  if (!looksLikeLevel(in.at(0).bytes(in.size()))) throw Error("is not a Lemmings DS level");
  const std::size_t size = in.u32();
  if (in.u32() != layout::kVersion || asText(in.bytes(8)) != layout::kValidation) {
    throw Error("looks like a level of another version of Lemmings DS; only version 7 can be read");
  }
  if (size != in.size() || size < layout::kFixedBytes) {
    throw Error("is cut off or damaged: it has {} bytes and says that it has {}; get a new copy", in.size(),
                size);
  }
}

int readCount(const ByteReader& file, const layout::Table& table) {
  const std::uint32_t count = file.at(table.count).u32();
  if (count > static_cast<std::uint32_t>(table.limit)) {
    throw Error("has {} {}, and the limit is {}", count, table.what, table.limit);
  }
  return static_cast<int>(count);
}

int readCell(const ByteReader& file, const layout::Table& table, int column, int row) {
  ByteReader in = file.at(table.cell(column, row));
  return layout::readNumber(in);
}

void readFacts(const ByteReader& file, Level& level) {
  const auto text = [&](layout::TextField field) {
    return layout::readText(file.at(field.offset), field.width);
  };
  level.title = text(layout::kTitle);
  level.advice = text(layout::kDescription);
  level.rating = text(layout::kRating);
  level.style.name = text(layout::kArchiveName);
  if (level.style.name.find_first_of("/\\") != std::string::npos) {
    throw Error("names its texture archive with a path separator; the name must be a plain one");
  }

  ByteReader in = file.at(layout::kNumbers);
  for (int* number : {&level.lemmings, &level.needed, &level.rate, &level.minutes}) {
    const std::uint32_t value = in.u32();
    if (value > kMaxCoordinate) {
      throw Error("is damaged: the number at offset {} is {}; a level has at most {} lemmings",
                  in.position() - 4, value, kMaxLemmings);
    }
    *number = static_cast<int>(value);
  }
  in.seek(layout::kFirstView);
  level.firstView = {layout::readNumber(in), layout::readNumber(in)};
  for (int& count : level.skills.counts) count = in.u8();
  layout::readColours(in, level.palette);
  level.arrowColour = file.at(layout::kArrowColour).u8();
}

Object readPlacedObject(const ByteReader& file, const layout::ObjectTable& table, int row) {
  int column = 0;
  const auto number = [&] { return readCell(file, table, column++, row); };
  const auto word = [&] { return file.at(table.cell(column++, row)).u32(); };

  Object object;
  const std::uint32_t slot = table.slots > 1 ? word() : 0;
  if (slot >= static_cast<std::uint32_t>(table.slots)) {
    throw Error("one of its {} is in slot {}, and there are only {}", table.what, slot, table.slots);
  }
  object.slot = static_cast<int>(slot);
  const std::uint32_t reference = file.at(table.references + 4 * slot).u32();
  object.id = {table.kind, static_cast<int>(reference & ~layout::kTopBit), reference >= layout::kTopBit};
  ByteReader palette = file.at(table.palettes + 32 * slot);
  layout::readColours(palette, object.palette);

  object.at.x = number();
  if (table.kind == ObjectKind::Water) object.length = number() - object.at.x + 1;
  object.at.y = number();
  if (table.kind == ObjectKind::Entrance) object.facing = word() == 1 ? Direction::Right : Direction::Left;
  object.behind = table.kind == ObjectKind::Entrance || table.kind == ObjectKind::Exit || word() == 0;
  return object;
}

Rect readArea(const ByteReader& file, const layout::Table& table, int row) {
  return Rect::spanning(readCell(file, table, 0, row), readCell(file, table, 1, row),
                        readCell(file, table, 2, row), readCell(file, table, 3, row));
}

void readTables(const ByteReader& file, Level& level) {
  for (const layout::ObjectTable& table : layout::kObjectTables) {
    for (int row = 0, count = readCount(file, table); row < count; ++row) {
      level.objects.push_back(readPlacedObject(file, table, row));
    }
  }
  for (int row = 0, count = readCount(file, layout::kSteel); row < count; ++row) {
    level.steel.push_back({readArea(file, layout::kSteel, row)});
  }
  for (int row = 0, count = readCount(file, layout::kOneWay); row < count; ++row) {
    OneWayArea& area = level.oneWay.emplace_back(OneWayArea{readArea(file, layout::kOneWay, row)});
    const std::uint32_t direction = file.at(layout::kOneWay.cell(4, row)).u32();
    if (direction <= 1) area.permits = direction == 1 ? Direction::Right : Direction::Left;
  }
}

void readOwnTextures(ByteReader& in, std::uint32_t count, bool deep, std::vector<Texture>& textures) {
  for (; count > 0; --count) {
    ByteReader record = layout::readRecord(in);
    const Size size = layout::readSides(record);
    textures.push_back({.picture = layout::readPixels(record, size, deep)});
  }
}

bool isIdentity(ByteView colourMap) {
  static constexpr auto kIdentity = [] {
    std::array<std::uint8_t, 256> map{};
    for (std::size_t i = 0; i < map.size(); ++i) map[i] = static_cast<std::uint8_t>(i);
    return map;
  }();
  return std::memcmp(colourMap.data(), kIdentity.data(), colourMap.size()) == 0;
}

void readPiece(ByteReader& in, const TextureSet& own, Piece& piece) {
  const std::uint32_t type = in.u32();
  if (type > static_cast<std::uint32_t>(PieceKind::Plain)) {
    throw Error("has a piece of the unknown type {} at offset {}", type, in.position() - 4);
  }
  piece.kind = static_cast<PieceKind>(type);
  const std::uint32_t flags = in.u32();
  const bool masked = (flags & layout::kMasked) != 0;
  piece.erase = (flags & layout::kErase) != 0;
  piece.behind = masked && (flags & layout::kWhereEmpty) != 0;
  piece.onTerrain = masked && !piece.behind;
  piece.swapAxes = (flags & layout::kSwapAxes) != 0;
  piece.spareBits =
      flags & ~(layout::kErase | layout::kMasked | layout::kSwapAxes | (masked ? layout::kWhereEmpty : 0));
  const Rect box = layout::readCorners(in);
  piece.at = box.corner();
  piece.size = box.size();
  if (piece.kind == PieceKind::Plain) {
    piece.colour = static_cast<std::uint8_t>(in.u32());
    return;
  }

  piece.mapping = {in.s32(), in.s32(), in.s32(), in.s32()};
  const std::uint32_t texture = in.u32();
  piece.ownTexture = texture >= layout::kTopBit;
  piece.texture = static_cast<int>(texture & ~layout::kTopBit);
  const bool deep = piece.kind == PieceKind::Deep;
  if (piece.ownTexture && std::cmp_greater_equal(piece.texture, (deep ? own.deep : own.shallow).size())) {
    throw Error("has a piece with its own texture {}, which it does not hold", piece.texture);
  }
  const ByteView colourMap = in.bytes(deep ? 256 : 16);
  if (!isIdentity(colourMap)) piece.colourMap.assign(colourMap.begin(), colourMap.end());
}

}  // namespace

bool looksLikeLevel(ByteView file) { return asText(file).substr(0, 64).contains("meow"); }

std::string readTitle(ByteView file) {
  return layout::readText(ByteReader(file).at(layout::kTitle.offset), layout::kTitle.width);
}

Level readLevel(Bytes file) {
  Level level;
  level.size = kLdsLevelSize;
  level.record = std::make_shared<const Bytes>(std::move(file));
  ByteReader in(*level.record);
  checkLevelHeader(in);
  readFacts(in, level);
  readTables(in, level);

  in.seek(layout::kArrowColour + 4);
  const std::uint32_t shallow = in.u32();
  const std::uint32_t deep = in.u32();
  const std::uint32_t pieces = in.u32();
  readOwnTextures(in, shallow, false, level.ownTextures.shallow);
  readOwnTextures(in, deep, true, level.ownTextures.deep);
  if (pieces > in.remaining() / kSmallestPiece) {
    throw Error("is cut off or damaged: it has no room for its {} pieces; get a new copy", pieces);
  }
  level.pieces.resize(pieces);
  for (Piece& piece : level.pieces) readPiece(in, level.ownTextures, piece);
  return level;
}

}  // namespace lemmus::ds

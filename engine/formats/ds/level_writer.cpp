#include <algorithm>
#include <limits>

#include "formats/ds/layout.hpp"
#include "formats/ds/level_file.hpp"
#include "level/compose.hpp"

namespace lemmus::ds {
namespace {

constexpr Size kPreviewSize{240, 32};
constexpr std::size_t kTitleLength = 30;

/// What the objects in one slot share.
using Look = std::pair<ObjectId, Palette16>;

/// The place among `slots` for each of the objects. One keeps the slot that it came with if it can.
std::vector<int> assignSlots(std::span<const Object* const> objects,
                             std::vector<std::optional<Look>>& slots) {
  std::vector<Look> wanted;
  for (const Object* object : objects) {
    const Look look{object->id, object->palette};
    if (!std::ranges::contains(wanted, look)) wanted.push_back(look);
  }
  const auto inRange = [&](int slot) { return static_cast<std::size_t>(slot) < slots.size(); };
  const auto place = [&](const Look& look) { return std::ranges::find(slots, std::optional(look)); };
  // A look may fill several slots only while every other look still finds one.
  std::size_t spare = slots.size() - wanted.size();
  for (const Object* object : objects) {
    if (!inRange(object->slot) || slots[object->slot]) continue;
    const Look look{object->id, object->palette};
    if (place(look) != slots.end()) {
      if (spare == 0) continue;
      --spare;
    }
    slots[object->slot] = look;
  }
  std::vector<int> places;
  for (const Object* object : objects) {
    const Look look{object->id, object->palette};
    if (place(look) == slots.end()) *std::ranges::find(slots, std::optional<Look>()) = look;
    const bool kept = inRange(object->slot) && slots[object->slot] == look;
    places.push_back(kept ? object->slot : static_cast<int>(place(look) - slots.begin()));
  }
  return places;
}

std::vector<const Object*> objectsOfKind(const LevelDesign& level, ObjectKind kind) {
  std::vector<const Object*> objects;
  for (const Object& object : level.objects) {
    if (object.id.kind == kind) objects.push_back(&object);
  }
  return objects;
}

void writeObjects(ByteWriter& out, const Level& level, const layout::ObjectTable& table) {
  const std::vector<const Object*> objects = objectsOfKind(level, table.kind);
  std::vector<std::optional<Look>> slots(table.slots);
  const std::vector<int> places = assignSlots(objects, slots);
  out.seek(table.count).u32(std::ssize(objects));
  for (int row = 0; row < std::ssize(objects); ++row) {
    const Object& object = *objects[row];
    out.seek(table.references + 4 * places[row])
        .u32(object.id.number | (object.id.custom ? layout::kTopBit : 0));
    layout::writeColours(out.seek(table.palettes + 32 * places[row]), object.palette);

    int column = 0;
    const auto put = [&](int value) { out.seek(table.cell(column++, row)).s32(value); };
    if (table.slots > 1) put(places[row]);
    put(object.at.x);
    if (table.kind == ObjectKind::Water) put(object.at.x + object.length - 1);
    put(object.at.y);
    if (table.kind == ObjectKind::Entrance) {
      put(object.facing == Direction::Right ? 1 : 0);
    } else if (table.kind != ObjectKind::Exit) {
      put(object.behind ? 0 : 1);
    }
  }
}

template <typename Area>
void writeAreas(ByteWriter& out, const std::vector<Area>& areas, const layout::Table& table) {
  out.seek(table.count).u32(std::ssize(areas));
  for (int row = 0; row < std::ssize(areas); ++row) {
    const Rect box = areas[row].box;
    int column = 0;
    for (const int side : {box.x, box.y, box.endX() - 1, box.endY() - 1})
      out.seek(table.cell(column++, row)).s32(side);
    if constexpr (std::is_same_v<Area, OneWayArea>) {
      const auto permits = areas[row].permits;
      out.seek(table.cell(column, row)).u32(!permits ? 2 : permits == Direction::Right ? 1 : 0);
    }
  }
}

void writeText(ByteWriter& out, layout::TextField field, const std::string& text, std::size_t length) {
  // Real files have old text behind the zero byte.
  if (layout::readText(ByteReader(out.view()).at(field.offset), field.width) == text) return;
  out.seek(field.offset).text(layout::toLatin1(text).substr(0, length), field.width);
}

void writeFacts(ByteWriter& out, const Level& level) {
  writeText(out, layout::kTitle, level.title, kTitleLength);
  writeText(out, layout::kDescription, level.advice, layout::kDescription.width - 1);
  writeText(out, layout::kRating, level.rating, layout::kRating.width - 1);
  writeText(out, layout::kArchiveName, level.style.name, layout::kArchiveName.width - 1);
  out.seek(layout::kNumbers);
  for (const int number : {level.lemmings, level.needed, level.rate, level.minutes}) out.u32(number);
  out.seek(layout::kFirstView).s32(level.firstView.x);
  out.s32(level.firstView.y);
  for (const int count : level.skills.counts) out.u8(count);
  layout::writeColours(out, level.palette);
  out.seek(layout::kArrowColour).u32(level.arrowColour);
}

/// In upright strips of 8 x 32, as the sprites of the overview map want it.
void writePreview(ByteWriter& out, const Bitmap& terrain) {
  out.seek(layout::kPreview);
  for (int strip = 0; strip < kPreviewSize.width; strip += 8) {
    for (int y = 0; y < kPreviewSize.height; ++y) {
      for (int x = strip; x < strip + 8; ++x) out.u8(terrain.at(x * 13653 / 2048, y * 21 / 4));
    }
  }
}

/// Makes one axis of a mapping run the other way over `extent` pixels of a texture with this `side`.
void reverseAxis(int& origin, int& step, int extent, int side) {
  std::int64_t last = origin + std::int64_t{extent - 1} * step;
  if (!std::in_range<int>(last)) last = floorMod<std::int64_t>(last, 256 * side);
  origin = static_cast<int>(last);
  step = static_cast<int>(-std::int64_t{step});
}

/// The file has no flags for mirroring: the mapping has to do it.
Mapping storedMapping(const Level& level, const Piece& piece) {
  const Texture* texture = level.textureOf(piece);
  const Size sides = texture ? texture->picture.size() : Size{1, 1};
  const Size box = level.boxOf(piece).size();
  const bool swap = piece.swapAxes;
  Mapping m = piece.mapping;
  if (swap ? piece.upsideDown : piece.mirrored)
    reverseAxis(m.u0, m.du, swap ? box.height : box.width, sides.width);
  if (swap ? piece.mirrored : piece.upsideDown)
    reverseAxis(m.v0, m.dv, swap ? box.width : box.height, sides.height);
  return m;
}

void writePiece(ByteWriter& out, const Level& level, const Piece& piece) {
  std::uint32_t flags = piece.spareBits & ~(layout::kErase | layout::kMasked | layout::kSwapAxes);
  if (piece.behind || piece.onTerrain) flags = (flags & ~layout::kWhereEmpty) | layout::kMasked;
  if (piece.behind) flags |= layout::kWhereEmpty;
  if (piece.erase) flags |= layout::kErase;
  if (piece.swapAxes) flags |= layout::kSwapAxes;
  out.u32(static_cast<int>(piece.kind));
  out.u32(flags);
  layout::writeCorners(out, level.boxOf(piece));
  if (piece.kind == PieceKind::Plain) return out.u32(piece.colour);

  const Mapping m = storedMapping(level, piece);
  for (const int number : {m.u0, m.v0, m.du, m.dv}) out.s32(number);
  out.u32(piece.texture | (piece.ownTexture ? layout::kTopBit : 0));
  for (int texel = 0; texel < (piece.kind == PieceKind::Deep ? 256 : 16); ++texel) {
    out.u8(texel < std::ssize(piece.colourMap) ? piece.colourMap[texel] : texel);
  }
}

void writeTerrain(ByteWriter& out, const Level& level) {
  out.seek(layout::kArrowColour + 4).u32(std::ssize(level.ownTextures.shallow));
  out.u32(std::ssize(level.ownTextures.deep));
  out.u32(std::ssize(level.pieces));
  for (const bool deep : {false, true}) {
    for (const Texture& texture : deep ? level.ownTextures.deep : level.ownTextures.shallow) {
      const std::size_t start = out.position();
      out.u32(0);
      layout::writeSides(out, texture.picture);
      layout::writePixels(out, texture.picture, deep);
      layout::closeRecord(out, start);
    }
  }
  for (const Piece& piece : level.pieces) writePiece(out, level, piece);
}

bool sameAsRecord(const Level& level) {
  LevelDesign recorded = readLevel(*level.record).design();
  recorded.style.source = level.style.source;
  recorded.music = level.music;
  return recorded == level.design();
}

}  // namespace

std::vector<Quota> quotasOf(const LevelDesign& level) {
  std::vector<Quota> quotas;
  for (const layout::ObjectTable& table : layout::kObjectTables) {
    const std::vector<const Object*> objects = objectsOfKind(level, table.kind);
    std::vector<Look> looks;
    for (const Object* object : objects) {
      const Look look{object->id, object->palette};
      if (!std::ranges::contains(looks, look)) looks.push_back(look);
    }
    quotas.push_back({table.what, static_cast<int>(objects.size()), table.limit});
    quotas.push_back({table.slotsAre, static_cast<int>(looks.size()), table.slots});
  }
  quotas.push_back({layout::kSteel.what, static_cast<int>(level.steel.size()), layout::kSteel.limit});
  quotas.push_back({layout::kOneWay.what, static_cast<int>(level.oneWay.size()), layout::kOneWay.limit});
  return quotas;
}

std::vector<std::string> obstaclesToWriting(const LevelDesign& level) {
  std::vector<std::string> obstacles;
  for (const Quota& quota : quotasOf(level)) {
    if (quota.used <= quota.limit) continue;
    obstacles.push_back(fmt::format("the level has {} {}, and a Lemmings DS level holds at most {}",
                                    quota.used, quota.what, quota.limit));
  }
  if (std::ranges::any_of(level.skills.counts,
                          [](int count) { return !std::in_range<std::uint8_t>(count); })) {
    obstacles.emplace_back("a Lemmings DS level holds skill counts from 0 to 255");
  }
  if (std::min({level.lemmings, level.needed, level.rate, level.minutes}) < 0) {
    obstacles.emplace_back("a Lemmings DS level holds no negative count, rate or time");
  }
  return obstacles;
}

std::vector<std::string> lossesInWriting(const LevelDesign& level) {
  std::vector<std::string> losses;
  const auto check = [&](std::string_view what, const std::string& text, std::size_t length) {
    const std::string stored = layout::toLatin1(text);
    if (stored.size() > length) losses.push_back(fmt::format("the {} is cut to {} characters", what, length));
    if (std::ranges::count(stored, '?') != std::ranges::count(text, '?')) {
      losses.push_back(fmt::format("characters of the {} that Latin-1 lacks become question marks", what));
    }
  };
  check("title", level.title, kTitleLength);
  check("advice", level.advice, layout::kDescription.width - 1);
  check("rating", level.rating, layout::kRating.width - 1);
  if (!level.music.empty()) losses.emplace_back("the choice of music is lost");
  return losses;
}

Bytes writeLevel(const Level& level) {
  if (level.isDos() || level.size != kLdsLevelSize) {
    throw Error("an .lds file holds only a level of 1600 x 168 under the rules of Lemmings DS");
  }
  const bool hasRecord = level.record && level.record->size() >= layout::kFixedBytes;
  if (hasRecord && sameAsRecord(level)) return *level.record;
  if (const auto obstacles = obstaclesToWriting(level); !obstacles.empty())
    throw Error("{}", obstacles.front());

  Bytes fixed(layout::kFixedBytes);
  if (hasRecord) std::copy_n(level.record->begin(), fixed.size(), fixed.begin());
  ByteWriter out(std::move(fixed));
  out.seek(4).u32(layout::kVersion);
  out.bytes(asBytes(layout::kValidation));
  writePreview(out, composeTerrain(level));
  writeFacts(out, level);
  for (const layout::ObjectTable& table : layout::kObjectTables) writeObjects(out, level, table);
  writeAreas(out, level.steel, layout::kSteel);
  writeAreas(out, level.oneWay, layout::kOneWay);
  writeTerrain(out, level);
  layout::closeRecord(out, 0);
  return out.take();
}

}  // namespace lemmus::ds

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "formats/ds/conversion.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"

namespace lemmus::ds {
namespace {

/// Leaves room in the field of 32 for an underscore, eight digits and the zero byte.
constexpr std::size_t kArchiveStemLength = 22;
constexpr std::size_t kArchiveNameLength = 31;

void pad(Level& level, Losses& losses) {
  const Size old = level.size;
  if (old == kLdsLevelSize) return;
  if (old.width > kLdsLevelSize.width || old.height > kLdsLevelSize.height) {
    throw Error("the level is {} x {}, and a Lemmings DS level holds at most 1600 x 168; keep it as .toml",
                old.width, old.height);
  }
  losses.push_back(fmt::format("the level is padded from {} x {} to 1600 x 168, so its fatal edges move",
                               old.width, old.height));
  level.size = kLdsLevelSize;
  // Terrain that the old edges cut off must not appear.
  for (const Rect padding : {Rect{old.width, 0, level.size.width - old.width, level.size.height},
                             Rect{0, old.height, old.width, level.size.height - old.height}}) {
    const auto reaches = [&](const Piece& piece) { return !level.boxOf(piece).clipped(padding).empty(); };
    if (std::ranges::none_of(level.pieces, reaches)) continue;
    level.pieces.push_back({.kind = PieceKind::Plain,
                            .colour = 1,
                            .at = padding.corner(),
                            .size = padding.size(),
                            .erase = true});
  }
}

void dropWhatHasNoPicture(Level& level, Losses& losses) {
  const auto pieces = std::erase_if(level.pieces, [&](const Piece& piece) {
    return piece.kind != PieceKind::Plain && !level.textureOf(piece);
  });
  const auto objects =
      std::erase_if(level.objects, [&](const Object& object) { return !level.artOf(object); });
  if (pieces + objects > 0) {
    losses.push_back(
        fmt::format("{} pieces and {} objects that have no picture are dropped", pieces, objects));
  }
}

/// A native style keeps all its textures in one list. Those with texels above 15 need the other depth.
void sortByDepth(TextureSet& textures, bool own, std::vector<Piece>& pieces) {
  std::map<int, int> moved;
  for (std::size_t i = 0; i < textures.shallow.size(); ++i) {
    if (std::ranges::all_of(textures.shallow[i].picture.pixels, [](int texel) { return texel < 16; }))
      continue;
    moved[static_cast<int>(i)] = static_cast<int>(textures.deep.size());
    textures.deep.push_back(std::exchange(textures.shallow[i], {}));
  }
  for (Piece& piece : pieces) {
    if (piece.kind != PieceKind::Shallow || piece.ownTexture != own || !moved.contains(piece.texture))
      continue;
    piece.kind = PieceKind::Deep;
    piece.texture = moved[piece.texture];
  }
}

/// The file has one picture and one palette for all entrances, for all exits and for all water.
void unify(Level& level, ObjectKind kind, std::string_view plural, Losses& losses) {
  const Object* first = nullptr;
  bool changed = false;
  for (Object& object : level.objects) {
    if (object.id.kind != kind) continue;
    if (!first) first = &object;
    changed |= object.id != first->id || object.palette != first->palette;
    object.id = first->id;
    object.palette = first->palette;
  }
  if (changed) losses.push_back(fmt::format("all {} now look and act like the first", plural));
}

std::string plainName(std::string_view name, std::size_t length) {
  std::string plain(name.substr(0, length));
  const auto odd = [](char c) { return c < ' ' || c > '~' || std::string_view(R"(/\:*?"<>|)").contains(c); };
  std::ranges::replace_if(plain, odd, '_');
  return plain;
}

GraphicsFile archiveFor(Level& level, Destination destination) {
  TextureSet textures = level.graphics.textures ? *level.graphics.textures : TextureSet{};
  sortByDepth(textures, false, level.pieces);
  Bytes content = writeArchive(textures, level.palette);
  level.graphics.textures = std::make_shared<TextureSet>(std::move(textures));

  std::string& name = level.style.name;
  if (destination == Destination::Bundle) {
    name = plainName(name, kArchiveNameLength);
  } else if (const std::string mark = fmt::format("_{:08x}", checksum(content)); !name.ends_with(mark)) {
    name = plainName(name, kArchiveStemLength) + mark;
  }
  return {archivePaths(name).front(), std::move(content)};
}

std::vector<GraphicsFile> objectsFor(Level& level, Destination destination) {
  std::vector<GraphicsFile> files;
  std::map<ObjectId, ObjectId> renamed;
  decltype(level.graphics.objects) arts;
  for (const ObjectId old : objectsUsed(level)) {
    const std::shared_ptr<const ObjectArt>& art = level.graphics.objects.at(old);
    Bytes content = writeObject(*art, old.kind);
    ObjectId id = old;
    if (destination == Destination::LevelSet) id = {old.kind, static_cast<int>(checksum(content) >> 2), true};
    renamed[old] = id;
    if (arts.emplace(id, art).second) files.push_back({objectPath(id), std::move(content)});
  }
  for (Object& object : level.objects) object.id = renamed[object.id];
  level.graphics.objects = std::move(arts);
  return files;
}

}  // namespace

LevelFiles makeSelfContained(const Level& source, Destination destination, Losses& losses) {
  Level level = source.isDos() ? fromDos(source, losses) : source;
  dropWhatHasNoPicture(level, losses);
  pad(level, losses);
  unify(level, ObjectKind::Entrance, "entrances", losses);
  unify(level, ObjectKind::Exit, "exits", losses);
  unify(level, ObjectKind::Water, "strips of water", losses);
  sortByDepth(level.ownTextures, true, level.pieces);

  LevelFiles files;
  files.graphics = objectsFor(level, destination);
  // Lemmings DS itself wants the archive even if no piece uses it.
  files.graphics.insert(files.graphics.begin(), archiveFor(level, destination));
  files.level = writeLevel(level);
  std::ranges::move(lossesInWriting(level), std::back_inserter(losses));
  return files;
}

}  // namespace lemmus::ds

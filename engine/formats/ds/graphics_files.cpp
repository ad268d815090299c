#include "formats/ds/graphics_files.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/ds/layout.hpp"

namespace lemmus::ds {
namespace {

constexpr std::uint32_t kArchiveVersion = 5;
constexpr std::size_t kNameWidth = 16;
constexpr int kFramesOfEntrance = 10;
constexpr std::uint32_t kCatchesWalkers = 1;
constexpr std::uint32_t kCatchesFallers = 2;

/// In the order of `ObjectKind`.
constexpr std::array<std::string_view, 6> kKindNames{"entrance", "exit",          "trap",
                                                     "hazard",   "uninteractive", "water"};

void checkStatedSize(ByteReader& in, std::string_view what) {
  if (in.size() < 4 || in.u32() != in.size()) {
    throw Error("is not a Lemmings DS {}, or is cut off: it misstates its size; get a new copy", what);
  }
}

/// Records are found by their offsets, so a small file could name one picture without end.
void charge(std::size_t& pixels, const Bitmap& picture) {
  pixels += picture.pixels.size();
  if (pixels > 2 * kMaxFileBytes) throw Error("is damaged: its pictures are far larger than the file");
}

ByteReader nextRecord(ByteReader& offsets) {
  ByteReader in = offsets.at(offsets.u32());
  return layout::readRecord(in);
}

/// Notes in the table of offsets that a record begins here, and leaves room for its size.
std::size_t openRecord(ByteWriter& out, std::size_t& entry) {
  const std::size_t start = out.position();
  out.seek(std::exchange(entry, entry + 4)).u32(static_cast<std::int64_t>(start));
  out.seek(start).u32(0);
  return start;
}

void writeName(ByteWriter& out, std::string_view name) {
  out.text(layout::toLatin1(name).substr(0, kNameWidth - 1), kNameWidth);
}

std::string readName(ByteReader& in) {
  return layout::readText(ByteReader(in.bytes(kNameWidth)), kNameWidth);
}

void checkFrames(const ObjectArt& art, int frames, ObjectKind kind) {
  if (kind == ObjectKind::Entrance && frames < kFramesOfEntrance) {
    throw Error("is an entrance with {} frames, and one needs {}", frames, kFramesOfEntrance);
  }
  if (kind != ObjectKind::Entrance && art.idleFrames < 1) throw Error("is an object with no idle frame");
  if (art.idleFrames < 0 || art.actionFrames < 0 || art.idleFrames + art.actionFrames > frames) {
    throw Error("has {} idle and {} action frames, but only {} in all", art.idleFrames, art.actionFrames,
                frames);
  }
}

}  // namespace

TextureSet readArchive(ByteView file, Palette* palette) {
  ByteReader in(file);
  checkStatedSize(in, "texture archive");
  in.skip(4);
  const std::array counts{in.u32(), in.u32()};
  Palette colours;
  layout::readColours(in, colours);
  if (palette) *palette = colours;

  TextureSet textures;
  std::size_t pixels = 0;
  for (const bool deep : {false, true}) {
    if (counts[deep] > file.size() / 32)
      throw Error("is damaged: it has no room for {} textures", counts[deep]);
    for (std::uint32_t left = counts[deep]; left > 0; --left) {
      ByteReader record = nextRecord(in);
      const Size size = layout::readSides(record);
      record.skip(4);
      Texture& texture = (deep ? textures.deep : textures.shallow).emplace_back();
      texture.name = readName(record);
      texture.picture = layout::readPixels(record, size, deep);
      charge(pixels, texture.picture);
    }
  }
  return textures;
}

Bytes writeArchive(const TextureSet& textures, const Palette& palette) {
  ByteWriter out;
  out.seek(4).u32(kArchiveVersion);
  out.u32(std::ssize(textures.shallow));
  out.u32(std::ssize(textures.deep));
  layout::writeColours(out, palette);
  std::size_t entry = out.position();
  out.skip(4 * (textures.shallow.size() + textures.deep.size()));
  for (const bool deep : {false, true}) {
    for (const Texture& texture : deep ? textures.deep : textures.shallow) {
      const std::size_t start = openRecord(out, entry);
      layout::writeSides(out, texture.picture);
      out.u32(deep ? 1 : 0);
      writeName(out, texture.name);
      layout::writePixels(out, texture.picture, deep);
      layout::closeRecord(out, start);
    }
  }
  layout::closeRecord(out, 0);
  return out.take();
}

ObjectArt readObject(ByteView file, ObjectKind kind) {
  ByteReader in(file);
  checkStatedSize(in, "object");
  if (const std::uint32_t version = in.u32(); version != layout::kVersion) {
    throw Error("is an object of version {} of Lemmings DS; only version 7 can be read", version);
  }
  in.skip(4);
  ObjectArt art;
  art.size = layout::readSides(in);
  const int frames = layout::readNumber(in);
  art.idleFrames = layout::readNumber(in);
  art.actionFrames = layout::readNumber(in);
  checkFrames(art, frames, kind);
  art.startFrame = std::clamp(in.s32(), 0, frames - 1);
  art.handle = {layout::readNumber(in), layout::readNumber(in)};
  art.zone = layout::readCorners(in);
  const std::uint32_t flags = in.u32();
  art.catchesWalkers = (flags & kCatchesWalkers) != 0;
  art.catchesFallers = (flags & kCatchesFallers) != 0;
  art.name = readName(in);
  layout::readColours(in, art.palette);

  std::size_t pixels = 0;
  Tick length = 0;
  for (int i = 0; i < frames; ++i) {
    ByteReader record = nextRecord(in);
    ObjectFrame& frame = art.frames.emplace_back();
    frame.duration = layout::readNumber(record);
    length += frame.duration;
    if (frame.duration < 0 || length > kMaxTicks) throw Error("is damaged: its frames last for ever");
    frame.picture = layout::readPixels(record, art.size, true);
    charge(pixels, frame.picture);
  }
  return art;
}

Bytes writeObject(const ObjectArt& art, ObjectKind kind) {
  const int frames = static_cast<int>(art.frames.size());
  checkFrames(art, frames, kind);
  // The file's numbers for these two are the other way round.
  const int storedKind = static_cast<int>(kind) ^ (kind <= ObjectKind::Exit ? 1 : 0);
  ByteWriter out;
  out.seek(4).u32(layout::kVersion);
  for (const int number : {storedKind, art.size.width, art.size.height, frames, art.idleFrames,
                           art.actionFrames, art.startFrame, art.handle.x, art.handle.y}) {
    out.s32(number);
  }
  layout::writeCorners(out, art.zone);
  out.u32((art.catchesWalkers ? kCatchesWalkers : 0) | (art.catchesFallers ? kCatchesFallers : 0));
  writeName(out, art.name);
  layout::writeColours(out, art.palette);
  std::size_t entry = out.position();
  out.skip(4 * art.frames.size());
  for (const ObjectFrame& frame : art.frames) {
    const std::size_t start = openRecord(out, entry);
    out.u32(frame.duration);
    layout::writePixels(out, frame.picture, true);
    layout::closeRecord(out, start);
  }
  layout::closeRecord(out, 0);
  return out.take();
}

std::array<std::string, 2> archivePaths(std::string_view name) {
  return {fmt::format("{}/{}.LTA", kCustomArchives, name), fmt::format("{}/{}.LTA", kStandardArchives, name)};
}

std::string objectPath(ObjectId id) {
  return fmt::format("{}/{}_{}.lgo", id.custom ? kCustomObjects : kStandardObjects,
                     kKindNames.at(static_cast<std::size_t>(id.kind)), id.number);
}

std::optional<ObjectId> objectOfFile(std::string_view fileName, bool custom) {
  const std::vector<std::string_view> parts = split(fileName, '_');
  if (parts.size() != 2) return std::nullopt;
  const auto kind = indexOfName(kKindNames, parts[0]);
  const auto number = parseInt(parts[1].substr(0, parts[1].find('.')));
  if (!kind || !number || *number < 0 || !sameIgnoringCase(parts[1], fmt::format("{}.lgo", *number)))
    return std::nullopt;
  return ObjectId{static_cast<ObjectKind>(*kind), *number, custom};
}

bool usesArchive(const LevelDesign& level) {
  return std::ranges::any_of(
      level.pieces, [](const Piece& piece) { return piece.kind != PieceKind::Plain && !piece.ownTexture; });
}

std::vector<ObjectId> objectsUsed(const LevelDesign& level) {
  std::vector<ObjectId> ids;
  for (const Object& object : level.objects) {
    if (!std::ranges::contains(ids, object.id)) ids.push_back(object.id);
  }
  return ids;
}

void checkGraphics(const Level& level) {
  for (const Piece& piece : level.pieces) {
    if (piece.kind == PieceKind::Plain || level.textureOf(piece)) continue;
    if (!level.graphics.textures)
      throw Error("needs the texture archive {}.LTA", printable(level.style.name));
    throw Error("has a piece with texture {}, which the archive {}.LTA does not hold", piece.texture,
                printable(level.style.name));
  }
  for (const Object& object : level.objects) {
    if (!level.artOf(object)) throw Error("needs the object {}", objectPath(object.id));
  }
}

}  // namespace lemmus::ds

#include "formats/dos/graphics.hpp"

#include <bit>
#include <cstring>

#include "base/limits.hpp"
#include "formats/byte_reader.hpp"
#include "formats/dos/dat.hpp"
#include "level/level.hpp"

namespace lemmus::dos {
namespace {

constexpr int kObjectEntries = 16;
constexpr int kTerrainEntries = 64;
constexpr std::size_t kTerrainColoursAt = 0x3D8;
constexpr int kFirstTerrainColour = 8;
constexpr int kColourPlanes = 4;
constexpr int kTriggerCell = 4;
/// LemmixPlayer sets this in the flags of object 0 if offsets have an upper half.
constexpr int kWideOffsets = 0x2000;

/// For each byte of a plane, its eight pixels as bytes of 0 or 1.
constexpr auto kSpreadBits = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    std::array<std::uint8_t, 8> pixels{};
    for (int i = 0; i < 8; ++i) pixels[i] = byte >> (7 - i) & 1;
    table[byte] = std::bit_cast<std::uint64_t>(pixels);
  }
  return table;
}();

Bitmap readPlanes(ByteReader& reader, Size size, int planes) {
  if (size.width % 8 != 0) throw Error("has a picture whose width is no multiple of 8; get a new copy");
  Bitmap picture(size);
  const std::size_t planeSize = picture.pixels.size() / 8;
  const ByteView bytes = reader.bytes(planes * planeSize);
  std::uint8_t* const out = picture.pixels.data();
  for (std::size_t i = 0; i < planeSize; ++i) {
    std::uint64_t eight = 0;
    for (int plane = 0; plane < planes; ++plane) eight |= kSpreadBits[bytes[plane * planeSize + i]] << plane;
    std::memcpy(out + 8 * i, &eight, sizeof eight);
  }
  return picture;
}

Bitmap planesAt(ByteView section, std::size_t offset, Size size, int planes) {
  ByteReader reader = ByteReader(section).at(offset);
  return readPlanes(reader, size, planes);
}

constexpr Colour vga(int red, int green, int blue) {
  return Colour::rgb(red / 2 & 31, green / 2 & 31, blue / 2 & 31);
}

TerrainColours readColours(ByteReader& reader) {
  TerrainColours colours;
  for (Colour& colour : colours) {
    const ByteView parts = reader.bytes(3);
    colour = vga(parts[0], parts[1], parts[2]);
  }
  return colours;
}

Texture readTerrainEntry(ByteReader& entry, ByteView pixels, int number) {
  const Size size{entry.u8(), entry.u8()};
  const std::size_t picture = entry.u16();
  const std::size_t mask = entry.u16();
  entry.skip(2);
  if (size.width == 0) return {};

  Texture texture{.name = fmt::format("piece {}", number),
                  .picture = planesAt(pixels, picture, size, kColourPlanes),
                  .cover = planesAt(pixels, mask, size, 1)};
  std::ranges::transform(texture.picture.pixels, texture.cover.pixels, texture.picture.pixels.begin(),
                         [](std::uint8_t colour, std::uint8_t covered) -> std::uint8_t {
                           return covered != 0 && colour >= kFirstTerrainColour ? colour : 0;
                         });
  const auto agree = [](std::uint8_t colour, std::uint8_t covered) {
    return (colour != 0) == (covered != 0);
  };
  if (std::ranges::equal(texture.picture.pixels, texture.cover.pixels, agree)) texture.cover = {};
  return texture;
}

struct ObjectEntry {
  ObjectArt art;
  int flags = 0;
  int frames = 0;
  std::size_t frameStep = 0;
  std::size_t maskOffset = 0;
  std::size_t offset = 0;
  std::size_t upperOffset = 0;
};

ObjectEntry readObjectEntry(ByteReader& reader) {
  ObjectEntry entry;
  ObjectArt& art = entry.art;
  entry.flags = reader.u16();
  art.animation = static_cast<Animation>(entry.flags & 3);
  art.startFrame = reader.u8();
  entry.frames = reader.u8();
  if (art.startFrame >= entry.frames) art.startFrame = 0;
  art.size = {reader.u8(), reader.u8()};
  entry.frameStep = reader.u16();
  entry.maskOffset = reader.u16();
  entry.upperOffset = std::size_t{reader.u16()} << 16;
  reader.skip(2);
  art.zone = {kTriggerCell * reader.s16(), kTriggerCell * (reader.s16() - 1), kTriggerCell * reader.u8(),
              kTriggerCell * reader.u8()};
  const auto effect = static_cast<Effect>(reader.u8());
  art.effect = effect <= Effect::BlockerBody ? effect : Effect::None;
  entry.offset = reader.u16();
  reader.skip(4);
  art.trapSound = reader.u8();
  return entry;
}

std::string_view nameOfObject(const ObjectArt& art, int number) {
  constexpr std::array<std::string_view, 11> kByEffect{"decoration",    "exit",  "push left", "push right",
                                                       "trap",          "water", "fire",      "one-way left",
                                                       "one-way right", "steel", "blocker"};
  return number == kDosEntrance.number ? "entrance" : kByEffect[static_cast<std::size_t>(art.effect)];
}

ObjectFrame readObjectFrame(const ObjectEntry& entry, ByteView pixels, std::size_t offset) {
  Bitmap picture = planesAt(pixels, offset, entry.art.size, kColourPlanes);
  const Bitmap mask = planesAt(pixels, offset + entry.maskOffset, entry.art.size, 1);
  std::ranges::transform(picture.pixels, mask.pixels, picture.pixels.begin(),
                         [](std::uint8_t colour, std::uint8_t covered) -> std::uint8_t {
                           return covered == 0 ? 0 : colour == 0 ? 16 : colour;
                         });
  return {std::move(picture)};
}

void readObjectTable(ByteReader& reader, ByteView pixels, Graphics& graphics) {
  bool wideOffsets = false;
  std::size_t area = 0;
  for (int number = 0; number < kObjectEntries; ++number) {
    ObjectEntry entry = readObjectEntry(reader);
    ObjectArt& art = entry.art;
    if (number == 0) wideOffsets = (entry.flags & kWideOffsets) != 0;
    if (art.size.width == 0) continue;
    // Frames may overlap, so a small file can describe a huge set.
    area += static_cast<std::size_t>(entry.frames) * art.size.width * art.size.height;
    if (area > kMaxFileBytes) throw Error("its objects are over the limit of {} MiB", kMaxFileBytes >> 20);

    const std::size_t first = entry.offset + (wideOffsets ? entry.upperOffset : 0);
    for (int frame = 0; frame < entry.frames; ++frame) {
      art.frames.push_back(readObjectFrame(entry, pixels, first + frame * entry.frameStep));
    }
    if (art.frames.empty()) art.frames.push_back({Bitmap(art.size)});
    art.name = nameOfObject(art, number);
    graphics.objects[{ObjectKind::Numbered, number}] = std::make_shared<const ObjectArt>(std::move(art));
  }
}

struct OriginalSet {
  std::uint32_t terrainChecksum;
  std::string_view name;
  std::uint64_t steelPieces;
};

template <typename... Numbers>
constexpr std::uint64_t pieceMask(Numbers... numbers) {
  return (0 | ... | (std::uint64_t{1} << numbers));
}

/// In the order of their custom numbers.
constexpr std::array<OriginalSet, 10> kOriginalSets{{
    {0x59d99b87, "dirt", pieceMask(23, 24, 25, 26)},
    {0x787eced7, "fire", pieceMask(12, 13, 14, 15)},
    {0x1201091d, "marble", pieceMask(5, 57, 58, 59)},
    {0x71dbed2d, "pillar", pieceMask(27, 48, 49, 50)},
    {0xe2fcb5e2, "crystal", pieceMask(31, 32, 33, 34)},
    {0x6e12acdc, "brick", pieceMask(51, 52, 53, 54)},
    {0x1d56f282, "rock", pieceMask(56, 57, 58, 59)},
    {0x6e4c8744, "snow", pieceMask(29, 30, 31, 32)},
    {0x5c9d23cf, "bubble", pieceMask()},
    {0x8e402f0d, "Christmas", pieceMask(29)},
}};

Bytes readStrip(ByteReader& reader, std::size_t size) {
  constexpr int kEndOfStrip = 128;
  Bytes strip;
  for (int control = reader.u8(); control != kEndOfStrip && strip.size() <= size; control = reader.u8()) {
    if (control < kEndOfStrip) {
      const ByteView run = reader.bytes(control + 1);
      strip.insert(strip.end(), run.begin(), run.end());
    } else {
      strip.insert(strip.end(), 257 - control, reader.u8());
    }
  }
  if (strip.size() != size) throw Error("is not a DOS picture of 960 x 160 in 8 colours; get a new copy");
  return strip;
}

struct AnimationEntry {
  std::size_t right;
  std::size_t left;  ///< 0 if there is one animation for both ways.
  int frames;
  Size size;
  int planes;
};

/// In the order of `Action`.
constexpr std::array<AnimationEntry, kActionCount> kAnimationEntries{{
    {0x0000, 0x0168, 8, {16, 10}, 2},
    {0x0140, 0x02A8, 1, {16, 10}, 2},
    {0x02D0, 0, 16, {16, 14}, 3},
    {0x0810, 0x0990, 8, {16, 12}, 2},
    {0x0B10, 0, 16, {16, 10}, 2},
    {0x0D90, 0x0F10, 8, {16, 12}, 2},
    {0x1090, 0x1570, 16, {16, 13}, 3},
    {0x1A50, 0x21D0, 32, {16, 10}, 3},
    {0x2950, 0x30A0, 24, {16, 13}, 3},
    {0x37F0, 0x3890, 4, {16, 10}, 2},
    {0x3930, 0x3C30, 8, {16, 16}, 3},
    {0x3F30, 0, 16, {16, 10}, 2},
    {0x41B0, 0, 8, {16, 13}, 2},
    {0x4350, 0, 14, {16, 14}, 4},
    {0x4970, 0, 16, {16, 10}, 2},
    {0x4BF0, 0x4D30, 8, {16, 10}, 2},
    {0x4E70, 0, 16, {16, 10}, 2},
    {0x50F0, 0, 1, {32, 32}, 3},
}};

std::vector<Bitmap> readAnimation(ByteReader reader, const AnimationEntry& entry) {
  std::vector<Bitmap> frames(entry.frames);
  for (Bitmap& frame : frames) frame = readPlanes(reader, entry.size, entry.planes);
  return frames;
}

}  // namespace

std::string groundFileName(int set) { return fmt::format("GROUND{}O.DAT", set); }
std::string pixelFileName(int set) { return fmt::format("VGAGR{}.DAT", set); }
std::string specialFileName(int special) { return fmt::format("VGASPEC{}.DAT", special - 1); }

bool isSteelPlate(std::size_t customNumber, int piece) {
  return piece < kTerrainEntries && (kOriginalSets.at(customNumber).steelPieces >> piece & 1) != 0;
}

SetPixels readSetPixels(ByteView file) { return {unpackSection(file, 0), unpackSection(file, 1)}; }

GraphicSet readGraphicSet(ByteView ground, const SetPixels& pixels) {
  GraphicSet set;
  ByteReader reader(ByteReader(ground).bytes(kGroundSize));
  readObjectTable(reader, pixels.objects, set.graphics);
  TextureSet textures;
  for (int number = 0; number < kTerrainEntries; ++number) {
    textures.shallow.push_back(readTerrainEntry(reader, pixels.terrain, number));
  }
  reader.seek(kTerrainColoursAt);
  set.colours = readColours(reader);

  const auto original =
      std::ranges::find(kOriginalSets, checksum(pixels.terrain), &OriginalSet::terrainChecksum);
  if (original != kOriginalSets.end()) {
    set.name = original->name;
    set.customNumber = static_cast<int>(original - kOriginalSets.begin());
    for (int i = 0; i < kTerrainEntries; ++i) {
      textures.shallow[i].looksLikeSteel = isSteelPlate(original - kOriginalSets.begin(), i);
    }
  }
  while (!textures.shallow.empty() && textures.shallow.back().picture.empty()) textures.shallow.pop_back();
  if (textures.shallow.empty() && set.graphics.objects.empty()) {
    throw Error("describes no pieces and no objects; get a new copy");
  }
  set.graphics.textures = std::make_shared<const TextureSet>(std::move(textures));
  return set;
}

SpecialPicture readSpecialPicture(ByteView section) {
  constexpr Size kStrip{960, 40};
  constexpr int kStrips = 4;
  constexpr int kPlanes = 3;
  ByteReader reader(section);
  SpecialPicture special{Bitmap({kStrip.width, kStrips * kStrip.height}), readColours(reader)};
  special.colours[0] = vga(31, 31, 0);
  reader.skip(16);
  for (int i = 0; i < kStrips; ++i) {
    const Bytes strip = readStrip(reader, kStrip.width * kStrip.height / 8 * kPlanes);
    std::ranges::transform(
        planesAt(strip, 0, kStrip, kPlanes).pixels, special.picture.row(i * kStrip.height),
        [](std::uint8_t value) -> std::uint8_t { return value == 0 ? 0 : value | kFirstTerrainColour; });
  }
  return special;
}

LemmingPictures readLemmings(ByteView section) {
  constexpr std::uint32_t kChristmasChecksum = 0x195a4f71;
  const ByteReader reader(section);
  LemmingPictures pictures{.christmas = checksum(section) == kChristmasChecksum};
  for (std::size_t i = 0; i < kActionCount; ++i) {
    const AnimationEntry& entry = kAnimationEntries[i];
    pictures.sprites.actions[i].right = readAnimation(reader.at(entry.right), entry);
    if (entry.left != 0) pictures.sprites.actions[i].left = readAnimation(reader.at(entry.left), entry);
  }
  return pictures;
}

Palette levelPalette(const TerrainColours& terrain, bool christmas) {
  constexpr Colour kBlue = vga(16, 16, 56);
  Palette palette{vga(0, 0, 0),
                  christmas ? vga(52, 8, 8) : kBlue,
                  vga(0, 44, 0),
                  vga(60, 52, 52),
                  christmas ? vga(60, 60, 0) : vga(44, 44, 0),
                  christmas ? kBlue : vga(60, 8, 8),
                  vga(32, 32, 32),
                  terrain[0]};
  std::ranges::copy(terrain, palette.begin() + kFirstTerrainColour);
  palette[kMapLemmingColour] = Colour::rgb(5, 31, 5);
  palette[kMapViewColour] = Colour::rgb(31, 31, 31);
  return palette;
}

}  // namespace lemmus::dos

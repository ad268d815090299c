#include "level/compose.hpp"

#include <algorithm>
#include <cstring>

namespace lemmus {
namespace {

constexpr int kSpecialPictureX = 304;

/// What a piece does to a pixel that it covers.
enum class Ink : std::uint8_t { Over, Behind, OnTerrain, Erase };

/// The rows of a piece's colours and of its cover, which are the same for nearly all pieces.
struct Source {
  const std::uint8_t* colours;
  const std::uint8_t* cover;
  std::ptrdiff_t stride;
};

using Pixels16 = std::uint8_t __attribute__((vector_size(16)));
using Pixels8 = std::uint8_t __attribute__((vector_size(8)));
using Pixels4 = std::uint8_t __attribute__((vector_size(4)));
using Pixels1 = std::uint8_t __attribute__((vector_size(1)));

template <Ink kInk, typename Pixels>
void inkPixels(std::uint8_t* target, const Source& source, int x) {
  Pixels old;
  Pixels colour{};
  Pixels cover;
  std::memcpy(&old, target + x, sizeof old);
  std::memcpy(&cover, source.cover + x, sizeof cover);
  if constexpr (kInk != Ink::Erase) std::memcpy(&colour, source.colours + x, sizeof colour);
  // Colours are 0 wherever the cover is, so OR merges them.
  if constexpr (kInk == Ink::Behind) {
    old |= colour & (old == 0);
  } else if constexpr (kInk == Ink::OnTerrain) {
    old = ((old & (cover == 0)) | colour) & (old != 0);
  } else {
    old = (old & (cover == 0)) | colour;
  }
  std::memcpy(target + x, &old, sizeof old);
}

template <Ink kInk, typename Pixels>
void inkRows(Bitmap& playfield, Rect area, Source source) {
  // Inking a pixel twice changes nothing, so the last step of a row may overlap the one before.
  const int last = area.width - static_cast<int>(sizeof(Pixels));
  const int pitch = playfield.width;
  std::uint8_t* target = playfield.row(area.y) + area.x;
  for (int rows = area.height; rows > 0; --rows) {
    for (int x = 0; x < last; x += sizeof(Pixels)) inkPixels<kInk, Pixels>(target, source, x);
    inkPixels<kInk, Pixels>(target, source, last);
    if (rows == 1) break;
    target += pitch;
    source.colours += source.stride;
    source.cover += source.stride;
  }
}

template <Ink kInk>
void inkArea(Bitmap& playfield, Rect area, Source source) {
  if (area.width >= 16) {
    inkRows<kInk, Pixels16>(playfield, area, source);
  } else if (area.width >= 8) {
    inkRows<kInk, Pixels8>(playfield, area, source);
  } else if (area.width >= 4) {
    inkRows<kInk, Pixels4>(playfield, area, source);
  } else {
    inkRows<kInk, Pixels1>(playfield, area, source);
  }
}

void ink(const Level& level, const Piece& piece, Bitmap& playfield, Rect area, Source source) {
  if (piece.behind) {
    // Under `ds`, erasing only where it is empty changes nothing.
    if (level.isDos() || !piece.erase) inkArea<Ink::Behind>(playfield, area, source);
  } else if (piece.erase) {
    inkArea<Ink::Erase>(playfield, area, source);
  } else if (piece.onTerrain) {
    inkArea<Ink::OnTerrain>(playfield, area, source);
  } else {
    inkArea<Ink::Over>(playfield, area, source);
  }
}

/// The texel, along one axis of the texture, for each pixel of a piece from `first` on.
std::vector<int> texelsAlong(int first, int count, int extent, bool reversed, int origin, int step,
                             int side) {
  std::vector<int> texels(count);
  for (int i = 0; i < count; ++i) {
    const std::int64_t distance = reversed ? extent - 1 - (first + i) : first + i;
    texels[i] = static_cast<int>(floorMod<std::int64_t>((origin + distance * step) >> 8, side));
  }
  return texels;
}

/// The visible `area` of a piece that is scaled, tiled, turned or recoloured.
Bitmap sampled(const Piece& piece, const Bitmap& picture, Rect box, Rect area) {
  const Mapping& m = piece.mapping;
  const bool swap = piece.swapAxes;
  const auto across = texelsAlong(area.x - box.x, area.width, box.width, piece.mirrored, swap ? m.v0 : m.u0,
                                  swap ? m.dv : m.du, swap ? picture.height : picture.width);
  const auto down = texelsAlong(area.y - box.y, area.height, box.height, piece.upsideDown, swap ? m.u0 : m.v0,
                                swap ? m.du : m.dv, swap ? picture.width : picture.height);
  std::array<std::uint8_t, 256> colours{};
  for (std::size_t i = 0; i < colours.size(); ++i) {
    colours[i] = i < piece.colourMap.size() ? piece.colourMap[i] : static_cast<std::uint8_t>(i);
  }

  Bitmap result(area.size());
  const int acrossStride = swap ? picture.width : 1;
  const int downStride = swap ? 1 : picture.width;
  std::uint8_t* pixel = result.pixels.data();
  for (const int line : down) {
    const std::uint8_t* texels = picture.pixels.data() + line * downStride;
    for (const int texel : across) *pixel++ = colours[texels[texel * acrossStride]];
  }
  return result;
}

/// The texture's own rows, if the piece shows them unchanged, either way up.
std::optional<Source> unchangedRows(const Piece& piece, const Texture& texture, Rect box, Rect area) {
  const Bitmap& picture = texture.picture;
  const bool mappedUpsideDown = piece.mapping == Mapping{0, 256 * (picture.height - 1), 256, -256};
  if (box.size() != picture.size() || piece.mirrored || piece.swapAxes) return std::nullopt;
  if (!mappedUpsideDown && piece.mapping != Mapping{}) return std::nullopt;
  for (std::size_t i = 0; i < piece.colourMap.size(); ++i) {
    if (piece.colourMap[i] != i) return std::nullopt;
  }
  const bool flipped = mappedUpsideDown != piece.upsideDown;
  const int row = flipped ? box.endY() - 1 - area.y : area.y - box.y;
  const Bitmap& cover = texture.cover.empty() ? picture : texture.cover;
  return Source{picture.row(row) + (area.x - box.x), cover.row(row) + (area.x - box.x),
                flipped ? -picture.width : picture.width};
}

/// Two arrowheads in a tile of 16 x 16, pointing right.
bool onArrow(int column, int row) {
  const int fromTip = 4 - column % 8;
  return fromTip >= 0 && fromTip < 4 && std::abs(row - (column < 8 ? 12 : 4)) <= fromTip;
}

void paintArrows(const OneWayArea& oneWay, std::uint8_t colour, Bitmap& playfield) {
  const Rect area = oneWay.box.clipped(playfield.bounds());
  const bool left = oneWay.permits == Direction::Left;
  for (int y = area.y; y < area.endY(); ++y) {
    for (int x = area.x; x < area.endX(); ++x) {
      if (playfield.at(x, y) != 0 && onArrow(left ? 15 - x % 16 : x % 16, y % 16))
        playfield.at(x, y) = colour;
    }
  }
}

}  // namespace

void paintPiece(const Level& level, const Piece& piece, Bitmap& playfield) {
  const Rect box = level.boxOf(piece);
  const Rect area = box.clipped(playfield.bounds());
  if (area.empty()) return;

  if (piece.kind == PieceKind::Plain) {
    const Bytes row(area.width, piece.colour);
    ink(level, piece, playfield, area, {row.data(), row.data(), 0});
  } else if (const Texture* texture = level.textureOf(piece)) {
    if (const auto rows = unchangedRows(piece, *texture, box, area)) {
      ink(level, piece, playfield, area, *rows);
    } else {
      const Bitmap picture = sampled(piece, texture->picture, box, area);
      ink(level, piece, playfield, area, {picture.row(0), picture.row(0), picture.width});
    }
  }
}

Bitmap composeTerrain(const Level& level) {
  Bitmap playfield(level.size);
  if (const Bitmap* special = level.graphics.special.get()) {
    const Rect area = Rect::at({kSpecialPictureX, 0}, special->size()).clipped(playfield.bounds());
    if (!area.empty())
      inkArea<Ink::Over>(playfield, area, {special->row(0), special->row(0), special->width});
    return playfield;
  }
  for (const Piece& piece : level.pieces) paintPiece(level, piece, playfield);
  if (level.arrowColour != 0) {
    for (const OneWayArea& oneWay : level.oneWay) paintArrows(oneWay, level.arrowColour, playfield);
  }
  return playfield;
}

std::uint32_t solidChecksum(const Bitmap& playfield) {
  std::uint32_t crc = 0;
  Bytes solid(playfield.width);
  for (int y = 0; y < playfield.height; ++y) {
    std::transform(playfield.row(y), playfield.row(y) + playfield.width, solid.begin(),
                   [](std::uint8_t colour) { return std::min<std::uint8_t>(colour, 1); });
    crc = checksum(solid, crc);
  }
  return crc;
}

}  // namespace lemmus

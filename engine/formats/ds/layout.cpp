#include "formats/ds/layout.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace lemmus::ds::layout {
namespace {

[[noreturn, gnu::noinline]] void refuseNumber(int number, std::size_t offset) {
  throw Error("is damaged: the number at offset {} is {}, and the limit is {}", offset, number,
              kMaxCoordinate);
}

}  // namespace

int readNumber(ByteReader& in) {
  const int number = in.s32();
  if (number < -kMaxCoordinate || number > kMaxCoordinate) refuseNumber(number, in.position() - 4);
  return number;
}

Rect readCorners(ByteReader& in) {
  const int left = readNumber(in);
  const int top = readNumber(in);
  const int right = readNumber(in);
  return Rect::spanning(left, top, right, readNumber(in));
}

void writeCorners(ByteWriter& out, Rect box) {
  for (const int side : {box.x, box.y, box.endX() - 1, box.endY() - 1}) out.s32(side);
}

void readColours(ByteReader& in, std::span<Colour> colours) {
  const ByteView bytes = in.bytes(2 * colours.size());
  for (std::size_t i = 0; i < colours.size(); ++i) {
    colours[i].bits = static_cast<std::uint16_t>(bytes[2 * i] | bytes[2 * i + 1] << 8);
  }
}

void writeColours(ByteWriter& out, std::span<const Colour> colours) {
  for (const Colour colour : colours) out.u16(colour.bits);
}

std::string readText(ByteReader in, std::size_t width) {
  std::string text;
  for (const std::uint8_t byte : asBytes(in.text(width))) {
    if (byte >= 0x80) text += static_cast<char>(0xC0 | byte >> 6);
    text += static_cast<char>(byte >= 0x80 ? byte & 0xBF : byte);
  }
  return text;
}

std::string toLatin1(std::string_view text) {
  const ByteView bytes = asBytes(text);
  std::string latin;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] < 0x80) {
      latin += text[i];
    } else if (bytes[i] >> 1 == 0xC2 >> 1 && i + 1 < bytes.size()) {
      latin += static_cast<char>(bytes[i] << 6 | (bytes[i + 1] & 0x3F));
    } else if (bytes[i] >= 0xC0) {
      latin += '?';
    }
  }
  return latin;
}

ByteReader readRecord(ByteReader& in) {
  const std::size_t start = in.position();
  const std::size_t size = in.u32();
  if (size < 4 || size - 4 > in.remaining()) {
    throw Error("is cut off or damaged: the record at offset {} says that it has {} bytes", start, size);
  }
  return ByteReader(in.bytes(size - 4));
}

void closeRecord(ByteWriter& out, std::size_t start) {
  out.align(4);
  const std::size_t end = out.position();
  out.seek(start).u32(static_cast<std::int64_t>(end - start));
  out.seek(end);
}

Size readSides(ByteReader& in) {
  const Size size{readNumber(in), readNumber(in)};
  if (size.width < 1 || size.height < 1) {
    throw Error("is damaged: it has a picture of {} x {} pixels", size.width, size.height);
  }
  return size;
}

Bitmap readPixels(ByteReader& in, Size size, bool deep) {
  const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
  const std::size_t stored = deep ? count : (count + 1) / 2;
  if (stored > in.remaining()) {
    throw Error("is damaged: the record of a picture of {} x {} is too short for it", size.width,
                size.height);
  }
  const ByteView bytes = in.bytes(stored);
  Bitmap picture(size);
  std::uint8_t* pixels = picture.pixels.data();
  if (deep) {
    std::ranges::copy(bytes, pixels);
    return picture;
  }
  for (const std::uint8_t pair : bytes.first(count / 2)) {
    *pixels++ = pair & 15;
    *pixels++ = pair >> 4;
  }
  if (count % 2 != 0) *pixels = bytes.back() & 15;
  return picture;
}

void writeSides(ByteWriter& out, const Bitmap& picture) {
  out.s32(picture.empty() ? 1 : picture.width);
  out.s32(picture.empty() ? 1 : picture.height);
}

void writePixels(ByteWriter& out, const Bitmap& picture, bool deep) {
  if (picture.empty()) return out.u8(0);
  if (deep) return out.bytes(picture.pixels);
  Bytes pairs((picture.pixels.size() + 1) / 2);
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
    if (picture.pixels[i] > 15) throw Error("a 16-colour texture has the colour {}", picture.pixels[i]);
    pairs[i / 2] |= static_cast<std::uint8_t>(picture.pixels[i] << i % 2 * 4);
  }
  out.bytes(pairs);
}

}  // namespace lemmus::ds::layout

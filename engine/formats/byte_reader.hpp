#pragma once

#include <string_view>

#include "base/bytes.hpp"
#include "base/error.hpp"

namespace lemmus {

/// Reads a binary file from front to back. Any step past its end throws an Error.
/// Numbers are little-endian unless the name says otherwise.
class ByteReader {
 public:
  explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

  std::size_t size() const { return bytes_.size(); }
  std::size_t position() const { return position_; }
  std::size_t remaining() const { return bytes_.size() - position_; }
  bool atEnd() const { return remaining() == 0; }

  /// A reader of the same bytes that starts at `offset`.
  ByteReader at(std::size_t offset) const {
    ByteReader reader(bytes_);
    reader.skip(offset);
    return reader;
  }
  void seek(std::size_t offset) { *this = at(offset); }
  void skip(std::size_t count) { bytes(count); }

  ByteView bytes(std::size_t count) {
    if (count > remaining()) failToRead(count);
    position_ += count;
    return bytes_.subspan(position_ - count, count);
  }

  std::uint8_t u8() { return bytes(1)[0]; }
  std::uint16_t u16() {
    const ByteView b = bytes(2);
    return static_cast<std::uint16_t>(b[0] | b[1] << 8);
  }
  std::uint32_t u32() {
    const ByteView b = bytes(4);
    return b[0] | b[1] << 8 | b[2] << 16 | std::uint32_t{b[3]} << 24;
  }
  std::int16_t s16() { return static_cast<std::int16_t>(u16()); }
  std::int32_t s32() { return static_cast<std::int32_t>(u32()); }

  std::uint16_t bigU16() {
    const ByteView b = bytes(2);
    return static_cast<std::uint16_t>(b[0] << 8 | b[1]);
  }
  std::uint32_t bigU32() {
    const std::uint32_t high = bigU16();
    return high << 16 | bigU16();
  }
  std::int16_t bigS16() { return static_cast<std::int16_t>(bigU16()); }

  /// A field of `width` bytes, up to its first zero byte if it has one.
  std::string_view text(std::size_t width) {
    const std::string_view field = asText(bytes(width));
    return field.substr(0, field.find('\0'));
  }

 private:
  [[noreturn, gnu::noinline]] void failToRead(std::size_t count) const {
    throw Error("is cut off or damaged ({} bytes are wanted at offset {}, but it ends at {}); get a new copy",
                count, position_, bytes_.size());
  }

  ByteView bytes_;
  std::size_t position_ = 0;
};

}  // namespace lemmus

#pragma once

#include <algorithm>
#include <utility>

#include "base/bytes.hpp"

namespace lemmus {

/// Builds a binary file. It overwrites what lies at its position, and grows at the end.
/// Numbers are cut to their field, and are little-endian unless the name says otherwise.
class ByteWriter {
 public:
  ByteWriter() = default;
  /// Starts at the front of an existing file, whose bytes stay wherever nothing is written.
  explicit ByteWriter(Bytes original) : bytes_(std::move(original)) {}

  std::size_t size() const { return bytes_.size(); }
  std::size_t position() const { return position_; }
  ByteView view() const { return bytes_; }
  Bytes take() { return std::move(bytes_); }

  /// Going past the end adds zeros.
  ByteWriter& seek(std::size_t offset) {
    if (offset > bytes_.size()) bytes_.resize(offset);
    position_ = offset;
    return *this;
  }
  void skip(std::size_t count) { seek(position_ + count); }
  /// Goes on to the next multiple of `step`.
  void align(std::size_t step) { skip((step - position_ % step) % step); }

  void bytes(ByteView content) { std::ranges::copy(content, claim(content.size()).begin()); }
  void fill(std::size_t count, std::uint8_t value) { std::ranges::fill(claim(count), value); }

  void u8(std::int64_t value) { claim(1)[0] = static_cast<std::uint8_t>(value); }
  void u16(std::int64_t value) {
    u8(value);
    u8(value >> 8);
  }
  void u32(std::int64_t value) {
    u16(value);
    u16(value >> 16);
  }
  void s32(std::int32_t value) { u32(value); }

  void bigU16(std::int64_t value) {
    u8(value >> 8);
    u8(value);
  }
  void bigU32(std::int64_t value) {
    bigU16(value >> 16);
    bigU16(value);
  }

  /// A field of `width` bytes. Longer text is cut, and shorter text is padded.
  void text(std::string_view content, std::size_t width, std::uint8_t padding = 0) {
    content = content.substr(0, width);
    bytes(asBytes(content));
    fill(width - content.size(), padding);
  }

 private:
  std::span<std::uint8_t> claim(std::size_t count) {
    skip(count);
    return std::span(bytes_).subspan(position_ - count, count);
  }

  Bytes bytes_;
  std::size_t position_ = 0;
};

}  // namespace lemmus

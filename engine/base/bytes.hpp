#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace lemmus {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline std::string_view asText(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView asBytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// The CRC-32 of zlib and PNG. Pass an earlier result as `soFar` to go on from it.
std::uint32_t checksum(ByteView bytes, std::uint32_t soFar = 0);

}  // namespace lemmus

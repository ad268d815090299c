#pragma once

#include <numeric>

#include "base/bytes.hpp"

// What the packer and the unpacker of DAT sections agree on.
namespace lemmus::dos {

struct Token {
  std::size_t length = 0;
  std::size_t distance = 0;  ///< 0 for a run of literal bytes.
};

/// The most literal bytes that the shorter of their two tokens holds.
inline constexpr std::size_t kShortRun = 8;

/// A payload's checksum.
inline std::uint8_t xorOf(ByteView bytes) {
  return std::accumulate(bytes.begin(), bytes.end(), std::uint8_t{0}, std::bit_xor<>());
}

}  // namespace lemmus::dos

#pragma once

#include <cstdint>

namespace lemmus {

/// A number in 0..range - 1 that looks random and depends on nothing but `a` and `b`.
constexpr int noise(int a, int b, int range) {
  std::uint32_t bits =
      static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x85EBCA77U + 1;
  bits = (bits ^ bits >> 16) * 0x7FEB352DU;
  bits = (bits ^ bits >> 15) * 0x846CA68BU;
  return static_cast<int>((bits >> 16) * static_cast<std::uint32_t>(range) >> 16);
}

}  // namespace lemmus

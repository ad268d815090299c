#pragma once

// Whole-number arithmetic for drawing. The shapes that it makes are terrain, so every machine must agree on
// every pixel, and a change here changes levels.

#include <cmath>
#include <cstdint>

#include "base/geometry.hpp"

namespace lemmus::native {

constexpr std::uint32_t hashOf(int x, int y) {
  std::uint32_t h =
      static_cast<std::uint32_t>(x) * 0x2C9277B5U + static_cast<std::uint32_t>(y) * 0x9E3779B1U + 77U;
  h = (h ^ h >> 15) * 0x85EBCA6BU;
  return h ^ h >> 13;
}

/// -128 to 127, from the low byte.
constexpr int signedByte(std::uint32_t bits) { return static_cast<int>(bits & 255) - 128; }

/// Smooth noise from -128 to 127, with one bump for each 256 of `u` and `v`.
constexpr int noiseAt(int u, int v) {
  const auto ease = [](int t) { return t * t * (768 - 2 * t) >> 16; };
  const auto mix = [](int a, int b, int t) { return a + ((b - a) * t >> 8); };
  const auto corner = [&](int i, int j) { return signedByte(hashOf((u >> 8) + i, (v >> 8) + j)); };
  const int across = ease(u & 255);
  return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across), ease(v & 255));
}

/// Rounded down. IEEE 754 makes this exact for the sizes that we use.
inline int rootOf(std::int64_t value) { return static_cast<int>(std::sqrt(static_cast<double>(value))); }

inline int lengthOf(Point p) { return rootOf(std::int64_t{p.x} * p.x + std::int64_t{p.y} * p.y); }

inline constexpr int kFullTurn = 1024;

/// 1024 times the sine, by Bhaskara's approximation.
constexpr int sineOf(int angle) {
  constexpr int kHalf = kFullTurn / 2;
  const int part = floorMod(angle, kHalf);
  const int arch = part * (kHalf - part);
  const int value = 4096 * arch / (5 * kHalf * kHalf / 4 - arch);
  return floorMod(angle, kFullTurn) < kHalf ? value : -value;
}

}  // namespace lemmus::native

#pragma once

#include <algorithm>

namespace lemmus {

struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

/// The pixels x..x + width - 1 by y..y + height - 1. With a side below 1 it is empty.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  static constexpr Rect at(Point corner, Size size) { return {corner.x, corner.y, size.width, size.height}; }
  /// From two corners that both belong to it.
  static constexpr Rect spanning(int left, int top, int right, int bottom) {
    return {left, top, right - left + 1, bottom - top + 1};
  }

  bool operator==(const Rect&) const = default;
  constexpr Point corner() const { return {x, y}; }
  constexpr Size size() const { return {width, height}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  /// The first column to the right of it.
  constexpr int endX() const { return x + width; }
  /// The first row below it.
  constexpr int endY() const { return y + height; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr bool contains(Point p) const { return p.x >= x && p.x < endX() && p.y >= y && p.y < endY(); }
  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  constexpr Rect clipped(Rect to) const {
    const int left = std::max(x, to.x);
    const int top = std::max(y, to.y);
    return {left, top, std::max(0, std::min(endX(), to.endX()) - left),
            std::max(0, std::min(endY(), to.endY()) - top)};
  }
  /// The smallest rectangle that holds both.
  constexpr Rect joined(Rect other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return spanning(std::min(x, other.x), std::min(y, other.y), std::max(endX(), other.endX()) - 1,
                    std::max(endY(), other.endY()) - 1);
  }
};

/// Division and remainder that round toward minus infinity, for a positive divisor.
template <typename Int>
constexpr Int floorDiv(Int value, Int divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

template <typename Int>
constexpr Int floorMod(Int value, Int divisor) {
  return value - floorDiv(value, divisor) * divisor;
}

}  // namespace lemmus

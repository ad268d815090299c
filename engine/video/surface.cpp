#include "video/surface.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace lemmus {
namespace {

template <typename ColourOf>
void paintBitmap(Surface target, const Bitmap& picture, Point corner, bool mirrored, ColourOf colourOf) {
  const Rect area = Rect::at(corner, picture.size()).clipped(target.bounds());
  if (area.empty()) return;
  const int step = mirrored ? -1 : 1;
  const int first = mirrored ? picture.width - 1 - (area.x - corner.x) : area.x - corner.x;
  for (int y = area.y; y < area.endY(); ++y) {
    const std::uint8_t* values = picture.row(y - corner.y) + first;
    Colour* pixels = target.row(y) + area.x;
    for (int x = 0; x < area.width; ++x) {
      if (const std::uint8_t value = values[x * step]) pixels[x] = colourOf(value);
    }
  }
}

}  // namespace

Surface Surface::part(Rect area) const {
  area = area.clipped(bounds());
  return area.empty() ? Surface{} : Surface{row(area.y) + area.x, area.size(), pitch_};
}

void Surface::fill(Rect area, Colour colour) const {
  const Surface inside = part(area);
  for (int y = 0; y < inside.height(); ++y) std::fill_n(inside.row(y), inside.width(), colour);
}

void Surface::frame(Rect area, Colour colour) const {
  if (area.empty()) return;
  fill({area.x, area.y, area.width, 1}, colour);
  fill({area.x, area.endY() - 1, area.width, 1}, colour);
  fill({area.x, area.y, 1, area.height}, colour);
  fill({area.endX() - 1, area.y, 1, area.height}, colour);
}

void Surface::line(Point from, Point to, Colour colour) const {
  const Point span = to - from;
  const std::int64_t steps = std::max({std::abs(span.x), std::abs(span.y), 1});
  const auto along = [&](int length, std::int64_t i) {
    return static_cast<int>(floorDiv(2 * length * i + steps, 2 * steps));
  };
  for (std::int64_t i = 0; i <= steps; ++i) plot(from + Point{along(span.x, i), along(span.y, i)}, colour);
}

void Surface::blit(const Bitmap& picture, Point corner, std::span<const Colour> palette,
                   bool mirrored) const {
  const std::size_t last = palette.size() - 1;
  paintBitmap(*this, picture, corner, mirrored,
              [=](std::uint8_t value) { return palette[value & last].opaque(); });
}

void Surface::stamp(const Bitmap& picture, Point corner, Colour colour, bool mirrored) const {
  paintBitmap(*this, picture, corner, mirrored, [=](std::uint8_t) { return colour; });
}

void Surface::copy(Surface source, Point corner) const {
  const Rect area = Rect::at(corner, source.size()).clipped(bounds());
  if (area.empty()) return;
  for (int y = area.y; y < area.endY(); ++y) {
    std::copy_n(source.row(y - corner.y) + (area.x - corner.x), area.width, row(y) + area.x);
  }
}

void Surface::tint(Rect area, Colour colour, int sixteenths) const {
  const Surface inside = part(area);
  const int amount = std::clamp(sixteenths, 0, kFullShade);
  for (int y = 0; y < inside.height(); ++y) {
    for (Colour& pixel : std::span(inside.row(y), inside.width())) pixel = mixed(pixel, colour, amount);
  }
}

void Surface::magnify(int factor, Point phase) const {
  if (factor <= 1) return;
  // Backwards, so that each pixel is read before it is overwritten.
  for (int y = height() - 1; y >= 0; --y) {
    const int from = (y + phase.y) / factor;
    if (y + 1 < height() && (y + 1 + phase.y) / factor == from) {
      std::copy_n(row(y + 1), width(), row(y));
      continue;
    }
    int x = width() - 1;
    for (int column = (x + phase.x) / factor; column >= 0; --column) {
      const Colour colour = at(column, from);
      for (const int first = std::max(0, column * factor - phase.x); x >= first; --x) at(x, y) = colour;
    }
  }
}

}  // namespace lemmus

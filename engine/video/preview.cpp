#include <algorithm>

#include "video/scenery.hpp"

namespace lemmus {
namespace {

/// The level's whole height, and those of its columns that are worth showing.
Rect inhabitedPart(const Level& level, const Bitmap& terrain) {
  constexpr int kMargin = 8;
  Bytes columns(terrain.width);
  for (int y = 0; y < terrain.height; ++y) {
    std::transform(columns.begin(), columns.end(), terrain.row(y), columns.begin(), std::bit_or<>{});
  }
  Rect part;
  for (int x = 0; x < terrain.width; ++x) {
    if (columns[x] != 0) part = part.joined({x, 0, 1, 1});
  }
  for (const Object& object : level.objects) part = part.joined(level.boxOf(object));
  part = Rect{part.x - kMargin, 0, part.width + 2 * kMargin, terrain.height}.clipped(terrain.bounds());
  return part.width <= 2 * kMargin ? terrain.bounds() : part;
}

Colour averageOf(Surface area) {
  int red = 0;
  int green = 0;
  int blue = 0;
  for (int y = 0; y < area.height(); ++y) {
    for (const Colour pixel : std::span(area.row(y), area.width())) {
      red += pixel.red();
      green += pixel.green();
      blue += pixel.blue();
    }
  }
  const int count = std::max(1, area.width() * area.height());
  const auto mean = [count](int sum) { return (sum + count / 2) / count; };
  return Colour::rgb(mean(red), mean(green), mean(blue));
}

}  // namespace

Canvas levelPreview(const Level& level, const Bitmap& terrain, Size size) {
  Canvas preview(size);
  if (preview.pixels().empty() || terrain.empty()) return preview;
  // Level pixels for each of the preview's, in 256ths. A small level is not enlarged.
  const Rect part = inhabitedPart(level, terrain);
  const int scale = std::max({256, (256 * part.width + size.width - 1) / size.width,
                              (256 * part.height + size.height - 1) / size.height});
  const auto scaled = [scale](int pixels) { return pixels * scale / 256; };
  const Size covered{scaled(size.width), scaled(size.height)};
  const Rect wanted = Rect::at(part.centre() - Point{covered.width / 2, covered.height / 2}, covered);
  const Rect drawn = wanted.clipped(terrain.bounds());

  Canvas natural(drawn.size());
  drawScenery(natural.surface(), {drawn.corner()}, level, terrain);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Rect block = Rect::spanning(scaled(x), scaled(y), scaled(x + 1) - 1, scaled(y + 1) - 1);
      preview.surface().at(x, y) =
          averageOf(natural.surface().part(block.moved(wanted.corner() - drawn.corner())));
    }
  }
  return preview;
}

}  // namespace lemmus

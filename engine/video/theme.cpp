#include "video/theme.hpp"

#include "video/noise.hpp"

namespace lemmus {
namespace {

constexpr Size kStone{32, 16};
constexpr Size kStoneworkTile{256, 192};

Canvas makeStonework() {
  Canvas tile(kStoneworkTile);
  for (int y = 0; y < kStoneworkTile.height; ++y) {
    const int course = y / kStone.height;
    for (int x = 0; x < kStoneworkTile.width; ++x) {
      const int along = (x + noise(course, 0, kStone.width)) % kStoneworkTile.width;
      const Point inStone{along % kStone.width, y % kStone.height};
      int light = 3 + noise(along / kStone.width, course, 2) - (noise(x / 2, y, 11) == 0 ? 1 : 0);
      if (inStone.y == 1 || inStone.x == 1) ++light;
      if (inStone.y == 0 || inStone.x == 0) light = 1;
      tile.surface().at(x, y) = Colour::rgb(light / 2, (3 * light + 1) / 4, light + 2);
    }
  }
  return tile;
}

void drawBevel(Surface target, Rect box, Colour topLeft, Colour bottomRight) {
  target.frame(box, bottomRight);
  target.fill({box.x, box.y, box.width - 1, 1}, topLeft);
  target.fill({box.x, box.y, 1, box.height - 1}, topLeft);
}

}  // namespace

void drawStonework(Surface target) {
  static const Canvas tile = makeStonework();
  for (int y = 0; y < target.height(); ++y) {
    const Colour* row = &tile.pixels()[y % kStoneworkTile.height * kStoneworkTile.width];
    for (int x = 0; x < target.width(); x += kStoneworkTile.width) {
      std::copy_n(row, std::min(kStoneworkTile.width, target.width() - x), target.row(y) + x);
    }
  }
}

void drawPlate(Surface target, Rect box, Colour face) {
  target.fill(box, face);
  target.fill({box.x, box.y + box.height / 2, box.width, box.height - box.height / 2},
              mixed(face, kBlack, 2));
  drawBevel(target, box, mixed(face, kWhite, 4), mixed(face, kBlack, 10));
}

void drawWell(Surface target, Rect inside) {
  target.fill(inside, kBlack);
  drawBevel(target, inside.grown(1), mixed(kSlate, kBlack, 4), mixed(kSlate, kWhite, 4));
}

}  // namespace lemmus

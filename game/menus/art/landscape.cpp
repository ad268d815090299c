#include "game/menus/art/landscape.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "video/noise.hpp"

namespace lemmus {
namespace {

/// A colour with parts from 0 to 31, before dithering.
struct Light {
  double red = 0;
  double green = 0;
  double blue = 0;

  Light toward(Light other, double share) const {
    share = std::clamp(share, 0.0, 1.0);
    return {red + (other.red - red) * share, green + (other.green - green) * share,
            blue + (other.blue - blue) * share};
  }

  Colour dithered(int x, int y) const {
    constexpr std::array kOrder{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const double nudge = kOrder[y % 4 * 4 + x % 4] / 16.0;
    const auto part = [&](double value) { return std::clamp(static_cast<int>(value + nudge), 0, 31); };
    return Colour::rgb(part(red), part(green), part(blue));
  }
};

/// Wanders smoothly between 0 and 1, turning about once in `length` pixels.
double wander(int x, int length, int seed) {
  const double along = static_cast<double>(x % length) / length;
  return std::lerp(noise(x / length, seed, 256), noise(x / length + 1, seed, 256),
                   along * along * (3 - 2 * along)) /
         255;
}

/// From 0 to about 1, in sharp peaks.
double peaks(int x, int length, int seed) {
  const auto ridge = [&](int step, int salt) {
    return std::lerp(noise(x / step, seed + salt, 256), noise(x / step + 1, seed + salt, 256),
                     static_cast<double>(x % step) / step) /
           255;
  };
  return 0.75 * ridge(length, 0) + 0.2 * ridge(length / 3, 1) + 0.06 * ridge(3, 2);
}

void paintSky(Surface target) {
  const double height = target.height();
  for (int x = 0; x < target.width(); ++x) {
    const double hem = height * (0.36 + 0.1 * std::sin(x / 47.0 + 2.2) + 0.04 * std::sin(x / 15.0));
    const double rays = (0.3 + 0.7 * wander(x, 70, 3)) * (0.65 + 0.35 * wander(x, 3, 4));
    const double reach = height * (0.25 + 0.2 * wander(x, 7, 5));
    for (int y = 0; y < target.height(); ++y) {
      const double down = y / height;
      Light light = Light{0.5, 1, 5}.toward({3, 6, 13}, down * 1.3).toward({13, 9, 15}, (down - 0.6) * 2.6);
      const double above = std::max(0.0, hem - y) / reach;
      const double glow = std::max(0.0, 1 - above) * std::clamp(1 + (hem - y) / 7, 0.0, 1.0);
      light = light.toward(Light{5, 26, 17}.toward({13, 8, 24}, above * 1.3), glow * glow * rays * 0.85);
      if (noise(x, y + 999, 260) == 0 && down < 0.65)
        light = light.toward({30, 30, 31}, 0.2 + noise(y, x, 7) / 10.0);
      target.at(x, y) = light.dithered(x, y);
    }
  }
}

void paintFells(Surface target, int ground) {
  for (int x = 0; x < target.width(); ++x) {
    const int top = ground - 14 - static_cast<int>(60 * peaks(x, 36, 10));
    for (int y = std::max(0, top); y < ground; ++y) {
      // A face is lit if the ridge above it climbs to the right; the faces lean away from the peaks.
      const int ridge = x + (y - top) / 3 + noise(y / 2, 7, 3);
      const bool lit = peaks(ridge + 3, 36, 10) > peaks(ridge, 36, 10);
      const bool snow = y < ground - 34 + 12 * wander(x + y, 5, 11);
      const Light face =
          snow ? (lit ? Light{20, 23, 28} : Light{11, 13, 21}) : (lit ? Light{7, 8, 15} : Light{5, 6, 12});
      target.at(x, y) = face.toward({8, 8, 15}, 1 - (ground - y) / 40.0).dithered(x, y);
    }
    const int hill = 5 + static_cast<int>(12 * wander(x, 44, 12));
    target.fill({x, ground - hill, 1, hill}, Colour::rgb(2, 5, 8));
  }
  for (int x = 3; x < target.width(); x += 4 + noise(x, 13, 15)) {
    const int tall = 8 + noise(x, 14, 9);
    const int tip = ground - 4 - static_cast<int>(12 * wander(x, 44, 12)) - tall;
    for (int row = 0; row < tall + 2; ++row) {
      const int half = row / 4 + row % 3 / 2;
      target.fill({x - half, tip + row, 2 * half + 1, 1}, Colour::rgb(2, 5, 8));
    }
  }
}

/// `depth` counts from the top of the moss.
Colour earthAt(int x, int y, int depth) {
  const Light deep{2.2, 1.6, 2.6};
  const int layer = (depth + static_cast<int>(9 * wander(x, 31, 20))) / 7;
  Light light = Light{11, 7, 4}.toward({5, 3.2, 3.2}, depth / 26.0).toward(deep, (depth - 20) / 150.0);
  light = light.toward(deep, noise(layer, 21, 4) / 9.0 + (noise(x / 2, depth, 9) == 0 ? 0.3 : 0));
  const Point cell{x / 16, depth / 12};
  const Point from{x % 16 - 4 - noise(cell.x, cell.y, 8), depth % 12 - 3 - noise(cell.y, cell.x, 6)};
  if (noise(cell.x + 50, cell.y, 3) == 0 &&
      from.x * from.x + 2 * from.y * from.y < 4 + noise(cell.x, 22, 7)) {
    light = light.toward({17, 16, 18}, (from.y < 0 ? 0.45 : 0.22) / (1 + depth / 50.0));
  }
  return light.dithered(x, y);
}

void paintGround(Surface target, int ground) {
  constexpr std::array kMoss{Colour::rgb(15, 25, 8), Colour::rgb(8, 19, 6), Colour::rgb(5, 14, 5),
                             Colour::rgb(3, 10, 4), Colour::rgb(3, 6, 3)};
  constexpr std::array kFlowers{Colour::rgb(30, 30, 28), Colour::rgb(28, 14, 22), Colour::rgb(31, 25, 8)};
  for (int x = 0; x < target.width(); ++x) {
    const int moss = 3 + noise(x / 2, 30, 3) + noise(x, 31, 2);
    for (int depth = 0; depth < kGroundDepth; ++depth) {
      target.plot({x, ground + depth}, depth < moss ? kMoss[depth * 5 / moss] : earthAt(x, depth, depth));
    }
    const int blade = std::max(0, noise(x, 32, 9) - 5);
    target.fill({x, ground - blade, 1, blade}, kMoss[1 + noise(x, 33, 2)]);
    if (blade == 3 && noise(x, 34, 3) == 0) target.plot({x, ground - 4}, kFlowers[noise(x, 35, 3)]);
  }
}

void paintLandscape(Surface target) {
  paintSky(target);
  paintFells(target, target.height() - kGroundDepth);
  paintGround(target, target.height() - kGroundDepth);
}

void paintUnderground(Surface target) {
  for (int y = 0; y < target.height(); ++y) {
    for (int x = 0; x < target.width(); ++x) target.at(x, y) = earthAt(x, y, y + kGroundDepth);
  }
}

/// Painting takes milliseconds, so each picture is kept until another size is wanted.
template <auto Paint>
void drawKept(Surface target) {
  thread_local Canvas kept;
  if (kept.size() != target.size()) {
    kept = Canvas(target.size());
    Paint(kept.surface());
  }
  target.copy(kept.surface());
}

}  // namespace

void drawLandscape(Surface target) { drawKept<paintLandscape>(target); }

void drawUnderground(Surface target) { drawKept<paintUnderground>(target); }

}  // namespace lemmus

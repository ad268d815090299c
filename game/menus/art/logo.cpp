#include "game/menus/art/logo.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "game/menus/art/extras.hpp"
#include "game/menus/art/landscape.hpp"
#include "video/noise.hpp"

namespace lemmus {
namespace {

constexpr Size kLogoSize{222, 48};
constexpr double kPenRadius = 5.3;

// The logo's colours: its outline, gold from dark to light, moss from dark to light, and brick.
constexpr std::uint8_t kLogoOutline = 1;
constexpr std::uint8_t kLogoGold = 2;
constexpr int kGoldShades = 8;
constexpr std::uint8_t kLogoMoss = 10;
constexpr std::uint8_t kLogoBrick = 14;
constexpr Palette16 kLogoPalette{kBlack,
                                 Colour::rgb(3, 1, 3),
                                 Colour::rgb(12, 4, 3),
                                 Colour::rgb(17, 7, 3),
                                 Colour::rgb(22, 10, 3),
                                 Colour::rgb(27, 14, 3),
                                 Colour::rgb(30, 18, 4),
                                 Colour::rgb(31, 22, 6),
                                 Colour::rgb(31, 26, 10),
                                 Colour::rgb(31, 30, 20),
                                 Colour::rgb(3, 9, 4),
                                 Colour::rgb(5, 15, 5),
                                 Colour::rgb(9, 21, 6),
                                 Colour::rgb(17, 27, 9),
                                 Colour::rgb(26, 21, 14),
                                 Colour::rgb(16, 11, 7)};

/// The paths of a fat round pen, through L, E, M, M, U and S.
std::vector<std::vector<Point>> logoStrokes() {
  return {{{6, 6}, {6, 38}, {24, 38}},
          {{56, 6}, {38, 6}, {38, 38}, {56, 38}},
          {{38, 22}, {52, 22}},
          {{70, 38}, {70, 6}, {72, 6}, {84, 26}, {96, 6}, {98, 6}, {98, 38}},
          {{112, 38}, {112, 6}, {114, 6}, {126, 26}, {138, 6}, {140, 6}, {140, 38}},
          {{154, 6}, {154, 30}, {156, 35}, {161, 38}, {170, 38}, {175, 35}, {177, 30}, {177, 6}},
          {{211, 6},
           {198, 6},
           {193, 8},
           {191, 13},
           {193, 19},
           {199, 22},
           {205, 22},
           {211, 25},
           {213, 31},
           {211, 36},
           {206, 38},
           {191, 38}}};
}

/// For each pixel, how far inside a letter it is, in sixteenths of a pixel.
Bitmap logoRelief() {
  Bitmap relief(kLogoSize);
  for (const auto& stroke : logoStrokes()) {
    for (std::size_t i = 1; i < stroke.size(); ++i) {
      const Point from = stroke[i - 1];
      const Point run = stroke[i] - from;
      const Rect near = Rect::at(from, {1, 1}).joined(Rect::at(stroke[i], {1, 1})).grown(5);
      for (int y = near.y; y < near.endY(); ++y) {
        for (int x = near.x; x < near.endX(); ++x) {
          const Point p = Point{x, y} - from;
          const double along =
              std::clamp(1.0 * (p.x * run.x + p.y * run.y) / (run.x * run.x + run.y * run.y), 0.0, 1.0);
          const double inside =
              std::max(0.0, kPenRadius - std::hypot(p.x - along * run.x, p.y - along * run.y));
          relief.at(x, y) = std::max(relief.at(x, y), static_cast<std::uint8_t>(std::ceil(inside * 16)));
        }
      }
    }
  }
  return relief;
}

std::uint8_t logoColourAt(const Bitmap& relief, int x, int y) {
  const auto at = [&](int dx, int dy) {
    return relief.bounds().contains({x + dx, y + dy}) ? std::min<int>(relief.at(x + dx, y + dy), 40) : 0;
  };
  if (at(0, 0) == 0) {
    const bool beside = at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1) + at(-1, -2) + at(-2, -3) > 0;
    return beside ? kLogoOutline : 0;
  }
  const int moss = 4 + noise(x / 2, 1, 3) + (noise(x, 2, 6) == 0 ? 2 : 0);
  if (y <= moss) return static_cast<std::uint8_t>(kLogoMoss + 3 - (y - 1) * 4 / moss);
  const int slope = at(1, 1) - at(-1, -1);
  const int shade = (104 - y * 5 / 4 + slope + noise(x, y, 9) - (y <= moss + 1 ? 36 : 0)) / 16;
  return static_cast<std::uint8_t>(kLogoGold + std::clamp(shade, 0, kGoldShades - 1));
}

Bitmap makeLogo() {
  const Bitmap relief = logoRelief();
  Bitmap logo(kLogoSize);
  for (int y = 0; y < logo.height; ++y) {
    for (int x = 0; x < logo.width; ++x) logo.at(x, y) = logoColourAt(relief, x, y);
  }
  // A builder has bridged the gaps, from the E on.
  for (int x = 40; x < 200; ++x) {
    for (int y = 1; y <= 2; ++y) {
      if (relief.at(x, y) == 0) logo.at(x, y) = y == 2 || x % 6 == 0 ? kLogoBrick + 1 : kLogoBrick;
    }
  }
  return logo;
}

}  // namespace

void drawLogo(Surface target, int top, Seconds now) {
  static const Bitmap logo = makeLogo();
  const Point corner{(target.width() - logo.width) / 2, top};
  target.blit(logo, corner, kLogoPalette);

  const int tick = extrasTick(now);
  drawExtra(target, Action::Block, tick, corner + Point{6, 0});
  drawExtra(target, Action::Shrug, std::min(tick % 70, 7), corner + Point{20, 32});

  // Each floats down to the E, walks to the end of the S, floats to the ground and walks off.
  constexpr int kSpacing = 52;
  const Point landing = corner + Point{38, 0};
  const int edge = corner.x + logo.width;
  const int ground = target.height() - kGroundDepth - 1;
  const int drop = ground - top;
  for (int age = tick % kSpacing - top - kSpacing; age < target.width() + drop; age += kSpacing) {
    const int beyond = landing.x + age - edge;
    if (age < 0) {
      drawExtra(target, Action::Float, 4 + floorMod(age / 2, 4), landing + Point{0, age});
    } else if (beyond < 0) {
      drawExtra(target, Action::Walk, age, landing + Point{age, 0});
    } else if (beyond < drop) {
      drawExtra(target, Action::Float, beyond < 4 ? beyond : 4 + beyond / 2 % 4, {edge, top + beyond});
    } else {
      drawExtra(target, Action::Walk, age, {edge + beyond - drop, ground});
    }
  }
}

}  // namespace lemmus

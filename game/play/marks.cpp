#include "game/play/marks.hpp"

#include "video/font.hpp"
#include "video/physics_view.hpp"
#include "video/theme.hpp"

namespace lemmus::play {

void drawShadow(Surface target, Point origin, const Shadow& shadow, const LemmingArt& art) {
  const auto wash = [&](Point inLevel, Colour colour, int sixteenths) {
    target.tint(Rect::at(inLevel - origin, {1, 1}), colour, sixteenths);
  };
  for (const Point pixel : shadow.built) wash(pixel, kWhite, 11);
  for (const Point pixel : shadow.removed) wash(pixel, Colour::rgb(2, 6, 14), 11);
  const Colour ink = shadow.dies ? kInkRed : (shadow.saved ? kInkGreen : kInkCyan);
  for (std::size_t i = 0; i < shadow.path.size(); i += 2)
    target.plot(shadow.path[i].position() - Point{0, 2} - origin, ink);
  if (shadow.path.empty()) return;

  const Lemming& last = shadow.path.back();
  if (shadow.dies) {
    const Point middle = last.position() - Point{0, 4} - origin;
    target.line(middle - Point{3, 3}, middle + Point{3, 3}, ink);
    target.line(middle - Point{3, -3}, middle + Point{3, -3}, ink);
  } else if (const Pose pose = art.poseOf(last); pose.picture) {
    target.stamp(*pose.picture, pose.corner - origin, mixed(ink, kBlack, 5), pose.mirrored);
  }
}

void drawCrossHair(Surface target, Point at) {
  for (const auto& [centre, colour] : {std::pair{at + Point{1, 1}, kBlack}, std::pair{at, kWhite}}) {
    for (const int distance : {-5, -4, -3, 0, 3, 4, 5}) {
      target.plot(centre + Point{distance, 0}, colour);
      target.plot(centre + Point{0, distance}, colour);
    }
  }
}

void drawBrackets(Surface view, Camera camera, Point middle, int radius, Colour colour) {
  const Rect box = camera.toSurface(Rect::at(middle, {1, 1}).grown(radius));
  const int arm = box.width / 4;
  for (const int x : {box.x, box.endX() - 1}) {
    for (const int y : {box.y, box.endY() - 1}) {
      view.line({x, y}, {x == box.x ? x + arm : x - arm, y}, colour);
      view.line({x, y}, {x, y == box.y ? y + arm : y - arm}, colour);
    }
  }
}

void drawHintRing(Surface view, Camera camera, Point place) {
  const Point middle = camera.toSurface(place);
  if (!view.bounds().contains(middle)) {
    const bool sideways = middle.x < 0 || middle.x >= view.width();
    const std::string_view arrow = sideways ? (middle.x < 0 ? "←" : "→") : (middle.y < 0 ? "↑" : "↓");
    const Point at{std::clamp(middle.x, 6, view.width() - 6),
                   std::clamp(middle.y - 6, 0, view.height() - 14)};
    drawText(view, Font::Large, at, arrow, kInkGold, Align::Centre);
    return;
  }
  const int radius = 9 + 4 * camera.zoom;
  for (int y = -radius - 1; y <= radius + 1; ++y) {
    for (int x = -radius - 1; x <= radius + 1; ++x) {
      const int miss = std::abs(x * x + y * y - radius * radius);
      if (miss <= 3 * radius) view.plot(middle + Point{x, y}, miss <= radius ? kInkGold : kBlack);
    }
  }
}

Point rulerTop(const Simulation& simulation, Point at) {
  constexpr int kSnap = 6;
  Point best = at;
  int nearest = 2 * kSnap + 1;
  for (int dy = -kSnap; dy <= kSnap; ++dy) {
    for (int dx = -kSnap; dx <= kSnap; ++dx) {
      const Point p = at + Point{dx, dy};
      const int distance = std::abs(dx) + std::abs(dy);
      if (distance >= nearest || !simulation.solid().at(p) || simulation.solid().at(p - Point{0, 1}))
        continue;
      nearest = distance;
      best = p;
    }
  }
  return best;
}

void drawRuler(Surface view, Camera camera, Point top, int safeDrop) {
  constexpr int kHalfWidth = 14;
  const auto rung = [&](int drop, int halfWidth, Colour colour) {
    view.fill(camera.toSurface(Rect{top.x - halfWidth, top.y + drop, 2 * halfWidth + 1, 1}), colour);
  };
  view.fill(camera.toSurface(Rect{top.x, top.y, 1, safeDrop}), kInkGreen);
  for (int drop = 10; drop < safeDrop; drop += 10) rung(drop, 1, kInkGreen);
  rung(0, kHalfWidth, kWhite);
  rung(safeDrop, kHalfWidth, kInkGreen);
  view.tint(camera.toSurface(Rect{top.x - kHalfWidth, top.y + safeDrop + 1, 2 * kHalfWidth + 1, 5}), kInkRed,
            10);
  drawText(view, Font::Small, camera.toSurface(top + Point{4, safeDrop / 2}), std::to_string(safeDrop),
           kInkGreen);
}

void drawPhysicsKey(Surface view) {
  view.darken({0, 0, view.width(), lineHeight(Font::Small)}, 10);
  int x = 2;
  for (const PhysicsKey& key : kPhysicsKeys) {
    x += drawText(view, Font::Small, {x, 1}, key.name, mixed(key.colour, kWhite, 3)) + 6;
  }
}

}  // namespace lemmus::play

#include "game/app/viewport.hpp"

#include <cmath>

namespace lemmus {
namespace {

/// A window smaller than the picture gets all of it, reduced.
double scaleToFit(Size picture, Size area, Scaling scaling) {
  const double most = std::min(static_cast<double>(area.width) / picture.width,
                               static_cast<double>(area.height) / picture.height);
  return scaling == Scaling::Whole && most >= 1 ? std::floor(most) : most;
}

int scaledLength(int pixels, double scale) { return std::max(1, static_cast<int>(pixels * scale + 1e-6)); }

Rect centredIn(Rect area, Size size) {
  return Rect::at({area.x + (area.width - size.width) / 2, area.y + (area.height - size.height) / 2}, size);
}

}  // namespace

Viewport Viewport::fitted(ScreenLayout layout, Scaling scaling, Rect area) {
  area.width = std::max(area.width, 1);
  area.height = std::max(area.height, 1);
  if (layout == ScreenLayout::Ds) {
    const double scale = scaleToFit({kDsScreen.width, 2 * kDsScreen.height}, area.size(), scaling);
    const Size screen{scaledLength(kDsScreen.width, scale), scaledLength(kDsScreen.height, scale)};
    const Rect top = Rect::at(centredIn(area, {screen.width, 2 * screen.height}).corner(), screen);
    return {layout, kDsScreen, top.moved({0, screen.height}), top};
  }
  const double scale = scaleToFit(kSmallestWidePage, area.size(), scaling);
  const Size page{
      std::clamp(scaledLength(area.width, 1 / scale), kSmallestWidePage.width, kLargestWidePage.width),
      std::clamp(scaledLength(area.height, 1 / scale), kSmallestWidePage.height, kLargestWidePage.height)};
  return {layout, page, centredIn(area, {scaledLength(page.width, scale), scaledLength(page.height, scale)})};
}

Viewport Viewport::covering(Rect area, int scale) {
  const Size page{std::max(kDsScreen.width, (area.width + scale - 1) / scale),
                  std::max(kDsScreen.height, (area.height + scale - 1) / scale)};
  return {ScreenLayout::Wide, page, Rect::at(area.corner(), {page.width * scale, page.height * scale})};
}

ScreenPoint Viewport::toScreen(Point inWindow) const {
  const bool onTop = !top.empty() && inWindow.y < main.y;
  const Rect place = onTop ? top : main;
  if (place.empty()) return {{}, false, false};
  // By the window pixel's middle, and so that the last one is always the picture's last.
  const auto along = [](int offset, int length, int pixels) {
    if (offset >= length - 1) return pixels - 1;
    return offset <= 0 ? 0 : (2 * offset + 1) * pixels / (2 * length);
  };
  return {{along(inWindow.x - place.x, place.width, page.width),
           along(inWindow.y - place.y, place.height, page.height)},
          onTop,
          place.contains(inWindow)};
}

Point Viewport::toWindow(ScreenPoint point) const {
  const Rect place = point.onTop ? top : main;
  return {place.x + (2 * point.at.x + 1) * place.width / (2 * page.width),
          place.y + (2 * point.at.y + 1) * place.height / (2 * page.height)};
}

}  // namespace lemmus

#include "game/play/scroller.hpp"

#include "game/play/director.hpp"

namespace lemmus::play {

Scroller::Scroller(const Level& level) : level_(level) {}

void Scroller::resize(Size view) {
  if (view == view_) return;
  const bool first = view_ == Size{};
  const Point middle =
      first ? firstViewOf(level_, view.width) : camera_.toLevel({view_.width / 2, view_.height / 2});
  if (!zoomChosen_) camera_.zoom = 2 * level_.size.height <= view.height ? 2 : 1;
  view_ = view;
  camera_.centreOn(middle, view_);
  camera_.confine(level_.size, view_);
}

void Scroller::moveBy(Point pixels) {
  if (pixels == Point{}) return;
  followsAction = false;
  camera_.scroll = camera_.scroll + pixels;
  camera_.confine(level_.size, view_);
}

void Scroller::glide(double x, double y, Seconds elapsed) {
  constexpr double kPixelsPerSecond = 360;
  moveBy({across_.stepsIn(elapsed, x * kPixelsPerSecond), down_.stepsIn(elapsed, y * kPixelsPerSecond)});
}

void Scroller::centreOn(Point inLevel) {
  moveBy(camera_.toSurface(inLevel) - Point{view_.width / 2, view_.height / 2});
}

void Scroller::reveal(Point inLevel) {
  const Point place = camera_.toSurface(inLevel);
  const auto beyond = [](int at, int extent) { return at - std::clamp(at, extent / 5, extent - extent / 5); };
  moveBy({beyond(place.x, view_.width), beyond(place.y, view_.height)});
}

void Scroller::zoom(int step, Point anchor) {
  zoomChosen_ = true;
  camera_.zoomAbout(anchor, std::clamp(step < 0 ? camera_.zoom >> -step : camera_.zoom << step, 1, kMaxZoom));
  camera_.confine(level_.size, view_);
}

Point edgePush(const Layout& layout, ScreenPoint pointer) {
  // In the picture's pixels, so the strips grow with the window.
  constexpr int kSideStrip = 8;
  constexpr int kEndStrip = 4;
  if (!layout.inView(pointer)) return {};
  const auto push = [](int offset, int extent, int strip) {
    return offset < strip ? -1 : static_cast<int>(offset >= extent - strip);
  };
  const Point at = pointer.at - layout.view.corner();
  return {push(at.x, layout.view.width, kSideStrip), push(at.y, layout.view.height, kEndStrip)};
}

}  // namespace lemmus::play

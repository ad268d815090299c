#include "game/editor/view.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lemmus::editor {
namespace {

constexpr std::array kEditorZooms{1, 2, 3, 4, 6, 8, 12, 16};

}  // namespace

Rect View::visible() const {
  return Rect::at(corner_, {(area_.width + zoom_ - 1) / zoom_, (area_.height + zoom_ - 1) / zoom_});
}

Point View::toLevel(Point inWindow) const {
  return corner_ + Point{floorDiv(inWindow.x - area_.x, zoom_), floorDiv(inWindow.y - area_.y, zoom_)};
}

Point View::toWindow(Point inLevel) const {
  return area_.corner() + Point{(inLevel.x - corner_.x) * zoom_, (inLevel.y - corner_.y) * zoom_};
}

void View::centreOn(Point inLevel) { scroll(inLevel - visible().centre()); }

void View::confine(Rect extent) {
  const Point centre = visible().centre();
  centreOn({std::clamp(centre.x, extent.x, extent.endX()), std::clamp(centre.y, extent.y, extent.endY())});
}

void View::zoomBy(int steps, std::optional<Point> anchor) {
  const auto place = std::ranges::find(kEditorZooms, nextZoom_) - kEditorZooms.begin();
  nextZoom_ = kEditorZooms[std::clamp<std::ptrdiff_t>(place + steps, 0, std::ssize(kEditorZooms) - 1)];
  anchor_ = anchor;
  fittedHeight_.reset();
}

int View::nextZoom() const {
  if (!fittedHeight_) return nextZoom_;
  int fitting = 1;
  for (const int zoom : kEditorZooms) fitting = *fittedHeight_ * zoom <= nextArea_.height ? zoom : fitting;
  return fitting;
}

void View::settle() {
  const std::optional<Point> anchor = std::exchange(anchor_, {});
  const Point kept = toLevel(anchor.value_or(area_.centre()));
  area_ = nextArea_;
  zoom_ = nextZoom_ = nextZoom();
  scroll(kept - toLevel(anchor.value_or(area_.centre())));
  if (wantedCentre_ && !area_.empty()) centreOn(*std::exchange(wantedCentre_, {}));
}

}  // namespace lemmus::editor

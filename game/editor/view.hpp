#pragma once

#include <optional>

#include "base/geometry.hpp"

namespace lemmus::editor {

/// Which part of the level the canvas shows, and what is drawn over it.
class View {
 public:
  bool trueTiles = false;
  bool fullBoundaries = false;
  bool links = false;
  bool areas = true;
  bool grid = false;

  /// In window pixels for each of the level's.
  int zoom() const { return zoom_; }
  /// Where the canvas lies in the window.
  Rect area() const { return area_; }
  /// The level pixels that it shows.
  Rect visible() const;
  Point toLevel(Point inWindow) const;
  Point toWindow(Point inLevel) const;

  void scroll(Point by) { corner_ = corner_ + by; }
  void centreOn(Point inLevel);
  /// Keeps some of `extent` in sight.
  void confine(Rect extent);

  // The game's picture gets its size before a frame begins, so these take effect with the next `settle`.
  void placeAt(Rect area) { nextArea_ = area; }
  /// Keeps still what is at `anchor` in the window, or else the middle.
  void zoomBy(int steps, std::optional<Point> anchor = {});
  /// Once the canvas has its place, goes to the greatest zoom at which `height` fits, around this point.
  /// It goes on fitting as the window changes, until the author zooms.
  void frame(Point centre, int height) {
    wantedCentre_ = centre;
    fittedHeight_ = height;
  }
  Rect nextArea() const { return nextArea_; }
  int nextZoom() const;
  void settle();
  bool settled() const { return !wantedCentre_ && area_ == nextArea_ && zoom_ == nextZoom_; }

 private:
  Rect area_;
  Point corner_;
  int zoom_ = 1;

  Rect nextArea_;
  int nextZoom_ = 1;
  std::optional<Point> anchor_;
  std::optional<Point> wantedCentre_;
  std::optional<int> fittedHeight_;
};

}  // namespace lemmus::editor

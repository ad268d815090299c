#pragma once

#include "base/geometry.hpp"

namespace lemmus {

inline constexpr int kMaxZoom = 8;

/// Which part of a level a surface shows.
struct Camera {
  /// The surface's corner, in pixels of the enlarged level. It may lie outside the level.
  Point scroll;
  int zoom = 1;

  bool operator==(const Camera&) const = default;

  constexpr Point toLevel(Point onSurface) const {
    return {floorDiv(onSurface.x + scroll.x, zoom), floorDiv(onSurface.y + scroll.y, zoom)};
  }
  /// The top left corner of a level pixel.
  constexpr Point toSurface(Point inLevel) const {
    return Point{inLevel.x * zoom, inLevel.y * zoom} - scroll;
  }
  constexpr Rect toSurface(Rect inLevel) const {
    return Rect::at(toSurface(inLevel.corner()), {inLevel.width * zoom, inLevel.height * zoom});
  }
  /// The level pixels of which a surface of this size shows any part.
  constexpr Rect visible(Size surface) const {
    const Point first = toLevel({});
    const Point last = toLevel({surface.width - 1, surface.height - 1});
    return Rect::spanning(first.x, first.y, last.x, last.y);
  }

  constexpr void centreOn(Point inLevel, Size surface) {
    scroll = {inLevel.x * zoom - surface.width / 2, inLevel.y * zoom - surface.height / 2};
  }
  /// Changes the zoom so that what is at `anchor` on the surface stays there.
  constexpr void zoomAbout(Point anchor, int newZoom) {
    const Point fixed = anchor + scroll;
    scroll = Point{floorDiv(fixed.x * newZoom, zoom), floorDiv(fixed.y * newZoom, zoom)} - anchor;
    zoom = newZoom;
  }
  /// Keeps the view within the level. A level smaller than the surface is centred and stands on its bottom.
  constexpr void confine(Size level, Size surface) {
    const int spareX = level.width * zoom - surface.width;
    const int spareY = level.height * zoom - surface.height;
    scroll = {spareX < 0 ? spareX / 2 : std::clamp(scroll.x, 0, spareX),
              spareY < 0 ? spareY : std::clamp(scroll.y, 0, spareY)};
  }
};

}  // namespace lemmus

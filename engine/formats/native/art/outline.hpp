#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "level/picture.hpp"

namespace lemmus::native {

/// How many pixels one file may have drawn for it, so that a few lines cannot ask for minutes of work.
class DrawingBudget {
 public:
  /// Throws an Error once the limit is passed.
  void spend(std::int64_t pixels);
  void spend(Size size) { spend(std::int64_t{size.width} * size.height); }

 private:
  std::int64_t spent_ = 0;
};

/// How an outline departs from straight lines between its points, in pixels.
struct Edge {
  int round = 0;  ///< How far from a corner its rounding begins.
  int rough = 0;  ///< The depth of the bumps. Level and upright lines have none, and floors have little.
  int wave = 12;  ///< The length of a bump.
};

/// A picture with a place.
struct Stamp {
  Bitmap picture;
  Point at;

  Rect box() const { return Rect::at(at, picture.size()); }
};

/// 1 inside the outline and 0 elsewhere, with `margin` empty pixels all round. Throws an Error for bad text.
Stamp fillOutline(std::string_view outline, const Edge& edge, int margin, DrawingBudget& budget);

}  // namespace lemmus::native

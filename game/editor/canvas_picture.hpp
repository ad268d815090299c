#pragma once

#include <memory>

#include "game/editor/model/document.hpp"
#include "game/editor/view.hpp"
#include "video/surface.hpp"

namespace lemmus {
class Simulation;
}

namespace lemmus::editor {

/// Draws the level for the editor, one surface pixel for each of the level's.
class CanvasPicture {
 public:
  /// `ghost` is drawn on top: what a click would put down.
  void draw(Surface target, const Document& document, const View& view, Layer layer,
            const std::optional<Record>& ghost);

 private:
  /// For the true tiles, as of `revision_`.
  std::shared_ptr<const Simulation> start_;
  std::uint64_t revision_ = 0;
};

/// Draws a piece or an object alone. `origin` is the level pixel at the surface's corner.
void drawRecord(Surface target, Point origin, const Level& level, const Record& record);

}  // namespace lemmus::editor

#pragma once

#include "game/editor/panels/browser.hpp"
#include "game/editor/panels/canvas_panel.hpp"
#include "game/editor/panels/level_panel.hpp"

namespace lemmus::editor {

/// Lays the panels out around the canvas, with any dialog on top.
class Layout {
 public:
  void show(Workbench& bench);

 private:
  void showStatus(Workbench& bench);

  CanvasPanel canvas_;
  Browser browser_;
  LevelPanel levelPanel_;
  float toolBarHeight_ = 0;
  unsigned activeWidget_ = 0;
};

}  // namespace lemmus::editor

#pragma once

#include <memory>

#include "game/editor/workbench.hpp"

namespace lemmus {
struct PanelPicture;
}

namespace lemmus::editor {

/// The clear window over the level, which takes the mouse, and the map below it.
class CanvasPanel {
 public:
  void show(Workbench& bench);
  void showMap(Workbench& bench);

 private:
  void pan(Workbench& bench);
  void showMenu(Workbench& bench);

  /// The level pixel that a drag with the right or middle button holds on to.
  Point held_;
  Point menuAt_;
  std::shared_ptr<const PanelPicture> map_;
  std::uint64_t mapRevision_ = 0;
};

}  // namespace lemmus::editor

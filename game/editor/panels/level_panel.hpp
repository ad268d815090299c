#pragma once

#include "game/editor/workbench.hpp"
#include "game/library/library.hpp"

namespace lemmus::editor {

/// The tabs for what belongs to the whole level: its facts, skills, colours, warnings and statistics.
class LevelPanel {
 public:
  void show(Workbench& bench);
  /// Brings up the warnings with the next frame.
  void showWarningsNext() { wantsWarnings_ = true; }

 private:
  void showFacts(Workbench& bench);
  void showStyle(Workbench& bench);

  std::vector<StyleChoice> styles_;
  bool wantsWarnings_ = false;
};

/// Whether the proof still wins, in a few words, and the ink for them.
std::pair<std::string, unsigned> proofStatus(const Workbench& bench);

}  // namespace lemmus::editor

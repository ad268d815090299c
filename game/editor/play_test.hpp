#pragma once

#include "game/editor/workbench.hpp"

namespace lemmus::editor {

/// Plays the level as it is now, starting with these commands if any, and offers a win as the proof. Throws
/// an Error if the level cannot be played.
void playTest(Workbench& bench, const std::optional<std::vector<Command>>& commands);

}  // namespace lemmus::editor

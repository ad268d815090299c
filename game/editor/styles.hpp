#pragma once

#include "game/library/library.hpp"

namespace lemmus::editor {

/// Gives the level another style of its own family. Pieces and objects keep their numbers.
void restyle(Level& level, const StyleChoice& choice, const Library& library);

/// An empty level with a few of each skill. `size` is ignored in DOS.
Level newLevel(const StyleChoice& choice, Size size, const Library& library);

}  // namespace lemmus::editor

#pragma once

#include "game/library/library.hpp"

namespace lemmus {
struct NativeStyle;
}

namespace lemmus::editor {

/// Null for a level with DOS or Lemmings DS graphics.
std::shared_ptr<const NativeStyle> nativeStyleOf(const LevelDesign& level, const Library& library);
/// The place of the style that a new level has unless another is chosen.
std::size_t usualStyle(const std::vector<StyleChoice>& styles);

/// Gives the level another style of its own family. Pieces and objects keep their numbers.
void restyle(Level& level, const StyleChoice& choice, const Library& library);

/// An empty level with a few of each skill. `size` is ignored in DOS.
Level newLevel(const StyleChoice& choice, Size size, const Library& library);

}  // namespace lemmus::editor

#pragma once

#include "game/editor/model/item.hpp"

// Changes to a whole level.
namespace lemmus::editor {

/// Mirrors the level left to right. Doing so twice restores it. The pictures of objects, and of DOS pieces,
/// move but keep facing the same way; triggers are mirrored exactly.
void flip(Level& level);
/// Mirrors the selected records within their common box.
void flip(Level& level, const Selection& selection);

/// Removes pieces without which the terrain has exactly the same pixels, and says how many.
int removeIdlePieces(Level& level);

/// The pieces that look like steel and show, but are not wholly steel.
std::vector<int> unprotectedSteelPieces(const Level& level, const Bitmap& terrain);
/// Puts steel areas over those, and says how many areas it added.
int coverSteelPieces(Level& level);

/// After a `ds` level has changed its style, gives its pieces and objects the like of what is now missing.
void adoptStyle(Level& level);

}  // namespace lemmus::editor

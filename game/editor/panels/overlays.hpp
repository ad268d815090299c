#pragma once

namespace lemmus::editor {

class Workbench;

/// Draws the grid, areas, links, selection and handles over the level, in the present window.
void drawOverlays(const Workbench& bench);

}  // namespace lemmus::editor

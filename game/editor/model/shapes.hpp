#pragma once

#include <string>
#include <vector>

#include "level/level.hpp"

// Free shapes, which the built-in styles can fill with their materials.
namespace lemmus::editor {

/// Empty for a level in any other style.
std::vector<std::string> materialsOf(const LevelDesign& level);
/// Gives the level a texture of its own with this outline, and returns the piece that shows it there.
Piece makeShape(Level& level, const std::string& material, const std::vector<Point>& outline);

}  // namespace lemmus::editor

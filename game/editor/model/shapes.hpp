#pragma once

#include <string>
#include <vector>

#include "level/level.hpp"

namespace lemmus {
struct NativeStyle;
}

// Free shapes, which native styles can fill with their materials.
namespace lemmus::editor {

std::vector<std::string> materialsOf(const NativeStyle& style);
/// Gives the level a texture of its own with this outline, and returns the piece that shows it there.
Piece makeShape(Level& level, const NativeStyle& style, const std::string& material,
                const std::vector<Point>& outline);

}  // namespace lemmus::editor

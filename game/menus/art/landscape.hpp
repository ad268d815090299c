#pragma once

#include "video/surface.hpp"

namespace lemmus {

/// Rows from the top of the moss to the bottom of the landscape.
inline constexpr int kGroundDepth = 16;

/// Covers the surface with the lemmings' home: northern lights over snowy fells, and mossy ground.
void drawLandscape(Surface target);

/// Covers the surface with the dark earth below that ground.
void drawUnderground(Surface target);

}  // namespace lemmus

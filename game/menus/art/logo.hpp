#pragma once

#include "game/app/frame_input.hpp"
#include "video/surface.hpp"

namespace lemmus {

/// Draws the game's name in mossy letters, centred, with the lemmings that cross it and float to the ground.
void drawLogo(Surface target, int top, Seconds now);

}  // namespace lemmus

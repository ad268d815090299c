#pragma once

#include "level/graphics.hpp"

namespace lemmus {

/// Our own lemming, from `assets/sprites`, with its palette. Every action has the frame count, size and
/// anchor of its DOS counterpart, and left frames where DOS has them, so the same code places both.
const LemmingSprites& ownLemmingSprites();

}  // namespace lemmus

#pragma once

#include <string_view>

#include "level/graphics.hpp"

namespace lemmus {

/// Puts frames together from the parts in the text. `assets/sprites/lemming.sprites` describes the format.
/// Throws an Error unless every action has its number of frames.
LemmingSprites parseLemmingSprites(std::string_view text);

}  // namespace lemmus

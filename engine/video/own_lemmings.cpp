#include "video/own_lemmings.hpp"

#include "base/assets.hpp"
#include "video/sprite_text.hpp"

namespace lemmus {

const LemmingSprites& ownLemmingSprites() {
  constexpr std::string_view kName = "sprites/lemming.sprites";
  static const LemmingSprites sprites = inFile(kName, [&] { return parseLemmingSprites(assetText(kName)); });
  return sprites;
}

}  // namespace lemmus

#pragma once

#include <span>
#include <vector>

#include "level/picture.hpp"

namespace lemmus::native {

/// A terrain palette that is being filled. Entry 0 and the last three keep their own meaning.
class ColourTable {
 public:
  ColourTable();

  /// Adds kRampShades entries that pass through `stops`. Throws an Error if there is no room.
  void addRamp(std::span<const Colour> stops);
  /// Adds the colour if it is new, or takes the nearest once the palette is full. 0 if it is not opaque.
  std::uint8_t indexOf(Colour colour);

  const Palette& palette() const { return palette_; }

 private:
  Palette palette_{};
  int used_ = 1;
  std::vector<std::uint8_t> known_;  ///< By a colour's 15 bits; 0 if it has not been asked for.
};

/// Rewrites the frames of an object from indices of `palette` to those of the 16 colours that it returns.
/// With more than 15 in use, those whose loss shows least are merged into their neighbours.
Palette16 reduceColours(std::span<Bitmap> frames, const Palette& palette);

}  // namespace lemmus::native

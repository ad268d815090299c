#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace lemmus {

class AdlibImage;

/// What a level or a screen sounds like. It is cheap to copy.
struct Score {
  /// The effects come from here, or else they are our own.
  std::shared_ptr<const AdlibImage> adlib;
  /// The AdLib effect of each trap, by its place in `Level::objects`.
  std::vector<int> trapEffects;

  // The music is the first of these three that is set.
  int adlibTune = 0;
  std::shared_ptr<const Bytes> module;  ///< An `.xm` file.
  std::string ownTune;

  /// Such as "meadow", "adlib 6" or a module's file name.
  std::string musicName;
};

}  // namespace lemmus

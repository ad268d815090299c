#pragma once

#include <string>
#include <vector>

#include "formats/ds/bundle.hpp"

namespace lemmus::ds {

/// Sentences for the user, without a full stop, on what a conversion loses or changes.
using Losses = std::vector<std::string>;

/// A DOS level as a `ds` level of 1600 x 168, with textures and objects made from its DOS graphics.
Level fromDos(const Level& level, Losses& losses);

enum class Destination : std::uint8_t {
  /// The files keep their names where they can, so an unchanged `.lds` level keeps its bytes.
  Bundle,
  /// Every file is a custom one, named after its content, so that levels of any origin can share a folder.
  LevelSet,
};

/// Any level with its graphics, DOS or `ds`, as files that need no other data. A smaller level is padded to
/// 1600 x 168. Throws an Error if it is larger, or has more of something than the format can hold.
LevelFiles makeSelfContained(const Level& level, Destination destination, Losses& losses);

}  // namespace lemmus::ds

#pragma once

#include <string_view>

#include "audio/score.hpp"

namespace lemmus {

class Library;
struct Level;

/// The music and effects of a level, whose `LevelEntry::id` is `levelId`; that may be empty for a level
/// that is not saved. Never throws: in place of sound data that is missing or damaged come our own sounds.
Score scoreFor(const Library& library, const Level& level, std::string_view levelId);

/// The unpacked AdLib data that goes with a level, or null if there is none. Throws an Error if it is
/// damaged.
std::shared_ptr<const AdlibImage> adlibFor(const Library& library, const Level& level);

}  // namespace lemmus

#pragma once

#include "audio/adlib/image.hpp"

namespace lemmus {

/// The tune that a level gets in an unbroken run of wins. `index` is its place in its game or pack, from 0,
/// and `special` the number of its special picture, or 0.
int adlibTuneFor(const AdlibLayout& layout, int index, int special);

}  // namespace lemmus

#pragma once

#include "sim/ds/fixtures.hpp"
#include "sim/mask.hpp"
#include "sim/state.hpp"

namespace lemmus::ds {

// Boxes and masks are placed at the lemming, mirrored about its column, and clipped to the level.

inline constexpr Mask kUnderFeet{{1, 1, 0, 0}};
inline constexpr Mask kMinerSteelBox{{-2, 3, 0, 7}};

bool anySolid(const State& state, const Lemming& l, const Mask& box);
/// Whether a solid pixel of the box is steel, or one-way against the lemming.
bool anyResists(const Fixtures& fixtures, const State& state, const Lemming& l, const Mask& box);
/// Empties the pixels that do not resist.
void carve(const Fixtures& fixtures, State& state, const Lemming& l, const Mask& mask);
void layBrick(const Fixtures& fixtures, State& state, const Lemming& l);

}  // namespace lemmus::ds

#pragma once

#include <array>

#include "audio/synth/tune.hpp"

namespace lemmus {

/// The files of `assets/music`. Levels take the first four.
inline constexpr std::array<std::string_view, 5> kOwnTunes{"meadow", "cavern", "frost", "foundry", "title"};
inline constexpr std::size_t kOwnLevelTunes = 4;

/// Throws an Error unless the name is one of `kOwnTunes`.
Tune ownTune(std::string_view name);
/// Each section is an effect.
const Tune& ownEffects();

}  // namespace lemmus

#pragma once

#include <optional>
#include <string_view>

#include "audio/score.hpp"
#include "audio/sound_types.hpp"
#include "sim/event.hpp"

namespace lemmus {

struct SoundEffect {
  std::string_view name;  ///< Of our own effect, which plays unless there is an AdLib one.
  int adlib = 0;
  float semitones = 0;
  float pan = 0;  ///< From -1 to 1.
};

/// Absent if it makes no sound under this score. `view` is the part of the level that is on the screen.
std::optional<SoundEffect> effectOf(const Event& event, const Score& score, Rect view);
std::optional<SoundEffect> effectOf(Cue cue, int step, const Score& score);

}  // namespace lemmus

#pragma once

#include <cstdint>
#include <vector>

namespace lemmus {

inline constexpr int kSampleRate = 44100;
inline constexpr int kChannels = 2;
inline constexpr int kFullVolume = 100;

/// 16-bit samples, left and right in turn.
using Samples = std::vector<std::int16_t>;

/// Each from 0, which is silent, to `kFullVolume`.
struct Volumes {
  int music = 80;
  int effects = kFullVolume;

  bool operator==(const Volumes&) const = default;
};

/// A sound that the interface asks for. Those of the level come from its events.
enum class Cue : std::uint8_t {
  SkillChosen,  ///< Its `step` is the button, from 0.
  RateChanged,  ///< Its `step` is the new release rate.
  Move,         ///< To another item of a menu, or a letter typed.
  Confirm,
  Back,
  Refused,  ///< A wrong code, a locked level.
  Won,
  Lost,
};

}  // namespace lemmus

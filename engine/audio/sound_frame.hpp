#pragma once

namespace lemmus {

/// One moment of sound. Full scale is 1.
struct SoundFrame {
  float left = 0;
  float right = 0;
};

inline constexpr float kSampleScale = 32768;

}  // namespace lemmus

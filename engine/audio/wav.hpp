#pragma once

#include "audio/sound_types.hpp"
#include "base/bytes.hpp"

namespace lemmus {

/// A 16-bit stereo WAV file.
Bytes wavFile(std::span<const std::int16_t> samples, int sampleRate = kSampleRate);

}  // namespace lemmus

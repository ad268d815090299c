#pragma once

#include <filesystem>
#include <span>

#include "audio/sound_types.hpp"
#include "base/bytes.hpp"

namespace lemmus::test {

/// The highest sample that the mix may reach.
inline constexpr int kUnclipped = 32000;

int peakOf(std::span<const std::int16_t> samples);
double loudnessOf(std::span<const std::int16_t> samples);
/// The frequency from 100 to 4000 Hz, to a third of a semitone, that is strongest in the left channel.
double pitchOf(std::span<const std::int16_t> samples, int sampleRate);
/// The samples of a WAV file that we wrote.
Samples readWav(const std::filesystem::path& path);

/// A made-up unpacked ADLIB.DAT. Its one tune is a steady middle C, and every effect a short C above that.
Bytes madeAdlibImage();
/// Where in it the tune's only pattern begins.
inline constexpr std::size_t kMadeAdlibPattern = 0x540;

/// An `.xm` module that holds one square-wave note for 64 rows, which is 7.68 seconds.
Bytes madeModule();

}  // namespace lemmus::test

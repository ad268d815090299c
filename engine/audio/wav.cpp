#include "audio/wav.hpp"

namespace lemmus {

Bytes wavFile(std::span<const std::int16_t> samples, int sampleRate) {
  constexpr std::size_t kHeaderBytes = 44;
  constexpr std::size_t kSampleBytes = 2;
  const std::size_t dataBytes = samples.size() * kSampleBytes;
  Bytes file(kHeaderBytes + dataBytes);
  auto place = file.begin();
  const auto tag = [&](std::string_view text) { place = std::copy(text.begin(), text.end(), place); };
  const auto number = [&](std::size_t value, std::size_t width) {
    for (std::size_t i = 0; i < width; ++i) *place++ = static_cast<std::uint8_t>(value >> 8 * i);
  };
  tag("RIFF");
  number(file.size() - 8, 4);
  tag("WAVEfmt ");
  number(16, 4);  // The length of this chunk.
  number(1, 2);   // Plain PCM.
  number(kChannels, 2);
  number(sampleRate, 4);
  number(sampleRate * kChannels * kSampleBytes, 4);
  number(kChannels * kSampleBytes, 2);
  number(8 * kSampleBytes, 2);
  tag("data");
  number(dataBytes, 4);
  for (const std::int16_t sample : samples) number(static_cast<std::uint16_t>(sample), kSampleBytes);
  return file;
}

}  // namespace lemmus

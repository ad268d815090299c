#include "support/sound_checks.hpp"

#include <cmath>
#include <cstring>
#include <numbers>

#include "formats/byte_writer.hpp"
#include "game/files/disk.hpp"

namespace lemmus::test {

int peakOf(std::span<const std::int16_t> samples) {
  int peak = 0;
  for (const int sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

double loudnessOf(std::span<const std::int16_t> samples) {
  double sum = 0;
  for (const double sample : samples) sum += sample * sample;
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

double pitchOf(std::span<const std::int16_t> samples, int sampleRate) {
  constexpr int kStepsPerOctave = 36;
  double best = 0;
  double bestPower = 0;
  for (int step = -77; step <= 114; ++step) {
    const double hertz = 440 * std::exp2(static_cast<double>(step) / kStepsPerOctave);
    // Goertzel's filter.
    const double factor = 2 * std::cos(2 * std::numbers::pi * hertz / sampleRate);
    double last = 0;
    double before = 0;
    for (std::size_t i = 0; i < samples.size(); i += kChannels) {
      before = std::exchange(last, samples[i] + factor * last - before);
    }
    const double power = last * last + before * before - factor * last * before;
    if (power > bestPower) best = hertz;
    bestPower = std::max(power, bestPower);
  }
  return best;
}

Samples readWav(const std::filesystem::path& path) {
  constexpr std::size_t kHeader = 44;
  const Bytes file = readFile(path);
  Samples samples((file.size() - kHeader) / 2);
  std::memcpy(samples.data(), file.data() + kHeader, 2 * samples.size());
  return samples;
}

Bytes madeAdlibImage() {
  ByteWriter image;
  const auto put = [&](std::size_t offset, const Bytes& bytes) { image.seek(offset).bytes(bytes); };
  // The instructions that give away the layout: tunes at 500, octaves at 300, effects at 600 and 680.
  put(0x20, {0x8B, 0x1F, 0x81, 0xC3, 0x00, 0x05, 0x8B, 0x0F, 0x3C, 0x02, 0x72, 0x03, 0xE9, 0x8B, 0xF0, 0x8A,
             0x9C, 0x00, 0x03});
  put(0x40, {0x02, 0xDB, 0x32, 0xFF, 0x81, 0xC3, 0x00, 0x06, 0xBF, 0x00, 0x00, 0x8B, 0x0E});
  put(0x60, {0x81, 0xFF, 100, 0x00, 0x72, 0x03, 0xBE, 0x80, 0x06, 0xB8, 0xBD, 0x00});
  image.seek(0x180).u16(0x2B2);
  for (int pitch = 0; pitch < 96; ++pitch) image.seek(0x300 + pitch).u8(pitch / 12);
  put(0x500, {0x10, 0x05});
  put(0x510, {0, 0, 0x80, 0x01, 4, 1, 0x20, 0x00});  // The tune's header.
  put(0x520, {0x40, 0x00, 0, 0, 0x20, 0x00});        // Its order list.
  put(kMadeAdlibPattern, {0xA1, 0xFF, 44, 0x80});
  for (int effect = 1; effect <= 18; ++effect) image.seek(0x600 + 2 * effect).u16(0x660);
  put(0x660, {0xA1, 0xF3, 56, 0x85});
  put(0x680, {0x00, 0xF0, 0x0F, 0x0F, 0x21, 0x21, 0, 0, 0, 0, 0, 0x7F, 0, 0, 0, 0});  // A plain sine.
  return image.take();
}

Bytes madeModule() {
  constexpr int kRows = 64;
  constexpr int kTracks = 4;
  constexpr int kWaveBytes = 32;
  ByteWriter file;
  file.text("Extended Module: ", 37);
  file.u8(0x1A);
  file.text("Lemmus tests", 20);
  file.u16(0x104);
  file.u32(276);
  // Orders, restart, tracks, patterns, instruments, flags, speed and tempo.
  for (const int field : {1, 0, kTracks, 1, 1, 1, 6, 125}) file.u16(field);
  file.skip(256);

  file.u32(9);
  file.u8(0);
  file.u16(kRows);
  file.u16(kRows * kTracks + 2);
  file.bytes(Bytes{0x83, 49, 1});
  file.fill(kRows * kTracks - 1, 0x80);

  const std::size_t instrument = file.position();
  file.u32(263);
  file.seek(instrument + 27).u16(1);
  file.u32(40);
  file.seek(instrument + 263);
  for (const int field : {kWaveBytes, 0, kWaveBytes}) file.u32(field);
  file.bytes(Bytes{64, 0, 1, 128, 0, 0});
  file.skip(22);
  // The wave is stored as differences.
  for (const int edge : {60, -120}) {
    file.u8(edge);
    file.skip(kWaveBytes / 2 - 1);
  }
  file.skip(256);
  return file.take();
}

}  // namespace lemmus::test

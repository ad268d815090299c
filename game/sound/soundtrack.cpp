#include "game/sound/soundtrack.hpp"

#include <spdlog/spdlog.h>

#include <cmath>

#include "audio/sound_desk.hpp"
#include "base/error.hpp"
#include "platform/mixer.hpp"

namespace lemmus {

struct Soundtrack::Parts {
  SoundDesk desk;
  Samples module;
  Samples stretch;
  double framesPerTick = 0;
  Tick ticks = 0;
  std::size_t samplesMade = 0;
};

Soundtrack::Soundtrack(const Score& score, double ticksPerSecond, Volumes volumes)
    : parts_(std::make_unique<Parts>()) {
  Score playable = score;
  try {
    if (score.module) parts_->module = decodeModule(*score.module, kSampleRate);
  } catch (const Error& error) {
    spdlog::warn("{}: {}; other music plays in its place", score.musicName, error.what());
    playable.module = nullptr;
  }
  parts_->framesPerTick = kSampleRate / ticksPerSecond;
  parts_->desk.setVolumes(volumes);
  parts_->desk.start(playable);
}

Soundtrack::~Soundtrack() = default;

std::span<const std::int16_t> Soundtrack::tick(std::span<const Event> events, Rect view) {
  Parts& parts = *parts_;
  const std::size_t end = std::llround(++parts.ticks * parts.framesPerTick) * kChannels;
  parts.stretch.resize(end - parts.samplesMade);
  for (std::int16_t& sample : parts.stretch) {
    sample = parts.module.empty() ? std::int16_t{0} : parts.module[parts.samplesMade % parts.module.size()];
    ++parts.samplesMade;
  }
  parts.desk.hear(events, view);
  parts.desk.mixInto(parts.stretch);
  return parts.stretch;
}

}  // namespace lemmus

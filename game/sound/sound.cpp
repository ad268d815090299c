#include "game/sound/sound.hpp"

#include <spdlog/spdlog.h>

#include <mutex>

#include "audio/sound_desk.hpp"
#include "base/error.hpp"
#include "platform/mixer.hpp"

namespace lemmus {

// The device's thread takes SDL's lock and then ours, so the mixer is never called while ours is held.
struct Sound::Parts {
  std::mutex mutex;
  SoundDesk desk;
  std::optional<std::string> deviceFault;
  std::optional<Mixer> mixer;

  /// Returns false if the module cannot be played.
  bool switchModule(const Score& score) {
    const auto& playing = desk.score().module;
    if (!mixer || (playing && score.module && *playing == *score.module)) return true;
    mixer->stopModule();
    try {
      if (score.module) mixer->playModule(*score.module);
    } catch (const Error& error) {
      spdlog::warn("{}: {}; other music plays in its place", score.musicName, error.what());
      return false;
    }
    return true;
  }
};

Sound::Sound(Output output) : parts_(std::make_unique<Parts>()) {
  if (output == Output::None) return;
  try {
    parts_->mixer.emplace(kSampleRate, [parts = parts_.get()](std::span<std::int16_t> samples) {
      const std::scoped_lock lock(parts->mutex);
      parts->desk.mixInto(samples);
    });
  } catch (const Error& error) {
    parts_->deviceFault =
        fmt::format("No sound device could be opened, so the game is silent ({})", error.what());
    spdlog::warn("{}", *parts_->deviceFault);
  }
}

Sound::~Sound() = default;

const std::optional<std::string>& Sound::deviceFault() const { return parts_->deviceFault; }

void Sound::setVolumes(Volumes volumes) {
  const std::scoped_lock lock(parts_->mutex);
  parts_->desk.setVolumes(volumes);
}

Volumes Sound::volumes() const { return parts_->desk.volumes(); }

void Sound::playTitleMusic() { startLevel({.ownTune = "title", .musicName = "title"}); }

void Sound::startLevel(const Score& score) {
  Score playable = score;
  if (!parts_->switchModule(score)) {
    playable.module = nullptr;
    playable.musicName = score.ownTune;
  }
  const std::scoped_lock lock(parts_->mutex);
  parts_->desk.start(playable);
}

void Sound::hear(std::span<const Event> events, Rect view) {
  if (events.empty()) return;
  const std::scoped_lock lock(parts_->mutex);
  parts_->desk.hear(events, view);
}

void Sound::cue(Cue cue, int step) {
  const std::scoped_lock lock(parts_->mutex);
  if (const auto effect = effectOf(cue, step, parts_->desk.score())) parts_->desk.play(*effect);
}

void Sound::stop() { startLevel({}); }

std::string Sound::musicPlaying() const {
  return parts_->desk.tuneIsWaiting() ? std::string() : parts_->desk.score().musicName;
}

std::vector<std::string> Sound::takeEffectsHeard() { return parts_->desk.takeEffectsHeard(); }

Samples Sound::listen(int frames) {
  Samples samples(static_cast<std::size_t>(frames) * kChannels);
  const std::scoped_lock lock(parts_->mutex);
  parts_->desk.mixInto(samples);
  return samples;
}

}  // namespace lemmus

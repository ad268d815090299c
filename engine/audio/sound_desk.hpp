#pragma once

#include <map>
#include <memory>
#include <optional>

#include "audio/sound_effect.hpp"
#include "audio/synth/synth.hpp"

namespace lemmus {

class AdlibPlayer;

/// Plays a score and its effects, and mixes them into samples that never clip. Time passes only in `mixInto`.
class SoundDesk {
 public:
  explicit SoundDesk(int sampleRate = kSampleRate);
  SoundDesk(const SoundDesk&) = delete;
  SoundDesk& operator=(const SoundDesk&) = delete;
  ~SoundDesk();

  void setVolumes(Volumes volumes);
  Volumes volumes() const { return volumes_; }

  /// Our own tune starts now, or goes on if it is playing. An AdLib tune waits for `startAdlibTune`. A
  /// module is the caller's to play. An empty score is silence, but for our own effects.
  void start(const Score& score);
  void startAdlibTune();
  /// Plays the effects of the events, and starts an AdLib tune once its tick has come.
  void hear(std::span<const Event> events, Rect view);
  void play(const SoundEffect& effect);

  const Score& score() const { return score_; }
  bool tuneIsWaiting() const { return tuneIsWaiting_; }
  /// The names of the latest effects, oldest first. It then forgets them.
  std::vector<std::string> takeEffectsHeard();

  /// What the samples hold on entry counts as music: that is how a module gets into the mix.
  void mixInto(std::span<std::int16_t> samples);

 private:
  /// Adds to `musicBus_` and `effectsBus_` what the score is playing.
  void renderScore();
  void fadeOut();
  void mixStretch(std::span<std::int16_t> samples);

  int sampleRate_;
  Volumes volumes_;
  Score score_;
  Tune tune_;
  std::optional<Synth> music_;
  std::unique_ptr<AdlibPlayer> adlib_;
  bool tuneIsWaiting_ = false;
  Synth effects_;

  std::int64_t frame_ = 0;
  std::map<std::string_view, std::int64_t> lastPlayed_;
  std::vector<std::string_view> heard_;
  std::vector<SoundFrame> musicBus_;
  std::vector<SoundFrame> effectsBus_;
  /// The dying end of what was stopped, last frame first.
  std::vector<SoundFrame> tail_;
  float limiterGain_ = 1;
};

}  // namespace lemmus

#include "audio/sound_desk.hpp"

#include <algorithm>
#include <cmath>

#include "audio/adlib/player.hpp"
#include "audio/own_sounds.hpp"

namespace lemmus {
namespace {

constexpr std::size_t kMixFrames = 1024;
constexpr std::size_t kEffectsRemembered = 256;
constexpr Tick kAdlibTuneTick = 55;
constexpr int kFadeMilliseconds = 40;
/// The same effect again within this time would only be louder.
constexpr int kRepeatMilliseconds = 45;
constexpr float kLimiterCeiling = 0.95F;
constexpr float kLimiterRecoverySeconds = 0.3F;

/// Squared, so that equal steps of a setting sound about equal.
float gainOf(int volume) { return static_cast<float>(volume * volume) / (kFullVolume * kFullVolume); }

SoundFrame blend(SoundFrame music, float musicGain, SoundFrame effects, float effectsGain) {
  return {music.left * musicGain + effects.left * effectsGain,
          music.right * musicGain + effects.right * effectsGain};
}

std::string_view ownTuneOf(const Score& score) {
  return score.module || score.adlibTune != 0 ? std::string_view() : score.ownTune;
}

}  // namespace

SoundDesk::SoundDesk(int sampleRate) : sampleRate_(sampleRate), effects_(ownEffects(), sampleRate) {}

SoundDesk::~SoundDesk() = default;

void SoundDesk::setVolumes(Volumes volumes) {
  volumes_ = {std::clamp(volumes.music, 0, kFullVolume), std::clamp(volumes.effects, 0, kFullVolume)};
}

void SoundDesk::start(const Score& score) {
  const std::string_view tune = ownTuneOf(score);
  if (tune.empty() || tune != ownTuneOf(score_)) {
    fadeOut();
    music_.reset();
  }
  if (!tune.empty() && !music_) {
    tune_ = ownTune(tune);
    music_.emplace(tune_, sampleRate_).loop();
  }
  adlib_ = score.adlib ? std::make_unique<AdlibPlayer>(score.adlib, sampleRate_) : nullptr;
  tuneIsWaiting_ = score.adlib && score.adlibTune != 0;
  score_ = score;
}

void SoundDesk::startAdlibTune() {
  if (tuneIsWaiting_) adlib_->driver().requestTune(score_.adlibTune);
  tuneIsWaiting_ = false;
}

void SoundDesk::hear(std::span<const Event> events, Rect view) {
  for (const Event& event : events) {
    // A seek may have passed over the event that starts the music.
    if (event.kind == EventKind::MusicStarts || event.tick > kAdlibTuneTick) startAdlibTune();
    if (const auto effect = effectOf(event, score_, view)) play(*effect);
  }
}

void SoundDesk::play(const SoundEffect& effect) {
  if (heard_.size() == kEffectsRemembered) heard_.erase(heard_.begin());
  heard_.push_back(effect.name);
  if (effect.adlib != 0 && adlib_) {
    adlib_->driver().requestEffect(effect.adlib);
    return;
  }
  const Passage* section = ownEffects().section(effect.name);
  if (!section) return;
  const auto [last, isFirst] = lastPlayed_.try_emplace(section->name, frame_);
  if (!isFirst && frame_ - last->second < sampleRate_ * kRepeatMilliseconds / 1000) return;
  last->second = frame_;
  effects_.strike(*section, effect.semitones, effect.pan);
}

std::vector<std::string> SoundDesk::takeEffectsHeard() {
  std::vector<std::string> names(heard_.begin(), heard_.end());
  heard_.clear();
  return names;
}

void SoundDesk::renderScore() {
  if (music_ && volumes_.music != 0) music_->render(musicBus_);
  if (adlib_ && volumes_ != Volumes{0, 0}) adlib_->render(musicBus_, effectsBus_);
}

// Sound that is cut off clicks, so a moment more of it is made now and played fading.
void SoundDesk::fadeOut() {
  if (!music_ && !adlib_) return;
  const std::size_t frames = sampleRate_ * kFadeMilliseconds / 1000;
  musicBus_.assign(frames, {});
  effectsBus_.assign(frames, {});
  renderScore();
  tail_.insert(tail_.begin(), frames - tail_.size(), {});
  for (std::size_t i = 0; i < frames; ++i) {
    const std::size_t at = frames - 1 - i;
    const SoundFrame mixed =
        blend(musicBus_[at], gainOf(volumes_.music), effectsBus_[at], gainOf(volumes_.effects));
    tail_[i] = blend(tail_[i], 1, mixed, static_cast<float>(i) / static_cast<float>(frames));
  }
}

void SoundDesk::mixStretch(std::span<std::int16_t> samples) {
  const std::size_t frames = samples.size() / kChannels;
  musicBus_.resize(frames);
  for (std::size_t i = 0; i < frames; ++i) {
    musicBus_[i] = {static_cast<float>(samples[2 * i]) / kSampleScale,
                    static_cast<float>(samples[2 * i + 1]) / kSampleScale};
  }
  effectsBus_.assign(frames, {});
  renderScore();
  effects_.render(effectsBus_);

  const float musicGain = gainOf(volumes_.music);
  const float effectsGain = gainOf(volumes_.effects);
  const float recovery = 1 / (kLimiterRecoverySeconds * static_cast<float>(sampleRate_));
  for (std::size_t i = 0; i < frames; ++i) {
    SoundFrame mixed = blend(musicBus_[i], musicGain, effectsBus_[i], effectsGain);
    if (!tail_.empty()) {
      mixed = blend(mixed, 1, tail_.back(), 1);
      tail_.pop_back();
    }
    // The limiter turns down at once for a peak that would not fit, and comes back slowly.
    const float peak = std::max(std::abs(mixed.left), std::abs(mixed.right));
    limiterGain_ = std::min(1.0F, limiterGain_ + recovery);
    if (peak * limiterGain_ > kLimiterCeiling) limiterGain_ = kLimiterCeiling / peak;
    samples[2 * i] = static_cast<std::int16_t>(mixed.left * limiterGain_ * kSampleScale);
    samples[2 * i + 1] = static_cast<std::int16_t>(mixed.right * limiterGain_ * kSampleScale);
  }
  frame_ += static_cast<std::int64_t>(frames);
}

void SoundDesk::mixInto(std::span<std::int16_t> samples) {
  while (!samples.empty()) {
    const std::size_t count = std::min(samples.size(), kMixFrames * kChannels);
    mixStretch(samples.first(count));
    samples = samples.subspan(count);
  }
}

}  // namespace lemmus

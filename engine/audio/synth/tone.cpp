#include "audio/synth/tone.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lemmus {
namespace {

constexpr int kSteerFrames = 64;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr float kInaudible = 0.002F;
constexpr float kVibratoHertz = 5.5F;
constexpr float kVibratoOnset = 0.25F;
constexpr float kDropSeconds = 0.025F;
/// What is left of the modulation once it has faded.
constexpr float kLastingDepth = 0.25F;
/// Noise takes a new value this many times in each period of its note.
constexpr float kNoiseGrain = 16;

float percent(int value) { return static_cast<float>(value) / 100; }
float fromMilliseconds(int value) { return static_cast<float>(value) / 1000; }

/// The fraction of a phase, for any that is not far below zero.
float wrapped(float phase) { return phase - static_cast<float>(static_cast<int>(phase + 8) - 8); }

/// Within 0.1% of a sine, for a phase from 0 to 1.
float quickSine(float phase) {
  const float x = 1 - 2 * phase;
  const float parabola = 4 * x * (1 - std::abs(x));
  return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// A sawtooth whose edge is rounded over two frames, which keeps high notes from aliasing.
float softSaw(float phase, float step) {
  const float before = std::max(0.0F, 1 - (1 - phase) / step);
  const float after = std::max(0.0F, 1 - phase / step);
  return 2 * phase - 1 - before * before + after * after;
}

template <Wave Shape>
float waveAt(float phase, float step, std::uint32_t noise) {
  switch (Shape) {
    case Wave::Sine: return quickSine(phase);
    case Wave::Triangle: return 4 * std::abs(phase - 0.5F) - 1;
    case Wave::Square: return 0.7F * (softSaw(phase, step) - softSaw(wrapped(phase + 0.5F), step));
    case Wave::Pulse: return 0.7F * (softSaw(phase, step) - softSaw(wrapped(phase + 0.25F), step));
    case Wave::Saw: return softSaw(phase, step);
    case Wave::Noise: break;
  }
  return static_cast<float>(noise >> 16) / kSampleScale - 1;
}

}  // namespace

SynthTone::SynthTone(const Instrument& instrument, const TuneNote& note, Playing playing, int sampleRate)
    : instrument_(instrument),
      rate_(static_cast<float>(sampleRate)),
      pitch_(static_cast<float>(note.pitch + instrument.transpose) + playing.semitones),
      glide_(static_cast<float>(note.endPitch - note.pitch)),
      seconds_(playing.seconds),
      wait_(playing.wait),
      noise_(static_cast<std::uint32_t>(note.start) * 2'654'435'761U),
      highShare_(1 - std::exp(-kTurn * static_cast<float>(instrument.highpass) / rate_)) {
  const float angle = (std::clamp(percent(instrument.pan) + playing.pan, -1.0F, 1.0F) + 1) * kTurn / 8;
  gain_ = {playing.gain * std::cos(angle), playing.gain * std::sin(angle)};
}

float SynthTone::envelopeAt(float time) const {
  const float attack = fromMilliseconds(instrument_.attack);
  const float held = std::min(time, seconds_ * percent(instrument_.gate));
  const float sustain = percent(instrument_.sustain);
  const float level =
      held < attack
          ? held / attack
          : sustain + (1 - sustain) * std::exp((attack - held) / fromMilliseconds(instrument_.decay));
  return time > held ? level * std::exp((held - time) / fromMilliseconds(instrument_.release)) : level;
}

void SynthTone::steer() {
  const float time = static_cast<float>(age_) / rate_;
  const float envelope = envelopeAt(time + kSteerFrames / rate_);
  over_ = envelope < kInaudible && time > fromMilliseconds(instrument_.attack);
  levelStep_ = (envelope * percent(instrument_.volume) - level_) / kSteerFrames;

  float pitch = pitch_ + glide_ * std::min(1.0F, time / seconds_);
  if (instrument_.drop != 0) pitch += static_cast<float>(instrument_.drop) * std::exp(-time / kDropSeconds);
  pitch += percent(instrument_.vibrato) * std::min(1.0F, time / kVibratoOnset) *
           quickSine(wrapped(time * kVibratoHertz));
  const float hertz = 440 * std::exp2((pitch - 69) / 12);
  phaseStep_ = instrument_.wave == Wave::Noise ? std::min(1.0F, hertz * kNoiseGrain / rate_)
                                               : std::min(0.45F, hertz / rate_);

  const float fresh = std::exp(-time / fromMilliseconds(instrument_.fade));
  depth_ = percent(instrument_.fm) / kTurn * (kLastingDepth + (1 - kLastingDepth) * fresh);
  if (instrument_.cutoff != 0) {
    const float cutoff =
        static_cast<float>(instrument_.cutoff) + static_cast<float>(instrument_.sweep) * fresh;
    lowShare_ = 1 - std::exp(-kTurn * cutoff / rate_);
  }
}

template <Wave Shape>
void SynthTone::renderStretch(std::span<SoundFrame> out, std::span<float> echo) {
  // On a copy, the compiler can see that the output does not overlap the state, and keeps it in registers.
  SynthTone tone = *this;
  const float modulatorStep = phaseStep_ * percent(instrument_.ratio);
  const float echoShare = percent(instrument_.echo);
  for (std::size_t i = 0; i < out.size(); ++i) {
    float phase = tone.phase_;
    if (tone.depth_ != 0) {
      phase = wrapped(phase + tone.depth_ * quickSine(tone.modulatorPhase_));
      tone.modulatorPhase_ = wrapped(tone.modulatorPhase_ + modulatorStep);
    }
    tone.low1_ += (waveAt<Shape>(phase, tone.phaseStep_, tone.noise_) - tone.low1_) * tone.lowShare_;
    tone.low2_ += (tone.low1_ - tone.low2_) * tone.lowShare_;
    tone.rumble_ += (tone.low2_ - tone.rumble_) * tone.highShare_;
    tone.level_ += tone.levelStep_;
    const float value = (tone.low2_ - tone.rumble_) * tone.level_;
    out[i].left += value * tone.gain_.left;
    out[i].right += value * tone.gain_.right;
    echo[i] += value * echoShare;

    tone.phase_ += tone.phaseStep_;
    if (tone.phase_ >= 1) {
      tone.phase_ -= 1;
      tone.noise_ = tone.noise_ * 1'664'525 + 1'013'904'223;
    }
  }
  *this = tone;
}

void SynthTone::render(std::span<SoundFrame> out, std::span<float> echo) {
  std::size_t done = std::min<std::size_t>(wait_, out.size());
  wait_ -= static_cast<std::int64_t>(done);
  while (done < out.size()) {
    if (age_ % kSteerFrames == 0) steer();
    if (over_) return;
    const std::size_t count = std::min<std::size_t>(out.size() - done, kSteerFrames - age_ % kSteerFrames);
    const auto frames = out.subspan(done, count);
    const auto echoes = echo.subspan(done, count);
    switch (instrument_.wave) {
      case Wave::Sine: renderStretch<Wave::Sine>(frames, echoes); break;
      case Wave::Triangle: renderStretch<Wave::Triangle>(frames, echoes); break;
      case Wave::Square: renderStretch<Wave::Square>(frames, echoes); break;
      case Wave::Pulse: renderStretch<Wave::Pulse>(frames, echoes); break;
      case Wave::Saw: renderStretch<Wave::Saw>(frames, echoes); break;
      case Wave::Noise: renderStretch<Wave::Noise>(frames, echoes); break;
    }
    done += count;
    age_ += static_cast<int>(count);
  }
}

}  // namespace lemmus

#pragma once

#include <cstdint>
#include <span>

#include "audio/sound_frame.hpp"
#include "audio/synth/tune.hpp"

namespace lemmus {

/// One note while it sounds: an oscillator that a sine wave modulates, a filter and an envelope.
class SynthTone {
 public:
  struct Playing {
    std::int64_t wait = 0;  ///< Frames before it starts.
    float seconds = 0;
    float gain = 1;
    float semitones = 0;  ///< Added to the note's pitch.
    float pan = 0;        ///< From -1 to 1, added to the instrument's.
  };

  SynthTone(const Instrument& instrument, const TuneNote& note, Playing playing, int sampleRate);

  /// Adds its next stretch to `out`, and its share of that to `echo`.
  void render(std::span<SoundFrame> out, std::span<float> echo);
  bool over() const { return over_; }

 private:
  /// Works out all that changes slowly, for the next few frames.
  void steer();
  float envelopeAt(float time) const;
  template <Wave Shape>
  void renderStretch(std::span<SoundFrame> out, std::span<float> echo);

  Instrument instrument_;
  float rate_;
  float pitch_;
  float glide_;
  float seconds_;
  SoundFrame gain_;
  std::int64_t wait_;
  int age_ = 0;
  bool over_ = false;

  // Phases are in turns.
  float phase_ = 0;
  float phaseStep_ = 0;
  float modulatorPhase_ = 0;
  float depth_ = 0;
  std::uint32_t noise_ = 1;
  float level_ = 0;
  float levelStep_ = 0;
  float lowShare_ = 1;
  float highShare_ = 0;
  float low1_ = 0;
  float low2_ = 0;
  float rumble_ = 0;
};

}  // namespace lemmus

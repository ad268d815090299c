#pragma once

#include <cstdint>

#include "audio/synth/tone.hpp"

namespace lemmus {

/// Plays one `Tune`, which must outlive it.
class Synth {
 public:
  Synth(const Tune& tune, int sampleRate);

  /// Starts the whole tune, which then goes round for ever.
  void loop() { looping_ = !tune_->whole.notes.empty(); }
  /// Plays a section once, over whatever is sounding. `pan` is from -1 to 1.
  void strike(const Passage& section, float semitones = 0, float pan = 0);
  /// Adds the next stretch to `out`. How the time is cut into stretches makes no difference.
  void render(std::span<SoundFrame> out);

 private:
  std::int64_t framesOf(std::int64_t steps) const { return steps * 60 * sampleRate_ / tune_->stepsPerMinute; }
  void start(const TuneNote& note, SynthTone::Playing playing);
  void startNotesWithin(std::int64_t frames);
  void addEcho(std::span<SoundFrame> out);

  const Tune* tune_;
  int sampleRate_;
  std::vector<SynthTone> tones_;
  bool looping_ = false;
  std::int64_t frame_ = 0;
  std::int64_t notesStarted_ = 0;

  std::vector<float> toEcho_;
  std::vector<SoundFrame> echoLine_;
  std::size_t echoPlace_ = 0;
  float echoDulled_ = 0;
  std::int64_t quietFrom_ = 0;  ///< The frame at which the last echo has died away.
};

}  // namespace lemmus

#include "audio/synth/synth.hpp"

#include <algorithm>

namespace lemmus {
namespace {

constexpr std::size_t kMostTones = 96;
constexpr float kEchoFeedback = 0.55F;
constexpr float kEchoBrightness = 0.35F;
constexpr int kAudibleEchoes = 16;

}  // namespace

Synth::Synth(const Tune& tune, int sampleRate)
    : tune_(&tune), sampleRate_(sampleRate), echoLine_(framesOf(tune.echoSteps)) {}

void Synth::start(const TuneNote& note, SynthTone::Playing playing) {
  if (tones_.size() == kMostTones) tones_.erase(tones_.begin());
  playing.seconds = static_cast<float>(tune_->secondsOf(note.length));
  playing.gain = static_cast<float>(tune_->volume) / 100;
  tones_.emplace_back(tune_->instruments[note.instrument], note, playing, sampleRate_);
}

void Synth::strike(const Passage& section, float semitones, float pan) {
  for (const TuneNote& note : section.notes) {
    start(note, {.wait = framesOf(note.start), .semitones = semitones, .pan = pan});
  }
}

void Synth::startNotesWithin(std::int64_t frames) {
  const Passage& whole = tune_->whole;
  for (;; ++notesStarted_) {
    const TuneNote& note = whole.notes[notesStarted_ % std::ssize(whole.notes)];
    const std::int64_t pass = notesStarted_ / std::ssize(whole.notes);
    const std::int64_t wait = framesOf(pass * whole.length + note.start) - frame_;
    if (wait >= frames) return;
    start(note, {.wait = wait});
  }
}

// Each echo is duller than the last, and comes from the other side.
void Synth::addEcho(std::span<SoundFrame> out) {
  for (std::size_t i = 0; i < out.size(); ++i) {
    SoundFrame& delayed = echoLine_[echoPlace_];
    out[i].left += delayed.left;
    out[i].right += delayed.right;
    // The small constant keeps the line from decaying into slow denormal numbers.
    echoDulled_ += (toEcho_[i] + delayed.right * kEchoFeedback + 1e-12F - echoDulled_) * kEchoBrightness;
    delayed = {echoDulled_, delayed.left * kEchoFeedback};
    if (++echoPlace_ == echoLine_.size()) echoPlace_ = 0;
  }
}

void Synth::render(std::span<SoundFrame> out) {
  if (looping_) startNotesWithin(std::ssize(out));
  if (!tones_.empty()) quietFrom_ = frame_ + std::ssize(out) + kAudibleEchoes * std::ssize(echoLine_);
  if (frame_ < quietFrom_) {
    toEcho_.assign(out.size(), 0);
    for (SynthTone& tone : tones_) tone.render(out, toEcho_);
    std::erase_if(tones_, [](const SynthTone& tone) { return tone.over(); });
    addEcho(out);
  }
  frame_ += std::ssize(out);
}

}  // namespace lemmus

#pragma once

#include <array>
#include <vector>

#include "audio/adlib/image.hpp"

namespace lemmus {

struct ChipWrite {
  std::uint8_t address = 0;
  std::uint8_t value = 0;

  bool operator==(const ChipWrite&) const = default;
};

/// The sequencer of the DOS games. It makes the same writes to the OPL2 chip as the original, in the same
/// order. Like the original it resets very little, so what it plays depends on what it played before.
class AdlibDriver {
 public:
  static constexpr int kVoices = 9;

  /// The image must outlive it.
  explicit AdlibDriver(const AdlibImage& image) : image_(&image) {}

  /// From 1. It waits while another tune is playing.
  void requestTune(int tune) { requestedTune_ = tune; }
  /// From 1. Only the last request before a tick counts, and it waits for a free voice.
  void requestEffect(int effect) { requestedEffect_ = effect; }
  void stop();
  /// One beat of the timer. Throws an Error if the image is damaged.
  void tick();

  /// Everything written since `clearWrites`.
  const std::vector<ChipWrite>& writes() const { return writes_; }
  void clearWrites() { writes_.clear(); }

  bool playsMusic(int voice) const { return voices_[voice].role == Role::Music; }
  /// Every effect has ended, and each voice of the tune has been through its patterns once.
  bool heardEverything() const;

 private:
  enum class Role : std::uint8_t { Idle, Music, Effect };

  struct Voice {
    Role role = Role::Idle;
    int position = 0;
    int orderPosition = 0;
    int instrument = 0;
    int slide = 0;
    std::uint8_t length = 0;
    std::uint8_t remaining = 0;
    std::uint8_t note = 0;
    std::uint8_t transpose = 0;
    std::uint8_t keyOff = 0;
    bool looped = false;
  };

  void write(int address, int value);
  void release(int channel);
  void halt();
  void startTune(int tune);
  void startEffect();
  void step(int channel);
  void read(int channel);
  /// Returns whether the command ends the voice's reading.
  bool obey(int channel, int command);
  void nextPattern(Voice& voice);
  void loadInstrument(int channel, int number);
  void writeLevels(const Voice& voice, int modulatorLoudness);
  void sound(int channel);
  int relativeAt(int offset) const { return image_->layout().tuneTable + image_->wordAt(offset); }

  const AdlibImage* image_;
  std::array<Voice, kVoices> voices_;
  std::vector<ChipWrite> writes_;
  int playingTune_ = 0;
  int requestedTune_ = 0;
  int requestedEffect_ = 0;
  int tuneBank_ = 0;
  int tuneVoices_ = 1;
  std::uint8_t tempo_ = 9;
  std::uint8_t divider_ = 0;
  // The operators of the voice that last loaded an instrument in this tick. The loudness command writes to
  // these and not to its own voice's, which one of the Oh No! tunes trips over.
  int modulator_ = 0;
  int carrier_ = 0;
};

/// The timer beats that a tune takes up to its loop point, or an effect to its end; pass 0 for the other.
/// Throws an Error if the data is damaged.
int adlibLength(const AdlibImage& image, int tune, int effect);

}  // namespace lemmus

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lemmus {

enum class Wave : std::uint8_t { Sine, Triangle, Square, Pulse, Saw, Noise };

/// How a voice sounds. `docs/sound.md` gives the meaning and the unit of each setting.
struct Instrument {
  Wave wave = Wave::Sine;
  int volume = 30;
  int pan = 0;
  int echo = 0;
  int attack = 3;
  int decay = 300;
  int sustain = 0;
  int release = 40;
  int gate = 90;
  int ratio = 100;
  int fm = 0;
  int cutoff = 0;
  int sweep = 0;
  int fade = 100;
  int highpass = 0;
  int vibrato = 0;
  int drop = 0;
  int transpose = 0;

  bool operator==(const Instrument&) const = default;
};

/// Times are in steps, and pitches are MIDI's: 60 is middle C.
struct TuneNote {
  int instrument = 0;
  int start = 0;
  int length = 0;
  int pitch = 0;
  int endPitch = 0;  ///< It glides to this.

  bool operator==(const TuneNote&) const = default;
};

struct Passage {
  std::string name;
  int length = 0;
  std::vector<TuneNote> notes;  ///< In order of their starts.

  bool operator==(const Passage&) const = default;
};

/// A piece of music, or a set of effects with a section for each.
struct Tune {
  int stepsPerMinute = 480;
  int echoSteps = 3;
  int volume = 100;  ///< In percent, on top of each instrument's.
  std::vector<Instrument> instruments;
  std::vector<Passage> sections;
  Passage whole;  ///< The sections in playing order. It loops.

  bool operator==(const Tune&) const = default;
  double secondsOf(int steps) const { return steps * 60.0 / stepsPerMinute; }
  /// Null if there is none of this name.
  const Passage* section(std::string_view name) const;
};

/// Throws an Error that gives the line and the cause.
Tune parseTune(std::string_view text);

}  // namespace lemmus

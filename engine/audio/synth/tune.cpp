#include "audio/synth/tune.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "audio/synth/notation.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace lemmus {
namespace {

struct InstrumentSetting {
  std::string_view name;
  int Instrument::* field;
  int least;
  int most;
};

constexpr std::array<InstrumentSetting, 17> kInstrumentSettings{{
    {"volume", &Instrument::volume, 0, 100},
    {"pan", &Instrument::pan, -100, 100},
    {"echo", &Instrument::echo, 0, 100},
    {"attack", &Instrument::attack, 1, 5000},
    {"decay", &Instrument::decay, 1, 5000},
    {"sustain", &Instrument::sustain, 0, 100},
    {"release", &Instrument::release, 1, 5000},
    {"gate", &Instrument::gate, 1, 100},
    {"ratio", &Instrument::ratio, 1, 2000},
    {"fm", &Instrument::fm, 0, 1000},
    {"cutoff", &Instrument::cutoff, 0, 20000},
    {"sweep", &Instrument::sweep, 0, 20000},
    {"fade", &Instrument::fade, 1, 5000},
    {"highpass", &Instrument::highpass, 0, 20000},
    {"vibrato", &Instrument::vibrato, 0, 1200},
    {"drop", &Instrument::drop, -48, 48},
    {"transpose", &Instrument::transpose, -48, 48},
}};
constexpr std::array<std::string_view, 6> kWaveNames{"sine", "triangle", "square", "pulse", "saw", "noise"};
constexpr std::string_view kChordStaff = "chords";

struct WrittenVoice {
  std::string_view name;
  Instrument instrument;
  int low = 48;

  void set(std::string_view word) {
    const auto parts = split(word, '=');
    const auto* setting = std::ranges::find(kInstrumentSettings, parts.front(), &InstrumentSetting::name);
    if (const auto wave = indexOfName(kWaveNames, word)) {
      instrument.wave = static_cast<Wave>(*wave);
    } else if (parts.front() == "low") {
      low = pitchNamed(parts.back());
    } else if (setting != kInstrumentSettings.end()) {
      instrument.*setting->field = numberBetween(parts.back(), setting->least, setting->most);
    } else {
      throw Error("\"{}\" is neither a wave nor a setting of a voice", printable(word));
    }
  }
};

struct WrittenSection {
  std::string_view name;
  std::map<std::string_view, Staff> staves;
  /// Those with a line in this section. The others come from the section that it is like.
  std::set<std::string_view> written;
};

template <typename Named>
auto placeOfName(const std::vector<Named>& all, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(all, name, &Named::name);
  if (found == all.end()) throw Error("there is no {} \"{}\" above", what, printable(name));
  return found - all.begin();
}

class TuneReader {
 public:
  void take(Words words) {
    const std::string_view key = words[0];
    if (key == "tempo" && words.size() == 2) {
      tune_.stepsPerMinute = numberBetween(words[1], 60, 6000);
    } else if (key == "bar" && words.size() == 2) {
      bar_ = numberBetween(words[1], 1, 64);
    } else if (key == "echo" && words.size() == 2) {
      tune_.echoSteps = numberBetween(words[1], 1, 32);
    } else if (key == "volume" && words.size() == 2) {
      tune_.volume = numberBetween(words[1], 0, 100);
    } else if (key == "voice" && words.size() >= 2) {
      voices_.push_back({.name = words[1]});
      for (const std::string_view word : words.subspan(2)) voices_.back().set(word);
    } else if (key == "section" && (words.size() == 2 || (words.size() == 4 && words[2] == "like"))) {
      WrittenSection section{.name = words[1]};
      if (words.size() == 4) section.staves = sections_[placeOfName(sections_, words[3], "section")].staves;
      sections_.push_back(std::move(section));
    } else if (key == "play") {
      for (const std::string_view name : words.subspan(1))
        order_.push_back(placeOfName(sections_, name, "section"));
    } else {
      addStaffLine(key, words.subspan(1));
    }
  }

  Tune finish() {
    for (const WrittenVoice& voice : voices_) tune_.instruments.push_back(voice.instrument);
    for (WrittenSection& section : sections_) {
      tune_.sections.push_back(inFile(section.name, [&] { return arrange(section); }));
    }
    for (const auto index : order_) {
      for (TuneNote note : tune_.sections[index].notes) {
        note.start += tune_.whole.length;
        tune_.whole.notes.push_back(note);
      }
      tune_.whole.length += tune_.sections[index].length;
    }
    return std::move(tune_);
  }

 private:
  void addStaffLine(std::string_view name, Words words) {
    if (name != kChordStaff) placeOfName(voices_, name, "voice");
    if (sections_.empty()) throw Error("notes must come after a line \"section NAME\"");
    WrittenSection& section = sections_.back();
    Staff& staff = section.staves[name];
    if (section.written.insert(name).second) staff = {};
    if (words.size() == 1 && words[0].starts_with('=')) {
      staff = section.staves[voices_[placeOfName(voices_, words[0].substr(1), "voice")].name];
    } else {
      staff.append(words, bar_, name == kChordStaff);
    }
  }

  Passage arrange(WrittenSection& section) const {
    Passage passage{.name = std::string(section.name)};
    for (const auto& [name, staff] : section.staves) {
      if (staff.length % bar_ != 0 && !staff.repeats) throw Error("{} ends within a bar", name);
      passage.length = std::max(passage.length, staff.length);
    }
    for (int i = 0; i < std::ssize(voices_); ++i) {
      addNotes(passage, i, section.staves[voices_[i].name], section.staves[kChordStaff], voices_[i].low);
    }
    std::ranges::stable_sort(passage.notes, {}, &TuneNote::start);
    return passage;
  }

  Tune tune_;
  int bar_ = 1;
  std::vector<WrittenVoice> voices_;
  std::vector<WrittenSection> sections_;
  std::vector<std::ptrdiff_t> order_;
};

}  // namespace

const Passage* Tune::section(std::string_view name) const {
  const auto found = std::ranges::find(sections, name, &Passage::name);
  return found == sections.end() ? nullptr : &*found;
}

Tune parseTune(std::string_view text) {
  TuneReader reader;
  readSourceText(text, "lemmus-tune", 1, [&](Words words) { reader.take(words); });
  return reader.finish();
}

}  // namespace lemmus

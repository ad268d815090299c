#include "audio/synth/notation.hpp"

#include <array>
#include <optional>

#include "base/error.hpp"
#include "base/geometry.hpp"
#include "base/text.hpp"

namespace lemmus {
namespace {

constexpr int kOctave = 12;
constexpr int kLongestNote = 1000;
constexpr int kLongestSection = 10'000;

/// Semitones above C, and above the root.
struct Chord {
  int root = 0;
  int third = 4;
  int fifth = 7;
  std::optional<int> seventh;
};

/// Takes a letter and its sharp or flat off the front. `letters` has each letter at its semitone.
std::optional<int> takePitchClass(std::string_view& text, std::string_view letters) {
  const std::size_t natural = text.empty() ? std::string_view::npos : letters.find(text[0]);
  if (natural == std::string_view::npos) return std::nullopt;
  text.remove_prefix(1);
  const int accidental = static_cast<int>(text.starts_with('#')) - static_cast<int>(text.starts_with('b'));
  if (accidental != 0) text.remove_prefix(1);
  return static_cast<int>(natural) + accidental;
}

Chord chordNamed(std::string_view name) {
  std::string_view kind = name;
  if (const auto root = takePitchClass(kind, "C D EF G A B")) {
    if (kind.empty()) return {*root};
    if (kind == "m") return {*root, 3};
    if (kind == "7") return {*root, 4, 7, 10};
    if (kind == "m7") return {*root, 3, 7, 10};
    if (kind == "maj7") return {*root, 4, 7, 11};
    if (kind == "sus") return {*root, 5};
    if (kind == "dim") return {*root, 3, 6};
  }
  throw Error("\"{}\" is not a chord such as C, F#m or Bb7", printable(name));
}

Chord chordAt(const Staff& chords, int step) {
  if (chords.length == 0) throw Error("a voice plays from the chords, but the section has none");
  step %= chords.length;
  auto mark = chords.marks.begin();
  for (; step >= mark->length; ++mark) step -= mark->length;
  return chordNamed(mark->symbol);
}

/// Semitones above the root.
int intervalOf(const Chord& chord, int degree) {
  switch (degree) {
    case -5: return chord.fifth - kOctave;
    case 1: return 0;
    case 3: return chord.third;
    case 5: return chord.fifth;
    case 7: return chord.seventh.value_or(kOctave);
    case 8: return kOctave;
    case 10: return kOctave + chord.third;
    case 12: return kOctave + chord.fifth;
    default: throw Error("{} is not a step of a chord: those are -5, 1, 3, 5, 7, 8, 10 and 12", degree);
  }
}

/// The notes that a symbol stands for, with only their pitches filled in.
std::vector<TuneNote> notesOf(std::string_view symbol, const std::function<Chord()>& presentChord, int low) {
  const auto steady = [](int pitch) { return TuneNote{.pitch = pitch, .endPitch = pitch}; };
  const auto fromLow = [&](int pitch) { return low + floorMod(pitch - low, kOctave); };
  if (symbol == "r") return {};
  if (symbol == "x") return {steady(low)};
  if (symbol == "*") {
    const Chord chord = presentChord();
    // A seventh takes the place of the root, which the bass has.
    return {steady(fromLow(chord.root + chord.seventh.value_or(0))),
            steady(fromLow(chord.root + chord.third)), steady(fromLow(chord.root + chord.fifth))};
  }
  if (const auto degree = parseInt(symbol)) {
    const Chord chord = presentChord();
    return {steady(fromLow(chord.root) + intervalOf(chord, *degree))};
  }
  std::vector<TuneNote> notes;
  for (const std::string_view part : split(symbol, '+')) {
    const auto ends = split(part, '>');
    notes.push_back({.pitch = pitchNamed(ends.front()), .endPitch = pitchNamed(ends.back())});
  }
  return notes;
}

}  // namespace

int pitchNamed(std::string_view name) {
  std::string_view octave = name;
  const auto pitchClass = takePitchClass(octave, "c d ef g a b");
  if (!pitchClass || octave.size() != 1 || octave[0] < '0' || octave[0] > '8') {
    throw Error("\"{}\" is not a note such as c4, f#5 or bb2", printable(name));
  }
  return *pitchClass + kOctave * (octave[0] - '0' + 1);
}

void Staff::append(Words words, int bar, bool ofChords) {
  for (const std::string_view word : words) {
    if (word == "...") {
      repeats = true;
    } else if (word == "|") {
      if (length % bar != 0) throw Error("a bar line comes {} steps into a bar of {}", length % bar, bar);
    } else {
      const auto parts = split(word, ':');
      Mark mark{parts.front(), marks.empty() ? bar : marks.back().length};
      if (parts.size() > 1) mark.length = numberBetween(parts.back(), 1, kLongestNote);
      // Tried now, while a fault can still be given its line.
      if (ofChords) chordNamed(mark.symbol);
      if (!ofChords) notesOf(mark.symbol, [] { return Chord{}; }, 0);
      marks.push_back(mark);
      length += mark.length;
      if (length > kLongestSection) throw Error("a section has {} steps at most", kLongestSection);
    }
  }
}

void addNotes(Passage& section, int instrument, const Staff& staff, const Staff& chords, int low) {
  const int end = staff.repeats && staff.length > 0 ? section.length : staff.length;
  for (int step = 0, i = 0; step < end; ++i) {
    const Staff::Mark& mark = staff.marks[i % staff.marks.size()];
    for (const TuneNote& note : notesOf(mark.symbol, [&] { return chordAt(chords, step); }, low)) {
      section.notes.push_back({instrument, step, mark.length, note.pitch, note.endPitch});
    }
    step += mark.length;
  }
}

}  // namespace lemmus

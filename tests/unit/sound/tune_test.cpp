#include "audio/synth/tune.hpp"

#include <doctest/doctest.h>

#include <set>

#include "audio/own_sounds.hpp"
#include "audio/sound_desk.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"
#include "support/places.hpp"
#include "support/sound_checks.hpp"

using namespace lemmus;

namespace {

std::string sampleTuneText() {
  return std::string(asText(readFile(test::sourcePath("tests/samples/version1.tune"))));
}

std::vector<int> pitchesOfVoice(const Passage& passage, int instrument) {
  std::vector<int> pitches;
  for (const TuneNote& note : passage.notes) {
    if (note.instrument == instrument) pitches.push_back(note.pitch);
  }
  return pitches;
}

Samples ownEffectAt(std::string_view name, int sampleRate) {
  SoundDesk desk(sampleRate);
  desk.play({name});
  Samples samples(static_cast<std::size_t>(sampleRate) * 2 * kChannels);
  desk.mixInto(samples);
  while (!samples.empty() && std::abs(samples.back()) < 300) samples.pop_back();
  return samples;
}

}  // namespace

TEST_CASE("a tune of version 1 gives its notes") {
  const Tune tune = parseTune(sampleTuneText());
  CHECK(tune.secondsOf(tune.whole.length) == 4);
  CHECK(pitchesOfVoice(tune.whole, 0) == std::vector{76, 79, 84, 81, 77, 83, 72});
  CHECK(pitchesOfVoice(*tune.section("again"), 1) == std::vector{36, 43, 36, 43, 45, 52, 43, 50});
  CHECK(tune.section("again")->notes.front() == TuneNote{0, 0, 16, 72, 84});
}

TEST_CASE("a tune is the same however an editor saved it") {
  const std::string text = sampleTuneText();
  std::string saved = "\xEF\xBB\xBF";
  for (const std::string_view line : splitLines(text)) saved += "\t" + std::string(line) + " \r\n";
  CHECK(parseTune(saved) == parseTune(text));
}

TEST_CASE("a fault in a tune is given its line") {
  const std::string head = "lemmus-tune 1\nbar 4\nvoice v\nsection s\n";
  CHECK_THROWS_WITH(parseTune(head + "v c4:3 |"), "line 5: a bar line comes 3 steps into a bar of 4");
  CHECK_THROWS_WITH(parseTune(head + "v h4"), doctest::Contains("line 5: \"h4\" is not a note"));
  CHECK_THROWS_WITH(parseTune(head + "chords Cx"), doctest::Contains("line 5: \"Cx\" is not a chord"));
  CHECK_THROWS_WITH(parseTune(head + "w c4"), "line 5: there is no voice \"w\" above");
  CHECK_THROWS_WITH(parseTune(head + "v c4:0"), doctest::Contains("line 5"));
  CHECK_THROWS_WITH(parseTune(head + "v 1"), doctest::Contains("the section has none"));
  CHECK_THROWS_WITH(parseTune("lemmus-tune 2"), doctest::Contains("newer Lemmus"));
}

TEST_CASE("each of our tunes has a minute for several voices, and loops") {
  for (const std::string_view name : kOwnTunes) {
    CAPTURE(name);
    const Tune tune = ownTune(name);
    const double seconds = tune.secondsOf(tune.whole.length);
    CHECK(seconds > 55);
    std::set<int> voices;
    for (const TuneNote& note : tune.whole.notes) voices.insert(note.instrument);
    CHECK(voices.size() == tune.instruments.size());
    CHECK(voices.size() >= 6);

    constexpr int kLowRate = 11025;
    SoundDesk desk(kLowRate);
    desk.start({.ownTune = std::string(name)});
    for (int second = 0; second < seconds + 3; ++second) {
      Samples samples(kLowRate * kChannels);
      desk.mixInto(samples);
      REQUIRE(test::loudnessOf(samples) > 500);
    }
  }
}

TEST_CASE("music does not depend on how it is cut into stretches") {
  const auto inStretchesOf = [](std::size_t frames) {
    SoundDesk desk;
    desk.start({.ownTune = "foundry"});
    Samples samples(kSampleRate * kChannels);
    for (std::size_t i = 0; i < samples.size(); i += frames * kChannels) {
      desk.mixInto(std::span(samples).subspan(i, frames * kChannels));
    }
    return samples;
  };
  CHECK(inStretchesOf(49) == inStretchesOf(kSampleRate));
}

TEST_CASE("a note has its written pitch") {
  const Samples skill = ownEffectAt("skill", kSampleRate);
  CHECK(test::pitchOf(skill, kSampleRate) == doctest::Approx(523.25).epsilon(0.005));
}

TEST_CASE("our effects have the same length and pitch at 44.1 and 48 kHz") {
  for (const Passage& effect : ownEffects().sections) {
    CAPTURE(effect.name);
    const Samples slow = ownEffectAt(effect.name, 44100);
    const Samples fast = ownEffectAt(effect.name, 48000);
    CHECK(test::peakOf(slow) > 3000);
    CHECK(std::abs(static_cast<double>(slow.size()) / 88200 - static_cast<double>(fast.size()) / 96000) <
          0.02);
    const auto opening = [](const Samples& samples, std::size_t rate) {
      return std::span(samples).first(std::min(samples.size(), rate / 5));
    };
    CHECK(test::pitchOf(opening(slow, 44100), 44100) ==
          doctest::Approx(test::pitchOf(opening(fast, 48000), 48000)).epsilon(0.03));
  }
}

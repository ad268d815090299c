#include <doctest/doctest.h>

#include <random>

#include "audio/adlib/choice.hpp"
#include "audio/adlib/driver.hpp"
#include "audio/sound_desk.hpp"
#include "base/error.hpp"
#include "support/sound_checks.hpp"

using namespace lemmus;

namespace {

Samples madeAdlibMix(Volumes volumes, int sampleRate, const Bytes& image = test::madeAdlibImage()) {
  SoundDesk desk(sampleRate);
  desk.setVolumes(volumes);
  desk.start({.adlib = std::make_shared<const AdlibImage>(image), .adlibTune = 1});
  desk.startAdlibTune();
  desk.play({"assign", 4});
  Samples samples(sampleRate / 5 * kChannels);
  desk.mixInto(samples);
  return samples;
}

}  // namespace

TEST_CASE("AdLib music and effects have separate volumes, and their pitch at any rate") {
  for (const int rate : {44100, 48000}) {
    CHECK(test::pitchOf(madeAdlibMix({100, 0}, rate), rate) == doctest::Approx(261.6).epsilon(0.005));
    CHECK(test::pitchOf(madeAdlibMix({0, 100}, rate), rate) == doctest::Approx(523.3).epsilon(0.005));
    CHECK(test::peakOf(madeAdlibMix({0, 0}, rate)) == 0);
  }
}

TEST_CASE("the length of an AdLib tune is its first pass") {
  const AdlibImage image(test::madeAdlibImage());
  CHECK(adlibLength(image, 1, 0) == 32 * 4);
  CHECK(adlibLength(image, 0, 7) == 19);
}

TEST_CASE("an AdLib pattern with no note is refused, and only silences a player") {
  Bytes bytes = test::madeAdlibImage();
  bytes[test::kMadeAdlibPattern] = 0x80;
  CHECK_THROWS_WITH(adlibLength(AdlibImage(bytes), 1, 0), doctest::Contains("never play a note"));
  CHECK(test::peakOf(madeAdlibMix({100, 0}, kSampleRate, bytes)) < 10);
}

TEST_CASE("cut-off or damaged AdLib data plays or is refused") {
  const Bytes whole = test::madeAdlibImage();
  std::mt19937 random(5);
  int refused = 0;
  constexpr int kTrials = 300;
  for (int trial = 0; trial < kTrials; ++trial) {
    Bytes bytes = whole;
    for (int i = 0; i < 12; ++i) bytes[random() % bytes.size()] = static_cast<std::uint8_t>(random());
    if (trial % 4 == 0) bytes.resize(random() % bytes.size());
    try {
      adlibLength(AdlibImage(bytes), 1, 1);
    } catch (const Error&) {
      ++refused;
    }
  }
  CHECK(refused >= kTrials / 4);
  CHECK(refused < kTrials);
}

TEST_CASE("a level has the tune that an unbroken run of wins gives it") {
  const AdlibLayout lemmings{.tuneCount = 21};
  CHECK(adlibTuneFor(lemmings, 0, 0) == 6);
  CHECK(adlibTuneFor(lemmings, 20, 0) == 10);
  CHECK(adlibTuneFor(lemmings, 21, 4) == 2);
  CHECK(adlibTuneFor(lemmings, 22, 0) == 11);
  CHECK(adlibTuneFor({.tuneCount = 6}, 7, 0) == 2);
  CHECK(adlibTuneFor({.tuneCount = 3}, 3, 0) == 1);
}

#include "game/sound/sound.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include "audio/adlib/image.hpp"
#include "audio/own_sounds.hpp"
#include "audio/sound_effect.hpp"
#include "game/files/disk.hpp"
#include "game/sound/soundtrack.hpp"
#include "platform/mixer.hpp"
#include "support/places.hpp"
#include "support/program.hpp"
#include "support/sound_checks.hpp"

using namespace lemmus;

namespace {

Score meadowScore() { return {.ownTune = "meadow", .musicName = "meadow"}; }

Score madeAdlibScore() {
  return {.adlib = std::make_shared<const AdlibImage>(test::madeAdlibImage()),
          .trapEffects = {0, 9},
          .adlibTune = 1,
          .musicName = "adlib 1"};
}

Score moduleScore(const Bytes& file) {
  return {.module = std::make_shared<const Bytes>(file), .ownTune = "frost", .musicName = "made.xm"};
}

/// Sets SDL's audio driver while it lasts.
struct AudioDriverChoice {
  explicit AudioDriverChoice(const char* name) { setenv("SDL_AUDIODRIVER", name, 1); }
  ~AudioDriverChoice() { unsetenv("SDL_AUDIODRIVER"); }
};

}  // namespace

TEST_CASE("every event and cue that names an effect has one of ours") {
  std::size_t named = 0;
  for (int kind = 0; kind <= static_cast<int>(EventKind::Died); ++kind) {
    const auto effect = effectOf(Event{static_cast<EventKind>(kind)}, {}, {});
    named += effect && ownEffects().section(effect->name) ? 1 : 0;
  }
  CHECK(named == 15);
  for (int cue = 0; cue <= static_cast<int>(Cue::Lost); ++cue) {
    CHECK(ownEffects().section(effectOf(static_cast<Cue>(cue), 0, {}).value().name));
  }
}

TEST_CASE("events get the effects that DOS gives them") {
  using enum EventKind;
  const Score score = madeAdlibScore();
  for (const auto& [kind, number] : {std::pair{LetsGo, 3},
                                     {EntrancesOpen, 2},
                                     {Assigned, 4},
                                     {OhNo, 5},
                                     {Splat, 8},
                                     {StoppedBySteel, 10},
                                     {Explode, 12},
                                     {Burn, 13},
                                     {Exit, 16},
                                     {Drown, 17},
                                     {BrickWarning, 18},
                                     {RefusedAtSteel, 18}}) {
    CHECK(effectOf(Event{kind}, score, {}).value().adlib == number);
  }
  CHECK(effectOf(Event{.kind = Trapped, .object = 1}, score, {}).value().adlib == 9);
  CHECK(!effectOf(Event{.kind = Trapped, .object = 0}, score, {}));
  CHECK(!effectOf(Event{NukeStarted}, score, {}));
  CHECK(!effectOf(Event{LeftLevel}, score, {}));
  CHECK(!effectOf(Cue::RateChanged, 50, score));
  CHECK(effectOf(Cue::SkillChosen, 3, score).value().adlib == 1);
}

TEST_CASE("an AdLib tune waits for its tick, even if a seek passes over it") {
  for (const Event& event : {Event{EventKind::MusicStarts, 55}, Event{EventKind::Saved, 900}}) {
    Sound sound;
    sound.startLevel(madeAdlibScore());
    CHECK(sound.musicPlaying().empty());
    CHECK(test::peakOf(sound.listen(2000)) == 0);
    sound.hear(Events{event});
    CHECK(sound.musicPlaying() == "adlib 1");
    CHECK(test::peakOf(sound.listen(2000)) > 1000);
  }
}

TEST_CASE("restarting a level leaves our music alone, and stopping fades it") {
  Sound steady;
  Sound restarted;
  for (Sound* sound : {&steady, &restarted}) {
    sound->startLevel(meadowScore());
    sound->listen(5000);
  }
  restarted.startLevel(meadowScore());
  CHECK(restarted.listen(5000) == steady.listen(5000));
  restarted.stop();
  CHECK(restarted.musicPlaying().empty());
  CHECK(restarted.listen(2000).front() == doctest::Approx(steady.listen(1).front()).epsilon(0.01));
  CHECK(test::peakOf(restarted.listen(2000)) == 0);
}

TEST_CASE("muted music leaves the effects, and muted effects the music") {
  Sound sound;
  sound.setVolumes({0, 100});
  sound.playTitleMusic();
  CHECK(test::peakOf(sound.listen(9000)) == 0);
  sound.cue(Cue::Confirm);
  CHECK(test::peakOf(sound.listen(9000)) > 3000);
  CHECK(sound.takeEffectsHeard() == std::vector<std::string>{"confirm"});
  sound.setVolumes({100, 0});
  CHECK(test::peakOf(sound.listen(9000)) > 3000);
  sound.stop();
  sound.listen(2000);
  sound.cue(Cue::Won);
  CHECK(test::peakOf(sound.listen(9000)) == 0);
}

TEST_CASE("80 explosions over loud music do not clip") {
  for (const int perTick : {1, 80}) {
    Soundtrack track({.ownTune = "foundry"}, 20, {100, 100});
    Events events(perTick, Event{EventKind::Explode});
    events.push_back({EventKind::OhNo});
    int peak = 0;
    for (int tick = 0; tick < 80; ++tick) peak = std::max(peak, test::peakOf(track.tick(events)));
    CHECK(peak > 20000);
    CHECK(peak < test::kUnclipped);
  }
}

TEST_CASE("an effect comes from the side that its lemming is on") {
  Sound sound;
  sound.hear(Events{{.kind = EventKind::Splat, .lemming = 0, .at = {400, 50}}}, {400, 0, 256, 168});
  const Samples samples = sound.listen(3000);
  std::array<int, kChannels> peaks{};
  for (std::size_t i = 0; i < samples.size(); ++i) peaks[i % 2] = std::max<int>(peaks[i % 2], samples[i]);
  CHECK(peaks[0] > 2 * peaks[1]);
}

TEST_CASE("a soundtrack keeps time with its ticks") {
  Soundtrack track({}, 17);
  std::size_t samples = 0;
  for (int tick = 0; tick < 170; ++tick) samples += track.tick({}).size();
  CHECK(samples == 10 * kSampleRate * kChannels);
  CHECK(test::peakOf(track.tick(Events{{EventKind::Exit}})) > 1000);
}

TEST_CASE("a soundtrack plays a module, or our music in place of a damaged one") {
  const Samples pass = decodeModule(test::madeModule(), kSampleRate);
  CHECK(static_cast<double>(pass.size()) / kChannels / kSampleRate == doctest::Approx(7.68).epsilon(0.03));
  Soundtrack track(moduleScore(test::madeModule()), 2);
  CHECK(test::pitchOf(track.tick({}), kSampleRate) == doctest::Approx(261.6).epsilon(0.01));
  Soundtrack damaged(moduleScore(Bytes(500)), 2);
  CHECK(std::ranges::equal(damaged.tick({}), Soundtrack({.ownTune = "frost"}, 2).tick({})));
}

TEST_CASE("a module that would fill the memory is refused") {
  constexpr std::size_t kOrderCount = 64;
  Bytes file = test::madeModule();
  file[kOrderCount] = 200;
  CHECK_THROWS_WITH(decodeModule(file, kSampleRate), doctest::Contains("limit of 20 minutes"));
}

TEST_CASE("a device plays modules, and our music in place of a damaged one") {
  const AudioDriverChoice driver("dummy");
  Sound sound(Sound::Output::Device);
  REQUIRE(!sound.deviceFault());
  sound.startLevel(moduleScore(test::madeModule()));
  CHECK(sound.musicPlaying() == "made.xm");
  Bytes cutOff = test::madeModule();
  cutOff.resize(70);
  sound.startLevel(moduleScore(cutOff));
  CHECK(sound.musicPlaying() == "frost");
}

TEST_CASE("with an invalid audio driver the game goes on silently, and says why") {
  const AudioDriverChoice driver("no-such-driver");
  Sound sound(Sound::Output::Device);
  CHECK(sound.deviceFault().value().starts_with("No sound device"));
  sound.startLevel(moduleScore(test::madeModule()));
  sound.hear(Events{{EventKind::LetsGo}});
  CHECK(sound.takeEffectsHeard() == std::vector<std::string>{"lets-go"});
}

TEST_CASE("the sound command writes our tunes and effects with no data and no device") {
  const test::TempFolder folder;
  const std::string wav = folder / "out.wav";
  REQUIRE(test::runLemmus({"sound", "builtin", "--tune", "Frost", "--seconds", "1.5", "-o", wav}).status ==
          0);
  CHECK(asText(readFile(wav)).substr(8, 8) == "WAVEfmt ");
  const Samples byName = test::readWav(wav);
  CHECK(byName.size() == 3 * kSampleRate);
  CHECK(test::peakOf(byName) > 3000);
  test::runLemmus({"sound", "builtin", "--tune", "3", "--seconds", "1.5", "-o", wav});
  CHECK(test::readWav(wav) == byName);
  test::runLemmus({"sound", "builtin", "--effect", "assign", "-o", wav});
  CHECK(test::readWav(wav).size() < kSampleRate);

  for (const std::vector<std::string>& wrong :
       std::vector<std::vector<std::string>>{{"--tune", "6"},
                                             {"--effect", "0"},
                                             {"--tune", "1", "--effect", "1"},
                                             {},
                                             {"--tune", "1", "--seconds", "nan"}}) {
    std::vector<std::string> arguments{"sound", "builtin", "-o", folder / "none.wav"};
    arguments.insert(arguments.end(), wrong.begin(), wrong.end());
    CHECK(test::runLemmus(arguments).status == 2);
  }
  CHECK(!std::filesystem::exists(folder / "none.wav"));
}

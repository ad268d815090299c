#include <doctest/doctest.h>
#include <fmt/core.h>

#include "audio/adlib/driver.hpp"
#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "game/files/disk.hpp"
#include "game/library/library.hpp"
#include "game/sound/jukebox.hpp"
#include "game/sound/level_score.hpp"
#include "game/sound/soundtrack.hpp"
#include "support/places.hpp"
#include "support/reference_files.hpp"
#include "support/sound_checks.hpp"

using namespace lemmus;

namespace {

AdlibImage adlibImageOf(const std::string& game) {
  return AdlibImage(dos::unpackSection(readFile(test::referencePath("dos/" + game + "/ADLIB.DAT")), 0));
}

/// Gives a log's requests to our driver, and returns the log that this makes.
std::vector<std::string> replayChipLog(const AdlibImage& image, std::span<const std::string_view> log) {
  std::vector<std::string> lines(log.begin(), log.begin() + 2);
  AdlibDriver driver(image);
  int now = 0;
  const auto noteWrites = [&] {
    for (const ChipWrite write : driver.writes()) {
      lines.push_back(fmt::format("{} {:02x} {:02x}", now, write.address, write.value));
    }
    driver.clearWrites();
  };
  for (const std::string_view line : log.subspan(2)) {
    const auto words = splitWords(line);
    const bool isEnd = words[0] == "end";
    if (!isEnd && words[1].size() == 2) continue;
    for (const int then = parseInt(words[isEnd ? 1 : 0]).value(); now < then; ++now) {
      driver.tick();
      noteWrites();
    }
    lines.emplace_back(line);
    if (words[1] == "tune") driver.requestTune(parseInt(words[2]).value());
    if (words[1] == "effect") driver.requestEffect(parseInt(words[2]).value());
    if (words[1] == "stop") driver.stop();
    noteWrites();
  }
  return lines;
}

std::string musicOfLevel(const Library& library, const std::string& id) {
  return scoreFor(library, library.load(id), id).musicName;
}

}  // namespace

REFERENCE_TEST("the AdLib driver makes the writes of every reference log") {
  const auto rows = test::referenceTable("golden/adlib/index.tsv");
  CHECK(rows.size() == 96);
  for (const test::Row& row : rows) {
    const std::string& name = row.at("file");
    CAPTURE(name);
    const std::string driver = name.substr(0, name.find('/'));
    const std::string text = test::gunzip(test::referencePath("golden/adlib/" + name));
    const auto log = splitLines(trimmed(text));
    const auto ours = replayChipLog(adlibImageOf(driver == "xmas" ? "xmas91" : driver), log);
    const auto [made, wanted] = std::ranges::mismatch(ours, log);
    CAPTURE(made - ours.begin() + 1);
    CHECK((made == ours.end() ? "" : *made) == (wanted == log.end() ? "" : std::string(*wanted)));
  }
}

REFERENCE_TEST("the original tunes and effects have their known lengths") {
  CHECK(adlibLength(adlibImageOf("lemmings"), 6, 0) == 3840);
  CHECK(adlibLength(adlibImageOf("holiday94"), 5, 0) == 9184);
  CHECK(adlibLength(adlibImageOf("holiday93"), 2, 0) == 5664);
  CHECK(adlibLength(adlibImageOf("xmas92"), 0, 9) == 83);
}

REFERENCE_TEST("each original level has its tune") {
  const Library library({test::referencePath("dos")});
  const std::array rotation{6, 7, 8, 10, 11, 4, 12, 13, 14, 15, 5, 16, 17, 18, 19, 20, 21};
  const std::map<std::string, int> special{{"lemmings/taxing/15", 1},
                                           {"lemmings/tricky/14", 9},
                                           {"lemmings/mayhem/22", 3},
                                           {"lemmings/fun/22", 2}};
  const GameRef game = library.game("lemmings");
  std::size_t wins = 0;
  for (const LevelEntry* level : game->levels()) {
    const int tune = special.contains(level->id) ? special.at(level->id) : rotation[wins++ % rotation.size()];
    CHECK(musicOfLevel(library, level->id) == fmt::format("adlib {}", tune));
  }
  CHECK(wins == 116);
  CHECK(musicOfLevel(library, "ohno/crazy/1") == "adlib 3");
  CHECK(musicOfLevel(library, "xmas92/xmas/4") == "adlib 1");
}

REFERENCE_TEST("a Lemmings DS set plays its own modules") {
  const Library library({test::referencePath("ds/real")});
  const std::string set = test::referencePath("ds/real/LemmingsDS/levels/1player/standard/Xmas D - Blizzard");
  const std::string id = library.game(set)->levels().front()->id;
  const Score score = scoreFor(library, library.load(id), id);
  CHECK(score.musicName == "jb.xm");
  CHECK(test::loudnessOf(Soundtrack(score, 0.25).tick({})) > 500);
}

REFERENCE_TEST("the original effects have the same length and pitch at 44.1 and 48 kHz") {
  const Library library({test::referencePath("dos/lemmings")});
  const Jukebox jukebox(library, "lemmings");
  for (const char* effect : {"1", "4", "16"}) {
    CAPTURE(effect);
    const Samples slow = jukebox.recordEffect(effect, {.sampleRate = 44100});
    const Samples fast = jukebox.recordEffect(effect, {.sampleRate = 48000});
    CHECK(test::peakOf(slow) > 3000);
    CHECK(static_cast<double>(slow.size()) / 44100 ==
          doctest::Approx(static_cast<double>(fast.size()) / 48000).epsilon(0.02));
    CHECK(test::pitchOf(slow, 44100) == doctest::Approx(test::pitchOf(fast, 48000)).epsilon(0.02));
  }
}

REFERENCE_TEST("a nuke over the original music does not clip") {
  const Library library({test::referencePath("dos/ohno")});
  Soundtrack track(scoreFor(library, library.load("ohno/tame/1"), "ohno/tame/1"), 17, {100, 100});
  int peak = 0;
  for (int tick = 0; tick < 80; ++tick) {
    peak = std::max(peak, test::peakOf(track.tick(Events{{EventKind::Explode, 100 + tick}})));
  }
  CHECK(peak > 10000);
  CHECK(peak < test::kUnclipped);
}

#include <doctest/doctest.h>

#include <fstream>

#include "base/error.hpp"
#include "formats/lemmix/lrb.hpp"
#include "game/files/disk.hpp"
#include "game/packs/encoding.hpp"
#include "game/packs/pack.hpp"
#include "level/compose.hpp"
#include "replay/playback.hpp"
#include "replay/trace.hpp"
#include "support/places.hpp"
#include "support/reference_files.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> everyLevelIn(Library& library, std::string_view folder) {
  std::vector<std::string> ids;
  for (const GameRef& game : library.add(test::referencePath(folder)).games) {
    for (const LevelEntry* entry : game->levels()) ids.push_back(entry->id);
  }
  return ids;
}

/// Equal for two levels that look and play the same.
std::pair<std::uint32_t, std::uint32_t> essenceOf(const Level& level) {
  const Bitmap terrain = composeTerrain(level);
  return {checksum(terrain.pixels), fingerprintOf(level, terrain)};
}

REFERENCE_TEST("every reference level goes to TOML and back, and finds its graphics with no data path") {
  const test::TempFolder temp;
  const Library bare;
  std::size_t count = 0;
  for (const char* folder : {"dos", "custom", "ds/real/LemmingsDS", "ds/made/Shapes"}) {
    Library library;
    for (const std::string& id : everyLevelIn(library, folder)) {
      CAPTURE(id);
      const Level level = library.load(id);
      Losses losses;
      std::ofstream(temp / "level.toml") << asText(encodeNative(library, level, {temp.path()}, losses).bytes);
      const Level back = bare.load((temp / "level.toml").string());
      CHECK(back.design() == level);
      CHECK(essenceOf(back) == essenceOf(level));
      ++count;
    }
  }
  CHECK(count == 324 + 170 + 295);
}

REFERENCE_TEST("a Lemmings DS level saved elsewhere keeps its bytes and brings its graphics") {
  const test::TempFolder temp;
  Library library;
  const std::vector<std::string> ids = everyLevelIn(library, "ds/real/LemmingsDS");
  for (std::size_t i = 0; i < ids.size(); i += 13) {
    const Level level = library.load(ids[i]);
    const Saved saved = saveLevelAs(library, level, temp / "level.lds");
    CHECK(readFile(saved.id) == readFile(ids[i]));
    CHECK(essenceOf(Library().load(saved.id)) == essenceOf(level));
  }
}

REFERENCE_TEST("each real level, appended to a ROM and read with no other data, is the same level") {
  constexpr std::size_t kLevelsInRom = 100;
  const test::TempFolder temp;
  Library library;
  const std::vector<std::string> ids = everyLevelIn(library, "ds/real/LemmingsDS");
  REQUIRE(ids.size() == 292);
  for (std::size_t first = 0; first < ids.size(); first += kLevelsInRom) {
    const auto some = std::span(ids).subspan(first, std::min(kLevelsInRom, ids.size() - first));
    Pack rom = Pack::copyOfRom(library, test::referencePath("ds/made/roms/no_appendix.gba"));
    for (const std::string& id : some) rom.insert(library, rom.items().size(), library.load(id));
    rom.saveAs(library, temp / fmt::format("{}.gba", first));
    const Library bare;
    for (std::size_t i = 0; i < some.size(); ++i) {
      CHECK(essenceOf(bare.load(rom.items()[i].origin)) == essenceOf(library.load(some[i])));
    }
  }
}

REFERENCE_TEST("each Lemmix replay finds its level and gives its commands") {
  const Library library({test::referencePath("dos")});
  for (const test::Row& row : test::referenceTable("lrb/expected.tsv")) {
    fs::path path = test::referencePath("lrb") / row.at("file");
    CAPTURE(path);
    const NamedReplay binary = library.readReplay(path.replace_extension(".lrb"));
    const NamedReplay text = library.readReplay(path.replace_extension(".replay"));
    CHECK(binary.levelId == row.at("level"));
    CHECK(binary.replay.commands == text.replay.commands);
    CHECK(binary.replay.rules == text.replay.rules);
  }
  CHECK(library.readReplay(test::referencePath("lrb/holiday93-blizzard-01.lrb")).warnings.size() == 1);
  CHECK(library.readReplay(test::referencePath("lrb/holiday93-blizzard-01.lrb"), "holiday94/blizzard/1")
            .warnings.empty());
}

REFERENCE_TEST("every route plays the same after a trip through .lrb") {
  const test::TempFolder temp;
  const Library library({test::referencePath("dos")});
  int routes = 0;
  for (const auto& file : fs::recursive_directory_iterator(test::referencePath("solutions"))) {
    if (file.path().extension() != ".replay") continue;
    CAPTURE(file.path());
    const OpenReplay route = library.openReplay(file);
    std::ofstream(temp / "route.lrb") << asText(lemmix::writeRecording(route.replay.commands, route.level));
    const OpenReplay back = library.openReplay(temp / "route.lrb");
    std::string trace;
    writeTrace(Simulation(back.level), back.replay.commands, [&](std::string_view part) { trace += part; });
    CHECK(trace == test::gunzip(fs::path(file).replace_extension(".trace.gz")));
    ++routes;
  }
  CHECK(routes == 217);
}

}  // namespace
}  // namespace lemmus

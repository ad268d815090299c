#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>

#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/editions.hpp"
#include "formats/dos/level_record.hpp"
#include "game/files/disk.hpp"
#include "game/files/file_tree.hpp"
#include "game/library/library.hpp"
#include "level/compose.hpp"
#include "support/made_dos_data.hpp"
#include "support/places.hpp"
#include "support/program.hpp"
#include "support/reference_files.hpp"
#include "support/refusals.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

std::string hexOf(std::uint32_t value) { return fmt::format("{:08x}", value); }

void checkDosRow(const Level& level, const test::Row& row) {
  CHECK(fmt::format("{} {} {} {} {} {}", level.style.set, level.style.special, level.rate, level.lemmings,
                    level.needed, level.minutes) ==
        fmt::format("{} {} {} {} {} {}", row.at("set"), row.at("special"), row.at("rate"), row.at("lemmings"),
                    row.at("needed"), row.at("minutes")));
  CHECK(trimmed(level.title) == row.at("title"));
  CHECK(hexOf(checksum(*level.record)) == row.at("record_crc32"));
  const Bitmap terrain = composeTerrain(level);
  CHECK(hexOf(solidChecksum(terrain)) == row.at("solid_crc32"));
  if (row.contains("colour_crc32")) CHECK(hexOf(checksum(terrain.pixels)) == row.at("colour_crc32"));

  const Bytes packed = dos::packSection(dos::writeRecord(level));
  CHECK(dos::unpackSection(packed, 0) == *level.record);
  CHECK(dos::originalGameAccepts(dos::sectionsOf(packed).front()));
}

fs::path referenceFolderOf(const dos::Edition& edition) {
  const std::string_view game = split(edition.id, '-').front();
  return test::referencePath(edition.isDemo() ? "demos" : "dos") / game;
}

REFERENCE_TEST("every section of the six games unpacks to its checksum") {
  FileTree files;
  for (const test::Row& row : test::referenceTable("golden/dat-sections.tsv")) {
    const Bytes file = files.at(test::referencePath("dos") / row.at("game") / row.at("file")).read();
    const dos::Section section = dos::sectionsOf(file).at(std::stoul(row.at("section")));
    CHECK(fmt::format("{} {} {:08x}", section.whole.size(), section.unpackedSize,
                      checksum(dos::unpack(section))) ==
          fmt::format("{} {} {}", row.at("packed"), row.at("unpacked"), row.at("crc32")));
  }
}

REFERENCE_TEST("every level of the six games has its place, record and terrain") {
  Library library;
  const Found found = library.add(test::referencePath("dos"));
  CHECK(found.problems.empty());
  std::vector<std::string> listed;
  for (const GameRef& game : found.games) {
    for (const LevelEntry* entry : game->levels()) listed.push_back(entry->id);
  }
  std::vector<std::string> expected;
  for (const test::Row& row : test::referenceTable("golden/dos-levels.tsv")) {
    CAPTURE(row.at("level"));
    checkDosRow(library.load(expected.emplace_back(row.at("level"))), row);
  }
  CHECK(listed == expected);
}

REFERENCE_TEST("every custom level loads with the graphics beside it") {
  const Library library({test::referencePath("dos")});
  for (const test::Row& row : test::referenceTable("custom/levels.tsv")) {
    const std::string id = fmt::format("{}:{}", (test::referencePath("custom") / row.at("file")).string(),
                                       parseInt(row.at("section")).value_or(0) + 1);
    CAPTURE(id);
    checkDosRow(library.load(id), row);
  }
  const Found found = Library().add(test::referencePath("custom"));
  CHECK(found.problems.empty());
  for (const GameRef& game : found.games) CHECK(game->kind == GameKind::DosPack);
}

REFERENCE_TEST("a demo is a game of its own, under its full game's rules") {
  const Library library({test::referencePath("demos"), test::referencePath("dos")});
  CHECK(library.all().games.size() == 11);
  CHECK(library.load("lemmings-demo/demo/4").rules == Rules::Lemmings);
  CHECK(library.load("ohno-demo/demo/5").rules == Rules::OhNo);
  CHECK(trimmed(library.load("holiday93-demo/demo/4").title) == "Presents of Mind");
  CHECK(trimmed(library.load("holiday94-demo/demo/3").title) == "Quest for Kieran");
}

REFERENCE_TEST("a game with any one file missing, empty, cut off or foreign is that game, damaged") {
  for (const dos::Edition& edition : dos::editions()) {
    const test::TempFolder temp;
    for (const auto& file : fs::directory_iterator(referenceFolderOf(edition))) {
      fs::create_symlink(file, temp / lowerCase(file.path().filename().native()));
    }
    for (const std::string& name : edition.files()) {
      const fs::path path = temp / lowerCase(name);
      const fs::path whole = fs::read_symlink(path);
      Bytes half = readFile(whole);
      half.resize(half.size() / 2 + 1);
      for (const std::optional<Bytes>& content :
           {std::optional<Bytes>(), {Bytes()}, {half}, {Bytes(500, 'x')}}) {
        fs::remove(path);
        if (content) std::ofstream(path, std::ios::binary) << asText(*content);
        CAPTURE(whole);
        const Found found = Library().add(temp.path());
        REQUIRE(found.games.size() == 1);
        CHECK(found.games[0]->id == edition.id);
        REQUIRE(found.problems.size() == 1);
        CHECK_TEXT(upperCase(found.problems[0]), name);
      }
      fs::remove(path);
      fs::create_symlink(whole, path);
    }
  }
}

REFERENCE_TEST("one damaged game gives exit status 2 and hides no other") {
  const test::TempFolder temp;
  fs::create_directory_symlink(test::referencePath("dos/xmas92"), temp / "sound");
  for (const auto& file : fs::directory_iterator(test::referencePath("dos/holiday93"))) {
    if (file.path().filename() != "LEVEL003.DAT")
      writeFile(temp / "damaged" / file.path().filename(), readFile(file));
  }
  const test::ProgramResult result = test::runLemmus({"levels", temp.path(), "--json"});
  CHECK(result.status == 2);
  CHECK_TEXT(result.err, "LEVEL003.DAT");
  CHECK_TEXT(result.out, "xmas92/xmas/4");
  CHECK_TEXT(result.out, "holiday93/blizzard/8");
}

REFERENCE_TEST("a level with Oh No! numbers gets Oh No! graphics when that game is named") {
  const test::TempFolder temp;
  const fs::path original = test::referencePath("custom/lvl-ohno-numbering/crazy-19.lvl");
  fs::copy(original, temp / "lone.lvl");
  const Library library({test::referencePath("dos")});
  CHECK(composeTerrain(library.load((temp / "lone.lvl@ohno").string())) ==
        composeTerrain(library.load(original.string())));

  const Level unchanged = library.load("ohno/wild/1");
  writeFile(temp / "copy.lvl", *unchanged.record);
  CHECK(library.load((temp / "copy.lvl").string()).graphics.textures == unchanged.graphics.textures);
}

REFERENCE_TEST("every Lemmings DS level is listed in order and finds its graphics") {
  Library library;
  std::vector<std::string> listed;
  for (const char* folder : {"ds/real/LemmingsDS", "ds/made/Shapes"}) {
    for (const GameRef& game : library.add(test::referencePath(folder)).games) {
      for (const LevelEntry* entry : game->levels()) listed.push_back(entry->id);
    }
  }
  std::vector<std::string> expected;
  const Library bare;
  for (const test::Row& row : test::referenceTable("ds/levels.tsv")) {
    const std::string& id = expected.emplace_back(fs::canonical(test::referencePath("ds") / row.at("file")));
    CHECK(hexOf(checksum(composeTerrain(bare.load(id)).pixels)) == row.at("crc_colours"));
  }
  CHECK(listed == expected);
  CHECK(bare.modulesOf(bare.load(expected.front())).size() == 19);
}

REFERENCE_TEST("a stray .lds or a bare level in a ROM uses the data folder, or says which file it lacks") {
  const test::TempFolder temp;
  fs::copy(test::referencePath("ds/made/Shapes/01_walk.lds"), temp / "stray.lds");
  const std::string stray = temp / "stray.lds";
  CHECK_REFUSED(Library().load(stray), "entrance_0.lgo");
  CHECK(Library({test::referencePath("ds/made")}).load(stray).title == "Walk left");
  const std::string rom = test::referencePath("ds/real/extra/two_real_levels_256.gba:2");
  CHECK_REFUSED(Library().load(rom), "needs the ");
  CHECK(Library({test::referencePath("ds/real")}).load(rom).title == "A Beast of a level");
}

REFERENCE_TEST("each faulty ROM gets its own message, and levels before a fault still load") {
  const auto open = [](const char* name) {
    return Library().add(test::referencePath("ds/made/roms") / name);
  };
  CHECK_TEXT(open("no_appendix.gba").problems.at(0), "no Lemmings DS level appendix");
  CHECK_TEXT(open("unknown_layout.gba").problems.at(0), "2006");
  CHECK_TEXT(open("cut_short.gba").warnings.at(0), "cut off");
  CHECK_TEXT(open("stops_at_second.gba").warnings.at(0), "29696");
  CHECK(Library().load(open("cut_short.gba").games.at(0)->levels().at(0)->id).title == "Walk left");
}

}  // namespace
}  // namespace lemmus

#include "game/library/library.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "game/files/disk.hpp"
#include "game/library/cache.hpp"
#include "level/compose.hpp"
#include "support/made_dos_data.hpp"
#include "support/places.hpp"
#include "support/program.hpp"
#include "support/refusals.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;
using test::Files;

const Files& madeLemmings() {
  static const Files kFiles = test::madeGame("lemmings");
  return kFiles;
}

Files under(const std::string& folder, const Files& files,
            std::string (*spell)(std::string_view) = upperCase) {
  Files moved;
  for (const auto& [name, content] : files) moved[folder + spell(name)] = content;
  return moved;
}

std::string mixedCase(std::string_view name) {
  return upperCase(name.substr(0, 1)) + lowerCase(name.substr(1));
}
int floorColour(const Level& level) { return composeTerrain(level).at(0, 100); }

TEST_CASE("a game is found by its files, in any letter case, folder or zip") {
  const test::TempFolder temp;
  Files files = under("Spiele/\xE6\x97\x85\xE9\xBC\xA0 1991/", madeLemmings(), mixedCase);
  files["Spiele/notes.dat"] = {1, 2, 3};
  files["__MACOSX/Spiele/._one.lvl"] = {1};
  test::writeFiles(temp / "plain", files);
  test::writeZip(temp / "My Games.ZIP", files);
  test::writeZip(temp / "windows.zip", under("a\\b\\", madeLemmings(), lowerCase));
  test::writeZip(temp / "outer.zip", {{"disks/inner.zip", readFile(temp / "windows.zip")}});

  for (const char* name :
       {"plain", "PLAIN/spiele", "My Games.ZIP", "my games.zip/SPIELE", "windows.zip", "outer.zip"}) {
    CAPTURE(name);
    Library library;
    const Found found = library.add(temp / name);
    CHECK(found.problems.empty());
    REQUIRE(found.games.size() == 1);
    CHECK(found.games[0]->id == "lemmings");
    CHECK(found.games[0]->levels().size() == 120);
    CHECK(library.load("LEMMINGS/Fun/1").title == "Slot 73");
    CHECK(library.load("lemmings/fun/8").title == "Odd 6");
    CHECK(library.locate("lemmings/tricky/2").index() == 31);
  }
}

TEST_CASE("a game that is not found names the file wanted and the folders tried") {
  const test::TempFolder temp;
  const Library library({temp.path(), temp / "gone"});
  CHECK_REFUSED(library.load("ohno/tame/1"), "DLVEL010.DAT");
  CHECK_REFUSED(library.load("ohno/tame/1"), temp / "gone");
  CHECK_REFUSED(library.load("ohno/fun/1"), "tame, crazy");
  CHECK_REFUSED(library.load("ohno/tame/21"), "1 to 20");
}

TEST_CASE("a second copy of a game is merged with the first, or stands in for a damaged one") {
  const test::TempFolder temp;
  test::writeZip(temp / "b.zip", madeLemmings());
  test::writeZip(temp / "c.zip", madeLemmings());
  CHECK(Library().add(temp.path()).games.size() == 1);

  Files damaged = madeLemmings();
  damaged.erase("ODDTABLE.DAT");
  test::writeZip(temp / "a.zip", damaged);
  Library library;
  const Found found = library.add(temp.path());
  REQUIRE(found.problems.size() == 1);
  CHECK_TEXT(found.problems[0], "ODDTABLE.DAT is missing");
  CHECK(library.game("lemmings")->source == temp / "b.zip");
  CHECK(library.load((temp / "a.zip:1").string()).title == "Slot 73");
}

TEST_CASE("a custom level takes the graphics beside it, then the custom numbers, and never a substitute") {
  const test::TempFolder temp;
  test::writeZip(temp / "data.zip", under("lemmings/", madeLemmings()));
  test::writeZip(temp / "more.zip", under("ohno/", test::madeGame("ohno")));
  for (const int set : {1, 6, 19})
    writeFile(temp / fmt::format("levels/{}.lvl", set), test::madeRecord("Custom", set));
  const auto level = [&](const char* name) { return (temp / "levels" / name).string(); };

  CHECK_REFUSED(Library().load(level("1.lvl")), "GROUND1O.DAT");
  CHECK_REFUSED(Library({temp / "data.zip"}).load(level("6.lvl")), "GROUND6O.DAT");
  Library library({temp / "data.zip", temp / "more.zip"});
  CHECK(library.load(level("1.lvl")).rules == Rules::Holiday);
  CHECK(library.load(level("1.lvl")).graphics.textures ==
        library.load(level("1.lvl@lemmings")).graphics.textures);
  CHECK(library.load(level("6.lvl")).graphics.textures ==
        library.load(level("1.lvl@ohno")).graphics.textures);
  CHECK_REFUSED(library.load(level("6.lvl@ohno")), "GROUND6O.DAT");
  CHECK_REFUSED(library.load(level("19.lvl")), "GROUND19O.DAT");

  test::writeFiles(temp / "levels", test::madeSetFiles(1, 15));
  library.refresh();
  CHECK(floorColour(library.load(level("1.lvl"))) == 15);
  fs::remove(temp / "levels/VGAGR1.DAT");
  library.refresh();
  CHECK_REFUSED(library.load(level("1.lvl")), "VGAGR1.DAT");
}

TEST_CASE("empty, foreign and cut-off files are named, and hide nothing else") {
  const test::TempFolder temp;
  Files files = test::madeSetFiles(0);
  files["good.lvl"] = test::madeRecord("Good");
  const std::string text = "lemmus-level = 1\nthis is not what the name says";
  for (const std::string extension : {".lvl", ".lds", ".gba", ".dat", ".toml", ".zip", ".replay", ".lrb"}) {
    files["empty" + extension] = {};
    files["foreign" + extension] = {text.begin(), text.end()};
  }
  files["cut.lvl"] = Bytes(1000);
  files["cut.dat"] = dos::packSection(files["good.lvl"]);
  files["cut.dat"].pop_back();
  test::writeFiles(temp.path(), files);
  fs::create_directory_symlink(temp.path(), temp / "loop");
  fs::create_symlink("nowhere", temp / "dangling.lvl");

  const test::ProgramResult result = test::runLemmus({"levels", temp.path()});
  CHECK(result.status == 2);
  CHECK_TEXT(result.out, "Good");
  for (const char* name :
       {"empty.lvl", "foreign.lvl", "cut.lvl", "cut.dat", "empty.lds", "foreign.toml", "foreign.zip"}) {
    CHECK_TEXT(result.err, name);
  }
  const Library library;
  for (const auto& [name, content] : files) {
    if (name == "good.lvl") continue;
    const fs::path path = temp / name;
    CHECK_REFUSED(library.load(path.string()), name);
    CHECK_REFUSED(library.openReplay(path), name);
  }
}

TEST_CASE("a pack that lists its own folder as a level is refused") {
  const test::TempFolder temp;
  writeFile(temp / "pack.toml", asBytes("lemmus-pack = 1\nratings = [{ levels = ['.'] }]"));
  CHECK_REFUSED(Library().load(temp.path().string()), "take it off the list");
}

TEST_CASE("a file over the limit is refused, also from inside a zip") {
  const test::TempFolder temp;
  for (const std::string name : {"big.gba", "big.lds", "big.zip"}) {
    writeFile(temp / name, {});
    fs::resize_file(temp / name, kMaxFileBytes + 1);
    CHECK_TEXT(Library().add(temp / name).problems.at(0), "32 MiB");
  }
  test::writeZip(temp / "small.zip", {{"big.lvl", Bytes(kMaxFileBytes + 1)}});
  CHECK_TEXT(Library().add(temp / "small.zip").problems.at(0), "32 MiB");
}

TEST_CASE("hostile names in a zip or a title stay text, and extract writes only into its folder") {
  const test::TempFolder temp;
  Files files = under("../../", test::madeSetFiles(0));
  files["/../\x1B[31m{0}.lvl"] = test::madeRecord("../../\"{}\" %s");
  test::writeZip(temp / "in.zip", files);

  const test::ProgramResult listed = test::runLemmus({"levels", temp / "in.zip"});
  CHECK(listed.status == 0);
  CHECK_TEXT(listed.out, "../../\"{}\" %s");
  CHECK(!listed.out.contains('\x1B'));
  CHECK(test::runLemmus({"extract", temp / "in.zip", "-o", temp / "a/b/out"}).status == 0);
  CHECK(readFile(temp / "a/b/out/levels/01-s.lvl") == files["/../\x1B[31m{0}.lvl"]);
  CHECK(fs::exists(temp / "a/b/out/graphics/set-0/piece-01.png"));
  for (const auto& entry : fs::recursive_directory_iterator(temp / "a")) {
    if (entry.is_regular_file()) CHECK_TEXT(entry.path(), "/a/b/out/");
  }
}

TEST_CASE("a replay names its level from its own folder, and every spelling gives one id") {
  const test::TempFolder temp;
  Files files = under("my levels/", test::madeSetFiles(0));
  files["my levels/Pack.dat"] = dos::packSection(test::madeRecord("Only"));
  test::writeFiles(temp.path(), files);
  const Library library;
  const std::string id = (temp / "my levels/Pack.dat:1").string();
  CHECK(library.levelLine(id, temp / "replays") == "../my levels/Pack.dat:1");
  for (const char* line :
       {"../my levels/Pack.dat:1", "../MY LEVELS/pack.DAT", "..\\my levels\\Pack.dat:1", "../my levels:1"}) {
    writeFile(temp / "replays/a.replay",
              asBytes(fmt::format("lemmus-replay 1\nlevel {}\nrules ohno\n", line)));
    const OpenReplay open = library.openReplay(temp / "replays/a.replay");
    CHECK(open.levelId == id);
    CHECK(open.level.rules == Rules::OhNo);
  }
  CHECK_REFUSED(library.load((temp / "my levels/Pack.dat:2").string()), "has no level 2");
}

TEST_CASE("threads that load levels share one decoding of each graphic set") {
  const test::TempFolder temp;
  test::writeZip(temp / "data.zip", madeLemmings());
  const Library library({temp.path()});
  std::vector<Level> levels(8);
  {
    std::vector<std::jthread> threads(levels.size());
    for (std::size_t i = 0; i < levels.size(); ++i) {
      threads[i] =
          std::jthread([&, i] { levels[i] = library.load(fmt::format("lemmings/taxing/{}", i + 1)); });
    }
  }
  for (const Level& level : levels) CHECK(level.graphics.textures == levels[0].graphics.textures);
}

TEST_CASE("the cache drops the heavy value that has lain longest") {
  Cache cache(10);
  std::string made;
  for (const char key : std::string_view("abacab")) {
    cache.get<char>(
        {nullptr, static_cast<std::uint64_t>(key)}, [&] { return (made += key).back(); },
        [](char) { return 5; });
  }
  CHECK(made == "abcb");
}

}  // namespace
}  // namespace lemmus

#include "game/packs/pack.hpp"

#include <doctest/doctest.h>

#include <random>

#include "formats/dos/level_record.hpp"
#include "game/files/disk.hpp"
#include "level/compose.hpp"
#include "replay/playback.hpp"
#include "support/faults.hpp"
#include "support/made_dos_data.hpp"
#include "support/made_ds_level.hpp"
#include "support/places.hpp"
#include "support/program.hpp"
#include "support/refusals.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

/// The folder "from" with the levels a.lvl to d.lvl and their graphics, and a ROM with no levels.
class Workshop {
 public:
  Workshop() {
    test::Files files = test::madeSetFiles(0, 12);
    for (const std::string name : {"a", "b", "c", "d"}) files[name + ".lvl"] = test::madeRecord(name);
    test::writeFiles(temp_ / "from", files);
    writeFile(temp_ / "game.gba", Bytes(1000, 7));
  }

  std::string path(const std::string& name) const { return temp_ / name; }
  Level level(const std::string& name) const { return library.load(path(name)); }

  std::string titlesIn(const std::string& name) const {
    const Library fresh;
    const GameRef game = fresh.game(path(name));
    std::string titles;
    for (const LevelEntry* entry : game->levels()) titles += fresh.load(entry->id).title;
    return titles;
  }

  Pack emptyPack(const std::string& name, PackKind kind) const {
    return kind == PackKind::Rom ? Pack::open(library, path(name)) : Pack::create(path(name), kind);
  }

  /// Saves the levels a and b as a pack, and returns it with c inserted between them but not yet saved.
  Pack editedPack(const std::string& name, PackKind kind) {
    for (const char* old : {"to", "set", "native"}) fs::remove_all(path(old));
    writeFile(path("game.gba"), Bytes(1000, 7));
    library.refresh();
    Pack pack = emptyPack(name, kind);
    for (const char* file : {"from/b.lvl", "from/a.lvl"}) pack.insert(library, 0, level(file));
    pack.save(library);
    pack.insert(library, 1, level("from/c.lvl"));
    return pack;
  }

  Library library;

 private:
  test::TempFolder temp_;
};

constexpr auto kPacks = std::to_array<std::pair<const char*, PackKind>>({{"to/p.dat", PackKind::Dat},
                                                                         {"set", PackKind::LevelSet},
                                                                         {"game.gba", PackKind::Rom},
                                                                         {"native", PackKind::Native}});

TEST_CASE("every kind of pack keeps the order of any edits, and its levels load with no other data") {
  for (const auto& [name, kind] : kPacks) {
    Workshop shop;
    Pack pack = shop.emptyPack(name, kind);
    std::mt19937 random(5);
    std::string expected;
    for (int step = 0; step < 24; ++step) {
      const std::string letter(1, static_cast<char>('a' + random() % 4));
      const std::size_t place = expected.empty() ? 0 : random() % expected.size();
      const auto action = expected.size() < 3 ? 0 : random() % 4;
      if (action == 0) {
        pack.insert(shop.library, place, shop.level("from/" + letter + ".lvl"));
        expected.insert(place, letter);
      } else if (action == 1) {
        pack.erase(place);
        expected.erase(place, 1);
      } else if (action == 2) {
        pack.move(0, place);
        std::rotate(expected.begin(), expected.begin() + 1, expected.begin() + 1 + static_cast<int>(place));
      } else {
        pack.replace(shop.library, place, shop.level("from/" + letter + ".lvl"));
        expected.replace(place, 1, letter);
      }
      if (step % 3 != 2) continue;
      pack.save(shop.library);
      REQUIRE(shop.titlesIn(name) == expected);
    }
  }
}

TEST_CASE("killed at any step of saving a pack, it still loads and has each level once") {
  for (const auto& [name, kind] : kPacks) {
    CAPTURE(std::string(name));
    Workshop shop;
    std::optional<Pack> pack;
    test::killThroughout([&] { pack = shop.editedPack(name, kind); }, [&] { pack->save(shop.library); },
                         [&] {
                           std::string titles = shop.titlesIn(name);
                           CAPTURE(titles);
                           // A set's levels are renamed one by one, so their order may be neither.
                           if (kind == PackKind::LevelSet) std::ranges::sort(titles);
                           CHECK((titles == "ab" || titles == (kind == PackKind::LevelSet ? "abc" : "acb")));
                         });
  }
}

TEST_CASE("levels of a set can trade names, each keeps its own proof, and a kill loses or doubles none") {
  Workshop shop;
  std::optional<Pack> pack;
  const auto prepare = [&] {
    fs::remove_all(shop.path("set"));
    for (const char* title : {"a", "b"}) {
      Level level = shop.level("from/a.lvl");
      level.title = title;
      saveLevelAs(shop.library, level, shop.path(*title == 'a' ? "set/001_x.lds" : "set/002_x.lds"));
    }
    writeFile(shop.path("set/001_x.replay"), asBytes("lemmus-replay 1\nlevel 001_x.lds\n"));
    pack = Pack::open(shop.library, shop.path("set"));
    pack->move(0, 1);
  };
  test::killThroughout(
      prepare, [&] { pack->save(shop.library); },
      [&] { CHECK(std::ranges::is_permutation(shop.titlesIn("set"), std::string("ab"))); });
  prepare();
  pack->save(shop.library);
  CHECK(shop.titlesIn("set") == "ba");
  CHECK(Library().openReplay(shop.path("set/002_x.replay")).level.title == "a");
  CHECK_FALSE(fs::exists(shop.path("set/001_x.replay")));
}

TEST_CASE("deleting from a native pack's list removes no file that is still needed, and no folder") {
  Workshop shop;
  for (const char* file : {"native/a.toml", "native/b.toml", "native/sub/c.toml"}) {
    saveLevelAs(shop.library, shop.level("from/a.lvl"), shop.path(file));
  }
  writeFile(shop.path("native/pack.toml"), asBytes(R"(lemmus-pack = 1
    ratings = [{ name = "r", levels = ["A.toml", "./a.toml", "B.toml", "sub", "pack.toml"] }])"));
  Pack pack = Pack::open(shop.library, shop.path("native"));
  while (pack.items().size() > 1) pack.erase(1);
  pack.save(shop.library);
  CHECK(shop.titlesIn("native/pack.toml") == "a");
  CHECK(fs::exists(shop.path("native/b.toml.bak")));
  CHECK(fs::exists(shop.path("native/sub/c.toml")));
}

TEST_CASE("a pack refuses a level whose file would be too large to read") {
  Workshop shop;
  Level level = shop.level("from/a.lvl");
  level.ownTextures.deep.push_back({.picture = Bitmap({4096, 4096})});
  CHECK_REFUSED(shop.emptyPack("native", PackKind::Native).insert(shop.library, 0, level), "32 MiB");
}

TEST_CASE("with no room, saving a pack fails visibly and leaves the old one") {
  for (const auto& [name, kind] : kPacks) {
    Workshop shop;
    Pack pack = shop.editedPack(name, kind);
    test::Child child([&] {
      test::withRoomFor(20, [&] { pack.save(shop.library); });
      return "it was saved";
    });
    CHECK_TEXT(child.result(), shop.path(""));
    CHECK(shop.titlesIn(name) == "ab");
  }
}

TEST_CASE("a ROM with a bundle of version 1 opens, and one with a newer bundle is refused and left alone") {
  Workshop shop;
  Bytes rom = readFile(test::sourcePath("tests/samples/bundle-1.gba"));
  writeFile(shop.path("game.gba"), rom);
  const Level level = shop.level("game.gba:1");
  CHECK(level.title == "Sample");
  CHECK(solidChecksum(composeTerrain(level)) == 0x3369ceea);
  CHECK(playToEnd(Simulation(level), {}).saved == 3);

  constexpr std::size_t kVersionOfFirstChunk = 2 * 256 + 4;
  rom[kVersionOfFirstChunk] = 2;
  const std::string newer = shop.path("newer.gba");
  writeFile(newer, rom);
  CHECK_TEXT(test::runLemmus({"levels", newer}).err, "newer version");
  CHECK_TEXT(test::runLemmus({"rom", "append", newer, "builtin/stroll/1", "-o", newer}).err, "newer version");
  CHECK(readFile(newer) == rom);
}

TEST_CASE("every built-in level fits in a ROM") {
  const Workshop shop;
  const std::string rom = shop.path("game.gba");
  CHECK(test::runLemmus({"rom", "append", rom, "builtin", "-o", rom}).status == 0);
  CHECK(Library().game(rom)->levels().size() == Library().game("builtin")->levels().size());
}

TEST_CASE("a level that names a missing object opens for editing, and for nothing else") {
  Workshop shop;
  Level level =
      shop.library.load(saveLevelAs(shop.library, test::randomDsLevel(1), shop.path("set/1.lds")).id);
  level.objects.push_back({.id = {ObjectKind::Exit, 999}});
  const std::string id = saveLevelAs(shop.library, level, shop.path("odd.toml")).id;

  Level opened = shop.library.loadForEditing(id);
  shop.library.attachAllGraphics(opened);
  CHECK(opened.objects == level.objects);
  CHECK(opened.artOf(opened.objects.front()) != nullptr);
  CHECK(opened.artOf(opened.objects.back()) == nullptr);
  CHECK_REFUSED(shop.library.load(id), "exit_999");
  CHECK_REFUSED(shop.library.loadUnfinished(id), "exit_999");
}

TEST_CASE("a DOS level that goes among other graphics takes its own along") {
  Workshop shop;
  test::writeFiles(shop.path("to"), test::madeSetFiles(0, 9));
  Level level = shop.level("from/a.lvl");
  CHECK_TEXT(saveLevelAs(shop.library, level, shop.path("to/same.lvl")).losses.at(0), "GROUND0O.DAT");
  CHECK(readFile(shop.path("to/same.lvl")) == *level.record);

  level.rate = 60;
  const Saved saved = saveLevelAs(shop.library, level, shop.path("to/edited.lvl"));
  CHECK(composeTerrain(Library().load(saved.id)) == composeTerrain(level));
}

TEST_CASE("a ds level keeps its terrain in every format, also where its graphics' names are taken") {
  Workshop shop;
  for (const std::uint32_t seed : {1, 2}) {
    const Level made = test::randomDsLevel(seed);
    const std::string lds = saveLevelAs(shop.library, made, shop.path(fmt::format("set/{}.lds", seed))).id;
    const std::string toml =
        saveLevelAs(shop.library, shop.library.load(lds), shop.path("text/level.toml")).id;
    CHECK(composeTerrain(Library().load(toml)) == composeTerrain(made));
    CHECK_REFUSED(saveLevelAs(shop.library, made, shop.path("level.lvl")), "ds level");
  }
}

TEST_CASE("saving keeps a backup, and never replaces a pack that has changed or has more levels") {
  Workshop shop;
  Level level = shop.level("from/a.lvl");
  level.title = "z";
  saveLevelOver(shop.library, level, shop.path("from/a.lvl"));
  CHECK(readFile(shop.path("from/a.lvl.bak")) == test::madeRecord("a"));

  REQUIRE(test::runLemmus(
              {"pack", "add", shop.path("from/p.dat"), shop.path("from/b.lvl"), shop.path("from/c.lvl")})
              .status == 0);
  CHECK_REFUSED(saveLevelAs(shop.library, level, shop.path("from/p.dat")), "pack of 2 levels");
  Pack stale = Pack::open(shop.library, shop.path("from/p.dat"));
  stale.erase(0);
  shop.library.refresh();
  saveLevelOver(shop.library, level, shop.path("from/p.dat:2"));
  CHECK_REFUSED(stale.save(shop.library), "changed by another program");
  CHECK(shop.titlesIn("from/p.dat") == "bz");
}

TEST_CASE("an installed game, a zip and a play-only pack are not written to") {
  Workshop shop;
  const test::Files game = test::madeGame("holiday93");
  test::writeFiles(shop.path("game"), game);
  test::writeZip(shop.path("game.zip"), game);
  fs::create_symlink(shop.path("game/LEVEL001.DAT"), shop.path("link.dat"));
  shop.library.add(shop.path("game"));
  const Level level = shop.library.load("holiday93/flurry/1");
  CHECK(whyReadOnly(shop.library, "holiday93/flurry/1"));
  CHECK_FALSE(whyReadOnly(shop.library, shop.path("from/a.lvl")));
  CHECK_REFUSED(saveLevelOver(shop.library, level, "holiday93/flurry/1"), "installed game");
  CHECK_REFUSED(saveLevelAs(shop.library, level, shop.path("game/main.dat")), "installed game");
  CHECK_REFUSED(saveLevelAs(shop.library, level, shop.path("link.dat")), "installed game");
  CHECK_REFUSED(Pack::open(shop.library, shop.path("game/LEVEL000.DAT")).erase(0), "installed game");
  CHECK_REFUSED(saveLevelAs(shop.library, level, shop.path("game.zip/new.lvl")), "zip");
  CHECK_REFUSED(Pack::open(shop.library, "builtin").erase(0), "built-in");

  const auto pack = [&](const std::string& verb, std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"pack", verb, shop.path("native")});
    return test::runLemmus(more).status;
  };
  REQUIRE(pack("add", {shop.path("from")}) == 0);
  REQUIRE(pack("lock") == 0);
  CHECK(pack("delete", {"1"}) == 2);
  CHECK_REFUSED(saveLevelAs(shop.library, level, shop.path("native/a.toml")), "play-only");
  CHECK(pack("unlock") == 0);
  CHECK(pack("delete", {"1", "3-4"}) == 0);
  CHECK(shop.titlesIn("native") == "b");
}

TEST_CASE("the pack commands put levels at the start, before, after and at the end, also in another pack") {
  const Workshop shop;
  const std::string dat = shop.path("from/p.dat");
  const auto run = [&](const std::vector<std::string>& words) {
    const test::ProgramResult result = test::runLemmus(words);
    CHECK_MESSAGE(result.status == 0, result.err);
    return shop.titlesIn("from/p.dat");
  };
  CHECK(run({"pack", "add", dat, shop.path("from/a.lvl")}) == "a");
  CHECK(run({"pack", "add", dat, shop.path("from/b.lvl"), "--start"}) == "ba");
  CHECK(run({"pack", "add", dat, shop.path("from/c.lvl"), shop.path("from/d.lvl"), "--after", "1"}) ==
        "bcda");
  CHECK(run({"pack", "move", dat, "1", "4", "--before", "3"}) == "cbad");
  CHECK(run({"pack", "move", dat, "1-2", "--to", shop.path("game.gba")}) == "ad");
  CHECK(run({"rom", "append", shop.path("game.gba"), dat, "-o", shop.path("game.gba")}) == "ad");
  CHECK(shop.titlesIn("game.gba") == "cbad");
  CHECK(std::ranges::equal(ByteView(readFile(shop.path("game.gba"))).first(1000), Bytes(1000, 7)));
  CHECK(test::runLemmus({"pack", "delete", dat, "3"}).status == 2);
}

TEST_CASE("a level copied into a native pack brings its proof") {
  const Workshop shop;
  REQUIRE(
      test::runLemmus({"pack", "add", shop.path("mine"), "builtin/stroll/2", "--rating", "Easy"}).status ==
      0);
  CHECK(test::runLemmus({"verify", shop.path("mine"), "--coverage"}).status == 0);
}

}  // namespace
}  // namespace lemmus

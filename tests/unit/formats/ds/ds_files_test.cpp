#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "formats/byte_writer.hpp"
#include "formats/ds/conversion.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"
#include "formats/ds/rom.hpp"
#include "level/compose.hpp"
#include "support/ds_bundles.hpp"
#include "support/made_ds_level.hpp"

namespace lemmus {
namespace {

using doctest::Contains;

ds::LevelFiles filesOf(const Level& level, ds::Destination destination = ds::Destination::Bundle) {
  ds::Losses losses;
  return ds::makeSelfContained(level, destination, losses);
}

Bytes patched(Bytes file, std::size_t offset, std::int64_t value) {
  ByteWriter out(std::move(file));
  out.seek(offset).u32(value);
  return out.take();
}

bool mentions(const ds::Losses& losses, std::string_view words) {
  return std::ranges::any_of(losses, [&](const std::string& loss) { return loss.contains(words); });
}

TEST_CASE("a ds level comes back from its bundle with the same terrain, objects and graphics") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const Level level = test::randomDsLevel(seed);
    const Level back = test::bundledLevel(ds::readBundle(ds::writeBundle(filesOf(level))));
    CHECK(composeTerrain(back) == composeTerrain(level));
    CHECK(back.objects == level.objects);
    CHECK(back.steel == level.steel);
    CHECK(back.oneWay == level.oneWay);
    CHECK(back.skills == level.skills);
    CHECK(back.palette == level.palette);
    CHECK(*back.graphics.textures == *level.graphics.textures);
    for (const Object& object : level.objects) CHECK(*back.artOf(object) == *level.artOf(object));

    Level withoutRecord = back;
    withoutRecord.record.reset();
    CHECK(ds::writeLevel(withoutRecord) == *back.record);
  }
}

TEST_CASE("editing an .lds level keeps the bytes that mean nothing") {
  constexpr std::size_t kLastSteelBottom = 14956;
  constexpr std::size_t kBehindTheTitle = 7720;
  ds::LevelFiles files = filesOf(test::randomDsLevel(1));
  files.level = patched(patched(files.level, kLastSteelBottom, 0x7EAD), kBehindTheTitle, 0x41414141);
  Level level = test::bundledLevel(files);
  level.rate = 77;
  CHECK(ds::writeLevel(level) == patched(files.level, 7800, 77));
}

TEST_CASE("an .lds title holds Latin-1, and says what it cuts") {
  Level level = test::randomDsLevel(1);
  level.title = "Smörgåsbord";
  CHECK(ds::readTitle(ds::writeLevel(level)) == "Smörgåsbord");
  CHECK(ds::lossesInWriting(level).empty());
  level.title = "→" + std::string(40, 'a');
  CHECK(ds::readTitle(ds::writeLevel(level)) == "?" + std::string(29, 'a'));
  CHECK(ds::lossesInWriting(level).size() == 2);
}

TEST_CASE("a faulty .lds file is refused with its cause") {
  const Bytes good = filesOf(test::randomDsLevel(2)).level;
  const auto refused = [&](std::size_t offset, std::int64_t value, const char* words) {
    CHECK_THROWS_WITH_AS(ds::readLevel(patched(good, offset, value)), Contains(words), Error);
  };
  refused(0, 5, "cut off or damaged");
  refused(4, 5, "another version");
  refused(8, 0, "not a Lemmings DS level");
  refused(8352, 17, "17 entrances, and the limit is 16");
  refused(8820, 16, "slot 16");
  refused(16244, '/', "path separator");
  refused(16288, 0xFFFFFFFF, "no room");
  refused(16296, 0, "a picture of 0 x");
  refused(16296, 5000, "too short");
  CHECK_THROWS_AS(ds::readLevel({}), Error);
}

TEST_CASE("a bundle that lacks a file names it") {
  ds::LevelFiles files = filesOf(test::randomDsLevel(3));
  files.graphics.pop_back();
  CHECK_THROWS_WITH_AS(test::bundledLevel(files), Contains("custom_graphical_objects/water_0.lgo"), Error);
  files.graphics.erase(files.graphics.begin());
  CHECK_THROWS_WITH_AS(test::bundledLevel(files), Contains("made.LTA"), Error);
  CHECK(test::bundledLevel(files, false).title == "Made up");
}

TEST_CASE("a damaged bundle gives a level or an Error") {
  const Bytes good = ds::writeBundle(filesOf(test::randomDsLevel(4, 10)));
  std::mt19937 random(1);
  int refusals = 0;
  for (int round = 0; round < 400; ++round) {
    Bytes chunk = good;
    for (int i = 0; i < 8; ++i)
      chunk = patched(chunk, random() % (good.size() / 4) * 4, random() >> random() % 32);
    try {
      composeTerrain(test::bundledLevel(ds::readBundle(chunk)));
    } catch (const Error&) {
      ++refusals;
    }
  }
  CHECK(refusals > 0);
  CHECK(refusals < 400);
}

TEST_CASE("object files are known by their names in any letter case") {
  CHECK(ds::objectOfFile("Uninteractive_12.LGO", true) == ObjectId{ObjectKind::Decoration, 12, true});
  for (const char* name : {"trap_01.lgo", "trap_-1.lgo", "trap.lgo", "trap_1.lgo.bak", "door_1.lgo"}) {
    CHECK_FALSE(ds::objectOfFile(name, true));
  }
}

TEST_CASE("levels of different styles can share the folders of one level set") {
  const ds::LevelFiles first = filesOf(test::randomDsLevel(5), ds::Destination::LevelSet);
  ds::LevelFiles second = filesOf(test::randomDsLevel(6), ds::Destination::LevelSet);
  second.graphics.insert(second.graphics.begin(), first.graphics.begin(), first.graphics.end());
  const Level level = test::bundledLevel(second);
  const Level source = test::randomDsLevel(6);
  CHECK(composeTerrain(level) == composeTerrain(source));
  CHECK(*level.artOf(level.objects.back()) == *source.artOf(source.objects.back()));
  CHECK(filesOf(level, ds::Destination::LevelSet).level == second.level);
}

TEST_CASE("a small level is padded with empty space, and a large one is refused") {
  Level level = test::randomDsLevel(7, 200);
  level.size = {700, 100};
  ds::Losses losses;
  const Bitmap padded =
      composeTerrain(test::bundledLevel(ds::makeSelfContained(level, ds::Destination::Bundle, losses)));
  const Bitmap small = composeTerrain(level);
  Bitmap expected(kLdsLevelSize);
  for (int y = 0; y < small.height; ++y) std::copy_n(small.row(y), small.width, expected.row(y));
  CHECK(padded == expected);
  CHECK(mentions(losses, "edges move"));
  level.size = {700, 169};
  CHECK_THROWS_WITH_AS(filesOf(level), Contains("at most 1600 x 168"), Error);
}

TEST_CASE("a level with more objects than an .lds holds is refused") {
  Level level = test::randomDsLevel(8);
  level.steel.resize(65);
  CHECK_THROWS_WITH_AS(filesOf(level), Contains("65 steel areas"), Error);
}

TEST_CASE("a DOS level keeps its terrain and its triggers under ds, eight rows lower") {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    Level dos = test::randomDosLevel(seed, 200);
    auto textures = std::make_shared<TextureSet>(*dos.graphics.textures);
    textures->shallow[0].cover = textures->shallow[0].picture;
    std::ranges::fill(textures->shallow[0].cover.pixels, 1);
    dos.graphics.textures = textures;
    dos.superlemming = true;
    ds::Losses losses;
    Level level = test::bundledLevel(ds::makeSelfContained(dos, ds::Destination::Bundle, losses));
    level.arrowColour = 0;
    const Bitmap before = composeTerrain(dos);
    const Bitmap after = composeTerrain(level);
    for (int y = 0; y < before.height; ++y)
      REQUIRE(std::equal(before.row(y), before.row(y) + before.width, after.row(y + 8)));

    const Object& exit = level.objects[1];
    CHECK(level.zoneOf(exit) == dos.zoneOf(dos.objects[0]).moved({0, 7}));
    CHECK(level.boxOf(exit) == dos.boxOf(dos.objects[0]).moved({0, 8}));
    CHECK(level.oneWay.size() == 2);
    CHECK(level.steel[0].box.y == dos.steel[0].box.y + 10);
    CHECK(mentions(losses, "superlemming"));
  }
}

TEST_CASE("chunks are appended to a ROM, whose program stays as it was") {
  Bytes program(1000, 0x5A);
  std::ranges::copy(std::string_view("__CUSTOM_LEMMINGS_DS_LEVELS_BEGIN"), program.begin() + 256);
  CHECK_THROWS_WITH_AS(ds::scanRom(program), Contains("2006"), Error);
  CHECK_THROWS_WITH_AS(ds::scanRom(Bytes(1000)), Contains("no Lemmings DS level appendix"), Error);

  const ds::LevelFiles files = filesOf(test::randomDsLevel(9));
  const std::vector<Bytes> chunks{ds::writeBundle(files), files.level};
  const Bytes rom = test::appendChunks(test::appendChunks(program, chunks), chunks);
  CHECK(std::equal(program.begin(), program.end(), rom.begin()));
  const ds::Appendix appendix = ds::scanRom(rom);
  CHECK(appendix.marker == 1024);
  CHECK(appendix.stride == 256);
  CHECK_FALSE(appendix.warning());
  REQUIRE(appendix.chunks.size() == 4);
  for (std::size_t i = 0; i < 4; ++i) {
    CHECK(appendix.chunks[i].bundle == (i % 2 == 0));
    CHECK(std::ranges::equal(appendix.chunks[i].bytes, chunks[i % 2]));
  }
  CHECK(ds::withChunks(rom, {}).size() == 1024);

  SUBCASE("new levels go before a damaged end, which is kept") {
    const ByteView cut = ByteView(rom).first(rom.size() - 300);
    CHECK(ds::scanRom(cut).reason == ds::ScanEnd::CutOff);
    const Bytes longer = test::appendChunks(cut, chunks);
    CHECK(ds::scanRom(longer).chunks.size() == 5);
    CHECK(std::ranges::equal(ByteView(longer).last(5000), cut.last(5000)));
  }
  SUBCASE("32 MiB is the limit") {
    CHECK_THROWS_WITH_AS(ds::scanRom(Bytes(kMaxFileBytes + 1)), Contains("over 32 MiB"), Error);
    CHECK_THROWS_WITH_AS(test::appendChunks(Bytes(kMaxFileBytes - 999), chunks),
                         Contains("would be over 32 MiB"), Error);
  }
}

}  // namespace
}  // namespace lemmus

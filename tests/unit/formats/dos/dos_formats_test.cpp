#include <doctest/doctest.h>

#include <random>

#include "formats/dos/dat.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/lemmix/lrb.hpp"
#include "level/compose.hpp"
#include "support/made_dos_data.hpp"
#include "support/refusals.hpp"

namespace lemmus {
namespace {

Bytes packedExample() {
  return {0x04, 0xF1, 0,    0,    0,    0x0E, 0,    0,    0,    0x16, 0x40,
          0x0A, 0x06, 0x65, 0x45, 0x65, 0x65, 0x24, 0xE5, 0xC5, 0x95, 0x0C};
}

/// Noise from a small or large alphabet, with stretches that repeat earlier ones.
Bytes repetitiveBytes(std::mt19937& random, std::size_t size) {
  const unsigned alphabet = 1 + random() % 256;
  Bytes bytes;
  while (bytes.size() < size) {
    bytes.push_back(static_cast<std::uint8_t>(random() % alphabet));
    const std::size_t back = 1 + random() % bytes.size();
    for (auto left = random() % 50 == 0 ? random() % 400 : 0; left > 0; --left)
      bytes.push_back(bytes[bytes.size() - back]);
  }
  bytes.resize(size);
  return bytes;
}

Level madeLevelInItsSet() {
  const test::MadeSet set = test::madeSet();
  Level level = test::madeDosLevel("Walk");
  level.graphics = dos::readGraphicSet(set.ground, set.pixels).graphics;
  return level;
}

TEST_CASE("a DAT section unpacks backwards") {
  CHECK(asText(dos::unpackSection(packedExample(), 0)) == "LEMLEMLEMMINGS");
}

TEST_CASE("unpacking what was packed gives the input") {
  std::mt19937 random(1);
  for (int round = 0; round < 150; ++round) {
    const Bytes content = repetitiveBytes(random, round < 20 ? round : random() % 9000);
    REQUIRE(dos::unpackSection(dos::packSection(content), 0) == content);
  }
}

TEST_CASE("a DAT file with any byte changed or missing is refused or unpacks differently, without harm") {
  const Bytes whole = packedExample();
  for (std::size_t i = 0; i < whole.size(); ++i) {
    CHECK_THROWS_AS(dos::unpackSection(ByteView(whole).first(i), 0), Error);
    Bytes changed = whole;
    changed[i] ^= 0x10;
    CHECK_THROWS_AS(dos::unpackSection(changed, 0), Error);
  }
}

TEST_CASE("a section that the original game would overwrite while unpacking is told from a safe one") {
  std::mt19937 random(2);
  Bytes noise(dos::kRecordSize);
  std::ranges::generate(noise, [&] { return static_cast<std::uint8_t>(random()); });
  const Bytes dense = dos::packSection(noise);
  const Bytes usual = dos::packSection(test::madeRecord("Walk"));
  CHECK_FALSE(dos::originalGameAccepts(dos::sectionsOf(dense).front()));
  CHECK(dos::originalGameAccepts(dos::sectionsOf(usual).front()));
}

TEST_CASE("a level record's fields are read as the game reads them") {
  Bytes record = test::madeRecord("  Title");
  const auto put = [&](std::size_t offset, const Bytes& bytes) { std::ranges::copy(bytes, &record[offset]); };
  put(0x02, {7, 100});
  put(0x18, {0x05, 0x07, 3, 19, 0, 2, 0x01, 0x05});
  put(0x20 + 8 * 18, {0, 0, 0, 9, 0, 3, 0, 15, 0, 19, 0xFF, 0xFE, 0, 4, 0xC0, 0x8F});
  put(0x120, {0x02, 0x96, 0x29, 0x03, 0xBF, 0xF0, 0xFF, 0xC1, 0xFF, 0xFF, 0x22, 0xA6});
  put(0x764, {0x86, 0x1D, 0xBA, 0x00});
  record[0x7E8] = 0xE9;

  const Level level = dos::readRecord(record, Rules::OhNo);
  CHECK(level.title == "  Title");
  CHECK(level.lemmings == 100);
  CHECK(level.firstView == Point{1264 + 160, 80});
  CHECK(level.style == StyleName{.set = 19, .special = 2});
  CHECK_FALSE(level.superlemming);
  REQUIRE(level.objects.size() == 3);
  CHECK(level.objects[2] == Object{.id = {.number = 4},
                                   .slot = 19,
                                   .at = {3, -2},
                                   .behind = true,
                                   .onTerrain = true,
                                   .upsideDown = true});
  CHECK(
      level.pieces ==
      std::vector<Piece>{{.texture = 3, .at = {646, 78}},
                         {.texture = 1, .at = {8160, -5}, .erase = true, .behind = true, .spareBits = 0x40}});
  CHECK(level.steel == std::vector<SteelArea>{{{1056, 116, 48, 44}, 1}});
}

TEST_CASE("any record is written back byte for byte, and an edit changes only its own bytes") {
  std::mt19937 random(3);
  for (int round = 0; round < 60; ++round) {
    const Bytes record = repetitiveBytes(random, dos::kRecordSize);
    Level level = dos::readRecord(record, Rules::Holiday);
    REQUIRE(dos::writeRecord(level) == record);

    Bytes expected = record;
    expected[1] ^= 1;
    level.rate ^= 1;
    REQUIRE(dos::writeRecord(level) == expected);

    level.pieces.resize(level.pieces.size() / 2);
    level.objects.resize(level.objects.size() / 2);
    level.steel.resize(level.steel.size() / 2);
    REQUIRE(dos::readRecord(dos::writeRecord(level), Rules::Holiday).design() == level.design());
  }
}

TEST_CASE("what a record cannot hold is refused by name, and what it shortens is reported") {
  Level level = test::madeDosLevel("Caf\xC3\xA9 with a title that is far too long to fit");
  CHECK_TEXT(dos::lossesInWriting(level).at(0), "title");
  CHECK(dos::titleOf(dos::writeRecord(level)) == "Caf  with a title that is far to");
  level.steel = {{{-16, 0, 4, 4}}};
  CHECK(dos::readRecord(dos::writeRecord(level), level.rules).steel.size() == 1);
  level.steel = {{{2, 0, 4, 4}}};
  CHECK_REFUSED(dos::writeRecord(level), "steel area 1 is off the grid");
  level.pieces.resize(401);
  CHECK_REFUSED(dos::writeRecord(level), "401 pieces");
  level.rules = Rules::Ds;
  CHECK_REFUSED(dos::writeRecord(level), "ds level");
}

TEST_CASE("a graphic set gives pieces, covers, objects and colours") {
  const test::MadeSet made = test::madeSet(11);
  const dos::GraphicSet set = dos::readGraphicSet(made.ground, made.pixels);
  const std::vector<Texture>& pieces = set.graphics.textures->shallow;
  REQUIRE(pieces.size() == 2);
  CHECK(pieces[0].picture.pixels == Bytes(32 * 8, 11));
  CHECK(pieces[0].cover.empty());
  CHECK(pieces[1].picture.at(0, 0) == 9);
  CHECK(pieces[1].picture.at(0, 1) == 0);
  CHECK(pieces[1].cover.at(0, 1) != 0);

  const ObjectArt& exit = *set.graphics.objects.at({});
  CHECK(exit.effect == Effect::Exit);
  CHECK(exit.zone == Rect{0, 4, 8, 8});
  CHECK(exit.frames.at(0).picture.at(0, 0) == 16);
  CHECK(exit.frames.at(1).picture.at(3, 0) == 5);
  CHECK(exit.frames.at(1).picture.at(4, 0) == 0);
  const Palette palette = dos::levelPalette(set.colours, false);
  CHECK(palette[8] == Colour::rgb(31, 16, 0));
  CHECK(palette[kDosBrickColour] == palette[8]);

  CHECK_THROWS_AS(dos::readGraphicSet(made.ground, {made.pixels.terrain, {}}), Error);
}

TEST_CASE("a special picture takes the place of the pieces, at x 304") {
  Level level = madeLevelInItsSet();
  level.graphics.special =
      std::make_shared<Bitmap>(dos::readSpecialPicture(test::madeSpecialSection()).picture);
  const Bitmap terrain = composeTerrain(level);
  CHECK(std::ranges::count(terrain.pixels, 9) == 960 * 40);
  CHECK(terrain.at(304, 120) == 9);
  CHECK(terrain.at(0, 100) == 0);
}

TEST_CASE("a Lemmix replay keeps the commands that the rules accept") {
  const Level level = madeLevelInItsSet();
  const Command rate{10, SetRate{70}};
  const Command assign{90, Assign{0, Skill::Builder}};
  const Command nuke{120, Nuke{}};
  const Bytes file =
      lemmix::writeRecording(std::vector{rate, {11, Assign{3, Skill::Digger}}, assign, nuke}, level);
  const lemmix::Recording recording = lemmix::readRecording(file);
  std::vector<std::string> warnings;
  const Replay replay = lemmix::toReplay(recording, level, warnings);
  CHECK(replay.commands == std::vector{rate, assign, nuke});
  CHECK_FALSE(replay.rules);
  CHECK(warnings.empty());
  CHECK(recording.isFor(lemmix::markOf(test::madeRecord("Walk"))));
  CHECK_FALSE(recording.isFor(lemmix::markOf(test::madeRecord("Walk", 1))));

  CHECK_REFUSED(lemmix::readRecording(ByteView(file).first(100)), "cut off");
  Bytes newer = file;
  newer[3] = 4;
  CHECK_REFUSED(lemmix::readRecording(newer), "version 4");
}

TEST_CASE("a held rate button becomes a command a tick, and foreign mechanics get a warning") {
  const lemmix::Recording recording{.version = 3,
                                    .mechanics = 0x03DE,
                                    .moments = {{.tick = 5, .events = 8},
                                                {.tick = 7, .events = 32},
                                                {.tick = 9, .events = 16},
                                                {.tick = 2, .events = 256}}};
  std::vector<std::string> warnings;
  const Replay replay = lemmix::toReplay(recording, test::madeDosLevel("Walk"), warnings);
  CHECK(replay.commands ==
        std::vector<Command>{{5, SetRate{51}}, {6, SetRate{52}}, {9, SetRate{51}}, {10, SetRate{50}}});
  CHECK(replay.rules == Rules::Lemmings);
  REQUIRE(warnings.size() == 2);
  CHECK_TEXT(warnings[0], "mechanics");
  CHECK_TEXT(warnings[1], "record 4");
}

}  // namespace
}  // namespace lemmus

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "replay/playback.hpp"
#include "support/arena.hpp"

using namespace lemmus;
using namespace lemmus::test;

TEST_CASE("the first lemming appears in update 54 in DOS and 55 under ds, and the rate sets the gap") {
  for (const auto& [rules, first] : {std::pair{Rules::OhNo, 54}, {Rules::Ds, 55}}) {
    Arena arena = flatArena(rules);
    arena.level.lemmings = 2;
    Simulation game(arena.level);
    for (const auto& [tick, released] :
         {std::pair{first - 1, 0}, {first, 1}, {first + 27, 1}, {first + 28, 2}}) {
      game.runUntil(tick);
      CHECK(game.released() == released);
    }
    game.apply(SetRate{3});
    CHECK(game.rate() == 50);
    game.apply(SetRate{300});
    CHECK(game.rate() == 99);
  }
}

TEST_CASE("entrances take turns in the order of their rule set") {
  const auto order = [](Rules rules, int entrances) {
    Arena arena(rules);
    for (int i = 0; i < entrances; ++i) arena.entrance({100 + i, 50});
    arena.level.lemmings = 6;
    Simulation game(arena.level);
    std::string letters;
    while (game.released() < 6) {
      game.step();
      if (game.released() > std::ssize(letters))
        letters += static_cast<char>('A' + game.lemmings().back().x - 100);
    }
    return letters;
  };
  CHECK(order(Rules::Lemmings, 2) == "ABBAAB");
  CHECK(order(Rules::OhNo, 2) == "ABABAB");
  CHECK(order(Rules::OhNo, 3) == "ABCBAB");
  CHECK(order(Rules::Holiday, 5) == "ABCDAB");
  CHECK(order(Rules::Ds, 5) == "ABCDEA");
}

TEST_CASE("a level ends by time, by the last lemming or by the nuke") {
  for (const auto& [rules, fade] : {std::pair{Rules::Lemmings, 0}, {Rules::Ds, 10}}) {
    Arena pen = flatArena(rules).block({100, 60, 4, 40}).block({200, 60, 4, 40});
    pen.level.lemmings = 50;
    const Outcome idle = playToEnd(Simulation(pen.level), {});
    CHECK(idle.ending == Ending::Time);
    CHECK(idle.ticks == 5 * kTicksPerMinute + fade);
    CHECK(playToEnd(Simulation(pen.level), std::array{Command{200, Nuke{}}}).ending == Ending::Nuke);
    CHECK(playToEnd(Simulation(flatArena(rules).level), {}).ending == Ending::Done);
  }
}

TEST_CASE("the edges of a ds level move with its size") {
  for (const Size size : {kNewLevelSize, Size{333, 101}, Size{4096, 1024}}) {
    Arena arena(Rules::Ds);
    arena.level.size = size;
    arena.block({0, size.height - 9, size.width, 4}).entrance({size.width - 30, size.height - 20});
    Simulation game(arena.level);
    CHECK(walkTo(game, size.width - 1).y == size.height - 10);
    game.step();
    CHECK(game.over());
  }
}

TEST_CASE("a level without lemmings, or a ds level without an entrance, is refused") {
  CHECK_THROWS_WITH_AS(Simulation(Arena(Rules::Ds).level), doctest::Contains("no entrance"), Error);
  Level crowded = flatArena(Rules::Ds).level;
  crowded.lemmings = 1000;
  CHECK_THROWS_WITH_AS(Simulation{crowded}, doctest::Contains("999"), Error);
  crowded.lemmings = 0;
  CHECK_THROWS_WITH_AS(Simulation{crowded}, doctest::Contains("no lemmings"), Error);
}

TEST_CASE("running ahead gives exactly the state that single steps give, and a copy plays on alike") {
  for (std::uint32_t seed = 0; seed < 240; ++seed) {
    CAPTURE(seed);
    const Level level = rubbleLevel(static_cast<Rules>(seed % 2 == 0 ? 3 : seed % 3), seed);
    const auto commands = randomCommands(level, seed, static_cast<int>(seed % 12));
    Simulation stepped(level);
    Simulation ran = stepped;
    for (Tick stop = 0; !stepped.over(); stop += 37 + static_cast<Tick>(seed) * 7) {
      while (stepped.tick() < stop && !stepped.over()) {
        giveCommands(stepped, commands);
        stepped.step();
      }
      playUntil(ran, commands, stop);
      REQUIRE(ran == stepped);
    }
  }
}

TEST_CASE("a bit plane holds exactly the pixels of its picture, and finds the columns that change") {
  for (const auto& [size, gap] : {std::pair{Size{70, 160}, 32}, {Size{300, 168}, 0}, {Size{41, 13}, 0}}) {
    Bitmap picture(size);
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
      picture.pixels[i] = static_cast<std::uint8_t>(i * i / 7 % 3 * 100);
    const BitPlane plane(picture, gap);
    for (int y = -1; y <= size.height; ++y) {
      for (int x = -1; x <= size.width; ++x) {
        if (plane.at({x, y}) != (picture.bounds().contains({x, y}) && picture.at(x, y) != 0))
          FAIL("differs at ", x, ", ", y);
      }
    }
    for (int x = 0; x < size.width; ++x) {
      BitPlane changed = plane;
      const int y = x % 2 * (size.height - 1);
      plane.at({x, y}) ? changed.clear(x, y, 1) : changed.set(x, y, 1);
      CHECK(changed.nextDifference(plane, 0) == x);
      CHECK(changed.nextDifference(plane, x + 1) == size.width);
    }
  }
}

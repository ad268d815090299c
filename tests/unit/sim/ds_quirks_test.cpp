// What Lemmings DS does that a player might take for a fault. Real levels and routes depend on it.
#include <doctest/doctest.h>

#include "replay/playback.hpp"
#include "support/arena.hpp"

using namespace lemmus;
using namespace lemmus::test;

TEST_CASE("ds quirk: above the top of a column lies the bottom of the one before") {
  // A step of 4 pixels that reaches the top is a wall only if the three rows "above" it are solid.
  const auto turnsAtStep = [](bool solidBottom) {
    Arena arena = Arena(Rules::Ds).block({100, 4, 200, 4}).block({150, 0, 1, 4}).entrance({120, 2});
    if (solidBottom) arena.block({149, 165, 1, 3});
    Simulation game(arena.level);
    walkTo(game, 149);
    game.step();
    return game.find(0) != nullptr && game.find(0)->dx == -1;
  };
  CHECK(turnsAtStep(true));
  CHECK(!turnsAtStep(false));
}

TEST_CASE("ds quirk: play goes on for 10 ticks after time is up") {
  Arena arena = flatArena(Rules::Ds).block({96, 60, 4, 40}).block({300, 60, 4, 40});
  arena.level.minutes = 1;
  CHECK(playToEnd(Simulation(arena.level), {}).ticks == kTicksPerMinute + 10);
}

TEST_CASE("ds quirk: a sharp rise of the rate lets out a burst") {
  Arena arena = flatArena(Rules::Ds);
  arena.level.lemmings = 20;
  arena.level.rate = 1;
  Simulation game(arena.level);
  game.runUntil(55 + 50);
  REQUIRE(game.released() == 1);
  game.apply(SetRate{99});
  game.runUntil(game.tick() + 8);
  CHECK(game.released() == 9);
}

TEST_CASE("ds quirk: a faller can miss a thin strip of water") {
  int survivors = 0;
  for (const int surface : {60, 61, 62}) {
    Arena arena = Arena(Rules::Ds).block({100, 90, 50, 4}).entrance({120, 40}).water({110, surface, 20, 1});
    Simulation game(arena.level);
    game.runUntil(80);
    survivors += game.find(0) && game.find(0)->action == Action::Walk ? 1 : 0;
  }
  CHECK(survivors == 2);
}

TEST_CASE("ds quirk: a digger takes the steel at its sides") {
  Simulation game(flatArena(Rules::Ds).steel({202, 100, 10, 20}).level);
  walkTo(game, 200);
  REQUIRE(game.apply(Assign{0, Skill::Digger}));
  game.runUntil(game.tick() + 40);
  CHECK(!game.solid().at({204, 101}));
  CHECK(game.solid().at({205, 101}));
}

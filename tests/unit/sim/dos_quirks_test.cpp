// The original's faults that follow from its rules. Players' routes depend on them, so none may be mended.
#include <doctest/doctest.h>

#include "replay/playback.hpp"
#include "support/arena.hpp"

using namespace lemmus;
using namespace lemmus::test;

namespace {

Arena quirkArena() { return flatArena(Rules::Lemmings); }

void giveAt(Simulation& game, int x, Skill skill) {
  walkTo(game, x);
  REQUIRE(game.apply(Assign{0, skill}));
}

int savedFrom(const Simulation& game) { return playToEnd(game, {}).saved; }

}  // namespace

TEST_CASE("DOS quirk: a fall of any height onto an exit is survived") {
  const auto drop = [](Rules rules) {
    return savedFrom(
        Simulation(Arena(rules).block({100, 140, 50, 4}).entrance({120, 20}).exit({116, 136, 8, 8}).level));
  };
  CHECK(drop(Rules::Lemmings) == 1);
  CHECK(drop(Rules::Ds) == 0);
}

TEST_CASE("DOS quirk: a floater enters an exit in mid-air, and a faller does not") {
  Simulation game(Arena(Rules::Lemmings).entrance({120, 20}).exit({116, 100, 8, 8}).level);
  CHECK(savedFrom(game) == 0);
  stepUntil(game, Action::Fall);
  game.apply(Assign{0, Skill::Floater});
  CHECK(savedFrom(game) == 1);
}

TEST_CASE("DOS quirk: a floater given on the ground's last pixel still saves the lemming") {
  Simulation game(
      Arena(Rules::Lemmings).block({100, 140, 99, 4}).entrance({120, 20}).exit({160, 136, 8, 8}).level);
  stepUntil(game, [](const Lemming& l) { return l.y == 140; });
  REQUIRE(game.apply(Assign{0, Skill::Floater}));
  CHECK(savedFrom(game) == 1);
}

TEST_CASE("DOS quirk: a bomber whose fuse ends while it exits is still saved") {
  Simulation game(quirkArena().exit({204, 96, 8, 8}).level);
  giveAt(game, 130, Skill::Bomber);
  stepUntil(game, Action::OhNo);
  CHECK(savedFrom(game) == 1);
}

TEST_CASE("DOS quirk: a blocker's field cancels the steel and the trap around it") {
  Simulation game(quirkArena().steel({180, 100, 40, 8}).trap({204, 96, 4, 4}, 9).level);
  giveAt(game, 200, Skill::Blocker);
  CHECK_FALSE(game.physicsAt({200, 100}).steel);
  CHECK_FALSE(game.physicsAt({204, 96}).trap);
}

TEST_CASE("DOS quirk: a blocker that falls while it goes off leaves its field for good") {
  Arena arena = Arena(Rules::Lemmings).block({100, 100, 400, 1}).entrance({120, 80});
  arena.level.lemmings = 2;
  Simulation game(arena.level);
  giveAt(game, 123, Skill::Bomber);
  giveAt(game, 180, Skill::Blocker);
  // The second lemming mines the floor away once the first has begun to go off.
  stepUntil(game, Action::OhNo);
  REQUIRE(game.find(1)->x == 174);
  REQUIRE(game.apply(Assign{1, Skill::Miner}));
  game.runUntil(game.tick() + 200);
  CHECK(game.lemmings().empty());
  CHECK(game.physicsAt({177, 97}).pushLeft);
}

TEST_CASE("DOS quirk: a blocker turns a builder, which builds on the other way") {
  Arena arena = quirkArena();
  arena.level.lemmings = 2;
  Simulation game(arena.level);
  giveAt(game, 200, Skill::Blocker);
  while (game.find(1)->x != 192) game.step();
  REQUIRE(game.apply(Assign{1, Skill::Builder}));
  game.runUntil(game.tick() + 60);
  CHECK(game.find(1)->action == Action::Build);
  CHECK(game.find(1)->dx == -1);
}

TEST_CASE("DOS quirk: steel is blown away from beside it") {
  Simulation game(quirkArena().steel({212, 100, 40, 8}).level);
  giveAt(game, 130, Skill::Bomber);
  game.runUntil(game.tick() + 100);
  CHECK_FALSE(game.solid().at({213, 101}));
}

TEST_CASE("DOS quirk: a wall that points right cannot be mined even to the right, but can be dug") {
  Simulation miner(quirkArena().oneWay({200, 100, 60, 20}, Direction::Right).level);
  Simulation digger = miner;
  giveAt(miner, 210, Skill::Miner);
  CHECK(stepUntil(miner, Action::Walk).dx == -1);
  giveAt(digger, 210, Skill::Digger);
  CHECK(stepUntil(digger, Action::Fall).y > 119);
}

TEST_CASE("DOS quirk: a basher makes an odd number of strokes") {
  for (int thickness = 4; thickness < 40; thickness += 3) {
    Simulation game(quirkArena().block({200, 60, thickness, 40}).level);
    giveAt(game, 198, Skill::Basher);
    const Tick began = game.tick();
    stepUntil(game, Action::Walk);
    CHECK((game.tick() - began) % 32 == 5);
  }
}

TEST_CASE("DOS quirk: a miner that is at once given another skill stands a pixel lower") {
  Simulation game(quirkArena().level);
  giveAt(game, 200, Skill::Miner);
  REQUIRE(game.apply(Assign{0, Skill::Builder}));
  CHECK(game.find(0)->y == 101);
}

TEST_CASE("DOS quirk: a climber that meets an overhang falls a pixel clear of the wall") {
  Simulation game(quirkArena().block({200, 50, 20, 50}).block({190, 50, 10, 8}).level);
  giveAt(game, 130, Skill::Climber);
  CHECK(stepUntil(game, Action::Fall).x == 198);
}

TEST_CASE(
    "DOS quirk: a skill is refused by the cell that the lemming last saw, and not the one that is there") {
  Arena arena = quirkArena().steel({180, 100, 60, 20});
  arena.level.lemmings = 2;
  arena.level.rate = 99;
  Simulation game(arena.level);
  giveAt(game, 210, Skill::Blocker);
  REQUIRE(!game.physicsAt(game.find(1)->position()).steel);
  CHECK(!game.accepts({1, Skill::Digger}));
  game.step();
  CHECK(game.accepts({1, Skill::Digger}));
}

TEST_CASE("DOS quirk: a jumper rises through a wall if the gap above it closes") {
  // Above a step of 6 pixels is a slit, which a builder on a ledge fills as a second lemming jumps.
  int highest = 100;
  for (int start = 184; start < 200; ++start) {
    Arena arena =
        Arena(Rules::Lemmings).block({150, 100, 100, 4}).block({200, 40, 8, 53}).block({200, 94, 8, 6});
    arena.block({190, 94, 8, 1}).entrance({192, 90}).entrance({start, 97});
    arena.level.lemmings = 2;
    arena.level.rate = 99;
    Simulation game(arena.level);
    giveAt(game, 196, Skill::Builder);
    for (int tick = 0; tick < 60; ++tick, game.step()) {
      if (const Lemming* l = game.find(1)) highest = std::min(highest, l->y);
    }
  }
  CHECK(highest == 40);
}

TEST_CASE("DOS quirk: a lemming inside the terrain turns in every update") {
  Simulation game(Arena(Rules::Lemmings).block({100, 50, 50, 50}).entrance({120, 80}).level);
  const int dx = stepUntil(game, Action::Walk).dx;
  for (const int expected : {-dx, dx, -dx}) {
    game.step();
    CHECK(game.find(0)->dx == expected);
  }
}

TEST_CASE("DOS quirk: a builder at the top of the world stops without turning") {
  Simulation game(Arena(Rules::Lemmings).block({100, 12, 200, 4}).entrance({120, 8}).level);
  giveAt(game, 130, Skill::Builder);
  const Lemming& stopped = stepUntil(game, Action::Walk);
  CHECK(stopped.y == 7);
  CHECK(stopped.dx == 1);
}

TEST_CASE("DOS quirk: objects beyond the sixteenth slot are only pictures") {
  Arena arena = quirkArena().exit({200, 96, 8, 8});
  CHECK(savedFrom(Simulation(arena.level)) == 1);
  arena.level.objects.back().slot = 16;
  CHECK(savedFrom(Simulation(arena.level)) == 0);
}

TEST_CASE("DOS quirk: only in the first game does a shrugger that is made a climber walk at once") {
  for (const auto& [rules, action] :
       {std::pair{Rules::Lemmings, Action::Walk}, {Rules::OhNo, Action::Shrug}}) {
    Simulation game(flatArena(rules).level);
    giveAt(game, 200, Skill::Builder);
    stepUntil(game, Action::Shrug);
    REQUIRE(game.apply(Assign{0, Skill::Climber}));
    CHECK(game.find(0)->action == action);
  }
}

TEST_CASE("a DOS lemming that enters above the world lands on the top row's terrain as if it were there") {
  Simulation game(Arena(Rules::Lemmings).block({100, 0, 200, 30}).entrance({120, -20}).level);
  CHECK(stepUntil(game, Action::Walk).y == -20);
  game.step();
  CHECK(game.find(0)->y == 3);
}

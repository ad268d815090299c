#include <doctest/doctest.h>

#include "support/arena.hpp"

using namespace lemmus;
using namespace lemmus::test;

namespace {

constexpr std::array kBothFamilies{Rules::Lemmings, Rules::Ds};

/// The game just after lemming 0 has taken a skill at column x.
Simulation withSkillAt(const Arena& arena, int x, Skill skill) {
  Simulation game(arena.level);
  walkTo(game, x);
  REQUIRE(game.apply(Assign{0, skill}));
  return game;
}

int savedInTheEnd(Simulation game) {
  game.runUntil(10 * kTicksPerMinute);
  REQUIRE(game.over());
  return game.saved();
}

}  // namespace

TEST_CASE("a walker climbs a step of 6 pixels and turns at one of 7") {
  for (const Rules rules : kBothFamilies) {
    const auto saved = [&](int step) {
      return savedInTheEnd(
          Simulation(flatArena(rules).block({200, 100 - step, 100, step}).exit({280, 80, 8, 24}).level));
    };
    CHECK(saved(6) == 1);
    CHECK(saved(7) == 0);
  }
}

TEST_CASE(
    "the highest safe drop is 63 pixels in Lemmings and Oh No!, 66 in the holiday games and 61 under ds") {
  for (const auto& [rules, safe] :
       {std::pair{Rules::Lemmings, 63}, {Rules::OhNo, 63}, {Rules::Holiday, 66}, {Rules::Ds, 61}}) {
    const auto cliff = [&](int height) {
      return Simulation(Arena(rules)
                            .block({100, 40, 50, 4})
                            .block({100, 40 + height, 300, 4})
                            .entrance({120, 30})
                            .exit({300, 80, 8, 40})
                            .level);
    };
    CHECK(cliff(safe).safeDrop() == safe);
    CHECK(savedInTheEnd(cliff(safe)) == 1);
    CHECK(savedInTheEnd(cliff(safe + 1)) == 0);
  }
}

TEST_CASE("a climber gets over a wall") {
  for (const Rules rules : kBothFamilies) {
    const Arena arena = flatArena(rules).block({200, 60, 20, 40}).exit({300, 92, 8, 12});
    CHECK(savedInTheEnd(Simulation(arena.level)) == 0);
    CHECK(savedInTheEnd(withSkillAt(arena, 130, Skill::Climber)) == 1);
  }
}

TEST_CASE("a floater survives any fall") {
  for (const Rules rules : kBothFamilies) {
    const Arena arena = Arena(rules)
                            .block({100, 30, 50, 4})
                            .block({100, 140, 300, 4})
                            .entrance({120, 20})
                            .exit({300, 132, 8, 12});
    CHECK(savedInTheEnd(Simulation(arena.level)) == 0);
    CHECK(savedInTheEnd(withSkillAt(arena, 130, Skill::Floater)) == 1);
  }
}

TEST_CASE("a bomber makes its crater 96 ticks later in DOS and 102 under ds") {
  for (const auto& [rules, delay] : {std::pair{Rules::Lemmings, 96}, {Rules::Ds, 102}}) {
    Simulation game = withSkillAt(flatArena(rules), 130, Skill::Bomber);
    const BitPlane before = game.solid();
    game.runUntil(game.tick() + delay - 1);
    CHECK(game.solid() == before);
    const Point at = game.find(0)->position();
    game.step();
    CHECK_FALSE(game.solid().at({at.x, 106}));
    CHECK(game.solid().at({at.x, 110}));
  }
}

TEST_CASE("a blocker turns those behind it, until its floor is gone") {
  for (const Rules rules : kBothFamilies) {
    Arena arena = flatArena(rules).exit({104, 92, 4, 12});
    arena.level.lemmings = 3;
    Simulation game = withSkillAt(arena, 200, Skill::Blocker);
    CHECK(game.physicsAt({197, 97}).pushLeft);
    Simulation undermined = game;
    CHECK(savedInTheEnd(game) == 2);

    const bool ds = rules == Rules::Ds;
    while (undermined.find(1)->x != (ds ? 192 : 196)) undermined.step();
    REQUIRE(undermined.apply(Assign{1, ds ? Skill::Miner : Skill::Digger}));
    stepUntil(undermined, Action::Walk);
    CHECK_FALSE(undermined.physicsAt({197, 97}).pushLeft);
  }
}

TEST_CASE("a builder lays twelve bricks and shrugs") {
  for (const Rules rules : kBothFamilies) {
    Simulation game = withSkillAt(flatArena(rules), 200, Skill::Builder);
    const int floor = game.find(0)->y;
    CHECK(stepUntil(game, Action::Shrug).position() == Point{224, floor - 12});
    for (int brick = 0; brick < 12; ++brick) {
      CHECK(game.solid().at({200 + 2 * brick + 5, 99 - brick}));
      CHECK(game.bricks().at({200 + 2 * brick + 5, 99 - brick}));
    }
    CHECK(game.skills()[Skill::Builder] == 19);
  }
}

TEST_CASE("a basher goes through a wall, but not through steel or against the arrows") {
  for (const Rules rules : kBothFamilies) {
    const auto saved = [&](const auto& harden) {
      Arena arena = flatArena(rules).block({200, 60, 20, 40}).exit({300, 92, 8, 12});
      harden(arena, Rect{220, 60, 20, 40});
      return savedInTheEnd(withSkillAt(arena, 198, Skill::Basher));
    };
    CHECK(saved([](Arena& arena, Rect wall) { arena.block(wall); }) == 1);
    CHECK(saved([](Arena& arena, Rect wall) { arena.oneWay(wall, Direction::Right); }) == 1);
    CHECK(saved([](Arena& arena, Rect wall) { arena.oneWay(wall, Direction::Left); }) == 0);
    CHECK(saved([](Arena& arena, Rect wall) { arena.steel(wall); }) == 0);
  }
}

TEST_CASE("a miner and a digger go down through a floor, and stop at steel") {
  for (const Rules rules : kBothFamilies) {
    for (const Skill skill : {Skill::Miner, Skill::Digger}) {
      Arena arena = flatArena(rules).block({100, 140, 300, 4}).exit({380, 132, 8, 12});
      CHECK(savedInTheEnd(withSkillAt(arena, 200, skill)) == 1);
      CHECK(savedInTheEnd(withSkillAt(arena.steel({100, 112, 400, 8}), 200, skill)) == 0);
    }
  }
}

TEST_CASE("water drowns, fire burns, and a busy trap lets the next lemming pass") {
  for (const Rules rules : kBothFamilies) {
    Simulation wet(flatArena(rules).water({200, 96, 40, 8}).level);
    CHECK(stepUntil(wet, Action::Drown).x == 200);
    Simulation hot(flatArena(rules).fire({200, 96, 40, 8}).level);
    CHECK(stepUntil(hot, Action::Burn).x == 200);

    Arena arena = flatArena(rules).trap({200, 96, 4, 8}, 40).exit({300, 92, 8, 12});
    arena.level.lemmings = 4;  // 28 ticks apart.
    CHECK(savedInTheEnd(Simulation(arena.level)) == 2);
  }
}

TEST_CASE("a refused assignment changes nothing") {
  for (const Rules rules : kBothFamilies) {
    Arena arena = flatArena(rules);
    arena.level.skills[Skill::Miner] = 0;
    Simulation game = withSkillAt(arena, 200, Skill::Builder);
    const Simulation before = game;
    for (const Assign assign :
         {Assign{0, Skill::Builder}, {0, Skill::Miner}, {1, Skill::Digger}, {70000, Skill::Digger}}) {
      CHECK_FALSE(game.apply(assign));
    }
    CHECK(game == before);
  }
}

TEST_CASE("under ds a count of 100 never runs out, and 0 minutes is no limit") {
  Arena arena = flatArena(Rules::Ds);
  arena.level.skills[Skill::Blocker] = kUnlimitedSkill;
  arena.level.minutes = 0;
  Simulation game = withSkillAt(arena, 200, Skill::Blocker);
  game.runUntil(1'000'000);
  CHECK(game.skills()[Skill::Blocker] == kUnlimitedSkill);
  CHECK_FALSE(game.over());
  CHECK_FALSE(game.secondsLeft());
}

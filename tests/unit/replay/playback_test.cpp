#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "replay/timeline.hpp"
#include "replay/trace.hpp"
#include "support/arena.hpp"

using namespace lemmus;
using namespace lemmus::test;

namespace {

Simulation freshRun(const Timeline& timeline, Tick tick) {
  Simulation game = timeline.start();
  giveCommands(game, timeline.commands());
  while (game.tick() < tick && !game.over()) {
    game.step();
    giveCommands(game, timeline.commands());
  }
  return game;
}

}  // namespace

TEST_CASE("whatever is done to a timeline, it equals a fresh run of its commands") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const Level level = rubbleLevel(seed % 2 == 0 ? Rules::Ds : Rules::OhNo, seed);
    const Simulation start(level);
    const std::size_t cap = (seed % 3 == 0 ? 5 : 200) * start.bytes();
    Timeline timeline(start, randomCommands(level, seed, 10), cap);
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    for (int move = 0; move < 60; ++move) {
      Tick wanted = timeline.now().tick();
      switch (upTo(5)) {
        case 0: timeline.seek(wanted = upTo(1500)); break;
        case 1: timeline.seek(wanted = std::max(0, wanted - upTo(40))); break;
        case 2:
          timeline.step();
          ++wanted;
          break;
        case 3: timeline.give(upTo(30) == 0 ? Order(Nuke{}) : Assign{upTo(6), kSkills[upTo(7)]}); break;
        case 4: timeline.cutFrom(upTo(1500)); break;
        default: timeline.setCommands(randomCommands(level, seed + upTo(1), upTo(12)));
      }
      REQUIRE(timeline.now() == freshRun(timeline, wanted));
      REQUIRE(timeline.snapshotBytes() <= cap);
    }
    CHECK(timeline.outcome() == playToEnd(start, timeline.commands()));
  }
}

TEST_CASE("an outcome flags the commands that are refused or come too late") {
  const Simulation game(flatArena(Rules::Lemmings).exit({300, 92, 8, 12}).level);
  const std::vector<Command> commands{{0, Assign{0, Skill::Climber}},
                                      {70, Assign{0, Skill::Climber}},
                                      {70, Assign{0, Skill::Climber}},
                                      {4000, Nuke{}}};
  const Outcome outcome = playToEnd(game, commands);
  CHECK(outcome.won);
  CHECK(outcome.skillsUsed == 1);
  CHECK(outcome.refused == std::vector<std::size_t>{0, 2, 3});
}

TEST_CASE("replays diverge at the first command that has an effect in only one of them") {
  const Simulation game(flatArena(Rules::Ds).level);
  const std::vector<Command> first{{70, Assign{0, Skill::Climber}}, {90, Assign{0, Skill::Digger}}};
  std::vector<Command> second{{3, Assign{0, Skill::Miner}}, first[0], first[1]};
  CHECK_FALSE(firstDivergence(game, first, game, second));
  second[2].tick = 95;
  CHECK(firstDivergence(game, first, game, second) == 90);
}

TEST_CASE("a trace lists changes of action, checks and the end") {
  std::string text;
  const bool won = writeTrace(Simulation(flatArena(Rules::Lemmings).exit({140, 96, 8, 8}).level), {},
                              [&](std::string_view part) { text += part; });
  CHECK(won);
  CHECK(text.starts_with("16 check 0 00000000 "));
  for (const char* line : {"\n54 lem 0 fall 120 83 R\n", "\n60 lem 0 walk 120 100 R\n",
                           "\n80 lem 0 exit 140 100 R\n80 check 1 ", "\n88 gone 0 saved\n88 check 0 "}) {
    CHECK(text.contains(line));
  }
  CHECK(text.ends_with("\nend 88 saved 1 of 1 needed 1 done\n"));
}

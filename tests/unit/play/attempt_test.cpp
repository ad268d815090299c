#include "game/play/attempt.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "game/files/disk.hpp"
#include "game/play/picking.hpp"
#include "game/play/save_states.hpp"
#include "game/play/shadow.hpp"
#include "game/timeline/branches.hpp"
#include "game/timeline/edits.hpp"
#include "game/timeline/lives.hpp"
#include "support/places.hpp"
#include "support/yard.hpp"

namespace lemmus::play {
namespace {

const Command kDigAt100{100, Assign{0, Skill::Digger}};

/// One plain step at a time, with none of the timeline's snapshots.
Simulation freshRun(Simulation game, std::span<const Command> commands, Tick tick) {
  for (giveCommands(game, commands); game.tick() < tick && !game.over(); giveCommands(game, commands))
    game.step();
  return game;
}

void doSomething(std::mt19937& random, Attempt& attempt, Branches& branches, std::string& slot) {
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  std::vector<Command> commands = attempt.commands();
  const std::size_t any = commands.empty() ? 0 : below(commands.size());
  switch (below(16)) {
    case 0: return attempt.rewindTo(attempt.now().tick() - below(80), below(2) == 0);
    case 1: return attempt.seek(below(900));
    case 2: slot = formatState(attempt.state()); return;
    case 3: return attempt.restore(parseState(slot));
    case 4:
      insertCommand(commands, {below(700), test::randomOrder(random, attempt.now())});
      return attempt.edit(commands);
    case 5:
      if (!commands.empty())
        shiftCommands(commands, any, below(2) == 0 ? any : commands.size() - 1, below(81) - 40);
      return attempt.edit(commands);
    case 6:
      if (!commands.empty()) commands.erase(commands.begin() + static_cast<std::ptrdiff_t>(any));
      return attempt.edit(commands);
    case 7: return below(2) == 0 ? attempt.undo() : attempt.redo();
    case 8: return below(3) == 0 ? branches.fork("") : branches.switchTo(below(branches.count()));
    case 9: return attempt.takeOver();
    case 10: attempt.recentEvents(52); return;
    case 11:
    case 12:
      for (int i = below(40); i > 0; --i) attempt.step();
      return;
    default: attempt.give(test::randomOrder(random, attempt.now()), below(2) == 0);
  }
}

}  // namespace

TEST_CASE(
    "after any mix of assigning, rewinding, saving, loading, editing and branching, the state is a fresh "
    "run's") {
  for (const Rules rules : {Rules::Lemmings, Rules::Ds}) {
    for (unsigned seed = 0; seed < 8; ++seed) {
      std::mt19937 random(seed);
      Attempt attempt{Simulation(test::yard(rules))};
      Branches branches(attempt);
      std::string slot = formatState(attempt.state());
      for (int move = 0; move < 250; ++move) {
        doSomething(random, attempt, branches, slot);
        CAPTURE(seed);
        CAPTURE(move);
        REQUIRE(std::ranges::is_sorted(attempt.commands(), {}, &Command::tick));
        REQUIRE(attempt.now() == freshRun(attempt.start(), attempt.commands(), attempt.now().tick()));
      }
    }
  }
}

TEST_CASE("a shadow equals what then happens") {
  for (const Rules rules : {Rules::Lemmings, Rules::Ds}) {
    std::mt19937 random(5);
    Attempt attempt{Simulation(test::yard(rules, 30))};
    int shadows = 0;
    for (int move = 0; move < 150; ++move) {
      attempt.seek(60 + static_cast<Tick>(random() % 800));
      const Order order = test::randomOrder(random, attempt.now());
      const auto* assign = std::get_if<Assign>(&order);
      if (!assign) continue;
      const Simulation before = attempt.now();
      const std::optional<Shadow> shadow = shadowOf(before, *assign, attempt.toCome());
      REQUIRE(attempt.give(order, true) == shadow.has_value());
      if (!shadow) continue;
      ++shadows;
      for (const Lemming& foreseen : shadow->path) {
        attempt.step();
        REQUIRE(*attempt.now().find(assign->lemming) == foreseen);
      }
      const int savedBefore = attempt.now().saved();
      attempt.seek(shadow->until);
      CHECK((attempt.now().find(assign->lemming) == nullptr) == (shadow->dies || shadow->saved));
      CHECK((!shadow->saved || attempt.now().saved() > savedBefore));
      CHECK(std::ranges::all_of(
          shadow->built, [&](Point p) { return attempt.now().solid().at(p) && !before.solid().at(p); }));
      CHECK(std::ranges::all_of(
          shadow->removed, [&](Point p) { return !attempt.now().solid().at(p) && before.solid().at(p); }));
    }
    CHECK(shadows > 30);
  }
}

TEST_CASE("a digger's shadow shows its shaft, and a bomber's its end") {
  Attempt attempt{Simulation(test::yard(Rules::Lemmings))};
  attempt.seek(100);
  CHECK(shadowOf(attempt.now(), {0, Skill::Digger})->removed.size() == 9 * 12);
  CHECK(shadowOf(attempt.now(), {0, Skill::Bomber})->dies);
}

TEST_CASE("a loaded state brings back neither an abandoned attempt nor a cancelled move") {
  Attempt attempt{Simulation(test::yard(Rules::Ds))};
  attempt.seek(100);
  const SavedState state = attempt.state();
  attempt.seek(110);
  REQUIRE(attempt.give(Assign{0, Skill::Builder}, false));
  attempt.seek(300);
  attempt.restore(state);
  CHECK(attempt.commands().empty());
  attempt.seek(200);
  attempt.rewindTo(199, true);
  CHECK(attempt.now().skills()[Skill::Builder] == 20);
}

TEST_CASE("rewinding a loaded replay keeps it until the player takes over") {
  Attempt attempt(Simulation(test::yard(Rules::Ds)), {.commands = {kDigAt100}});
  attempt.seek(200);
  const SavedState state = attempt.state();
  attempt.rewindTo(90, true);
  CHECK_FALSE(attempt.give(Assign{9, Skill::Digger}, false));
  attempt.restore(state);
  attempt.rewindTo(90, true);
  CHECK(attempt.commands() == std::vector{kDigAt100});
  CHECK_FALSE(attempt.ownPlay());

  REQUIRE(attempt.give(Assign{0, Skill::Miner}, false));
  CHECK(attempt.commands() == std::vector<Command>{{90, Assign{0, Skill::Miner}}});
  CHECK(attempt.ownPlay());
  attempt.undo();
  CHECK(attempt.commands() == std::vector{kDigAt100});
}

TEST_CASE("inserting keeps later commands, and flags those that are now refused") {
  Attempt attempt(Simulation(test::yard(Rules::Lemmings)),
                  {.commands = {kDigAt100, {130, Assign{1, Skill::Floater}}}});
  CHECK(attempt.outcome().refused.empty());
  attempt.seek(90);
  REQUIRE(attempt.give(Assign{0, Skill::Blocker}, true));
  CHECK(attempt.commands().size() == 3);
  CHECK(attempt.outcome().refused == std::vector<std::size_t>{1});
}

TEST_CASE("moving commands keeps them in order, and never before tick 0") {
  const std::vector<Command> route{{5, SetRate{60}}, {6, SetRate{61}}, {9, SetRate{62}}};
  std::vector<Command> commands = route;
  CHECK(shiftCommands(commands, 0, 0, 1) == 0);
  CHECK(shiftCommands(commands, 0, 0, 1) == 1);
  CHECK(commands == std::vector<Command>{{6, SetRate{61}}, {7, SetRate{60}}, {9, SetRate{62}}});
  commands = route;
  CHECK(shiftCommands(commands, 1, 2, -50) == 0);
  CHECK(commands == std::vector<Command>{{0, SetRate{61}}, {3, SetRate{62}}, {5, SetRate{60}}});
}

TEST_CASE("branches keep their own commands and outcomes") {
  Attempt attempt(Simulation(test::yard(Rules::Ds)), {.commands = {kDigAt100}});
  Branches branches(attempt);
  branches.fork("late");
  attempt.edit({{140, kDigAt100.order}, {150, Assign{1, Skill::Floater}}});
  CHECK(branches.divergenceOf(0) == 100);
  branches.switchTo(0);
  CHECK(attempt.commands() == std::vector{kDigAt100});
  CHECK(branches.all()[0].outcome.skillsUsed == 1);
  CHECK(branches.all()[1].outcome.skillsUsed == 2);
  CHECK(branches.all()[1].name == "late");
}

TEST_CASE("the lanes show each lemming's work and its end, however thinly the study is sliced") {
  Attempt attempt(Simulation(test::yard(Rules::Ds)), {.commands = {kDigAt100}});
  Lives lives;
  while (lives.reached() < attempt.outcome().ticks) lives.study(attempt, 50);
  CHECK(std::ranges::count(lives.all(), true, &Life::saved) == attempt.outcome().saved);
  CHECK(std::ranges::find(lives.all()[0].stages, Action::Dig, &Life::Stage::action)->from == 100);
}

TEST_CASE("save states outlast the program, and one from a newer version is left alone") {
  const test::TempFolder folder;
  const SavedState sample = parseState(asText(readFile(test::sourcePath("tests/samples/version1.state"))));
  CHECK(sample == SavedState{250, {kDigAt100, {130, SetRate{99}}}, true, true});
  SaveStates(folder.path(), 0xAB, Rules::Ds).save(sample);
  SaveStates later(folder.path(), 0xAB, Rules::Ds);
  CHECK(later.load() == sample);
  CHECK_FALSE(SaveStates(folder.path(), 0xAC, Rules::Ds).load());

  later.nextSlot();
  CHECK_FALSE(later.load());
  const std::filesystem::path file = folder / "000000ab-ds-2.state";
  writeFile(file, asBytes("lemmus-state 2\n"));
  CHECK_THROWS_WITH_AS(later.load(), doctest::Contains("newer"), Error);
  CHECK_THROWS_WITH_AS(later.save(sample), doctest::Contains("000000ab-ds-2.state"), Error);
  CHECK(asText(readFile(file)) == "lemmus-state 2\n");
  CHECK(parseState("\xEF\xBB\xBFLemmus-State 1\r\nTICK  9\r\n").tick == 9);
  CHECK_THROWS_WITH_AS(parseState("lemmus-state 1\ntick 9\n3 fly\n"), doctest::Contains("line 3"), Error);
  CHECK_THROWS_AS(parseState(""), Error);
}

TEST_CASE("a DOS click means the worker, but the idler for a skill that the worker cannot take") {
  Simulation game(test::yard(Rules::Lemmings));
  game.runUntil(100);
  REQUIRE(game.apply(Assign{0, Skill::Builder}));
  while (game.find(1)->x < game.find(0)->x - 2) game.step();
  const Point at = game.find(0)->position() + Point{0, -4};
  CHECK(pickLemming(game, at, Skill::Floater).count == 2);
  CHECK(pickLemming(game, at, Skill::Floater).lemming == 0);
  CHECK(pickLemming(game, at, Skill::Basher).lemming == 0);
  CHECK(pickLemming(game, at, Skill::Builder).lemming == 1);
  CHECK(pickLemming(game, at, Skill::Floater, {.walkers = true}).lemming == 1);
  CHECK_FALSE(pickLemming(game, at, Skill::Floater, {Direction::Left}).lemming);
}

TEST_CASE("the DOS target is 13 pixels square, three left of and two below the cross-hair") {
  Simulation game(test::yard(Rules::Lemmings));
  game.runUntil(75);
  const Point feet = game.find(0)->position();
  for (int i = 0; i < 30 * 30; ++i) {
    const Point offset{i % 30 - 15, i / 30 - 20};
    REQUIRE(pickLemming(game, feet + offset, Skill::Digger).lemming.has_value() ==
            Rect::spanning(-5, -12, 7, 0).contains(offset));
  }
}

TEST_CASE("a ds tap means the earliest lemming that can take the skill") {
  Simulation game(test::yard(Rules::Ds));
  game.runUntil(100);
  REQUIRE(game.apply(Assign{0, Skill::Builder}));
  while (game.find(1)->x < game.find(0)->x) game.step();
  const Point at = game.find(0)->position() + Point{0, -2};
  CHECK(pickLemming(game, at, Skill::Floater, {}, 1).lemming == 0);
  CHECK(pickLemming(game, at, Skill::Builder, {}, 1).lemming == 1);
  CHECK(pickLemming(game, at, std::nullopt, {}, 1).lemming == 0);
}

}  // namespace lemmus::play

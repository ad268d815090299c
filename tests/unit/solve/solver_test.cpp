#include "solve/solver.hpp"

#include <doctest/doctest.h>

#include "game/hints/hint_search.hpp"
#include "support/arena.hpp"

using namespace lemmus;
using namespace lemmus::test;

namespace {

constexpr std::uint64_t kStepBudget = 150'000'000;

Solution solveWithin(const Simulation& game, std::uint64_t budget = kStepBudget,
                     SolveGoal goal = SolveGoal::Win) {
  return solveFrom(game, {.goal = goal, .keepGoing = [=](std::uint64_t steps) { return steps < budget; }});
}

/// A wall, then a gap that takes two builders, with a crowd that must be held meanwhile.
Level obstacleCourse(Rules rules) {
  Arena arena = flatArena(rules)
                    .steel({96, 60, 8, 60})
                    .block({200, 40, 30, 60})
                    .hole({300, 100, 40, 20})
                    .exit({440, 92, 8, 12});
  arena.level.lemmings = 20;
  arena.level.needed = 17;
  arena.level.skills = {{0, 0, 2, 2, 4, 2, 0, 0}};
  return arena.level;
}

std::optional<Hint> hintFor(const Timeline& timeline, std::optional<std::vector<Command>> proof,
                            std::uint64_t budget) {
  const HintSearch search(timeline, std::move(proof), [budget](double) {
    return [budget](std::uint64_t steps) { return steps < budget; };
  });
  while (!search.finished()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return search.result();
}

}  // namespace

TEST_CASE("the solver holds a crowd, makes a way and frees the crowd, under both families of rules") {
  for (const Rules rules : {Rules::Lemmings, Rules::Ds}) {
    const Simulation game(obstacleCourse(rules));
    const Solution solution = solveWithin(game);
    REQUIRE(solution.won);
    const Outcome outcome = playToEnd(game, solution.commands);
    CHECK(outcome.won);
    CHECK(outcome.saved == solution.saved);
    CHECK(outcome.refused.empty());
    CHECK(solveWithin(game).commands == solution.commands);
  }
}

TEST_CASE("the solver blasts through one floor after another, with a new lemming each time") {
  for (const Rules rules : {Rules::Lemmings, Rules::Ds}) {
    Arena arena(rules);
    arena.steel({96, 0, 8, 150}).steel({200, 0, 8, 150}).entrance({150, 20}).exit({180, 132, 8, 12});
    for (const int y : {40, 72, 104, 140}) arena.block({96, y, 112, 4});
    arena.level.lemmings = 10;
    arena.level.needed = 7;
    arena.level.skills = {};
    arena.level.skills[Skill::Bomber] = 3;
    const Simulation game(arena.level);
    const Solution solution = solveWithin(game);
    CHECK(playToEnd(game, solution.commands).won);
    CHECK(solution.skillsUsed == 3);
  }
}

TEST_CASE("the solver goes on from the middle of a game") {
  Simulation game(obstacleCourse(Rules::Ds));
  walkTo(game, 199);
  REQUIRE(game.apply(Assign{0, Skill::Basher}));
  game.runUntil(game.tick() + 20);
  const Solution solution = solveWithin(game);
  REQUIRE(solution.won);
  CHECK(solution.commands.front().tick >= game.tick());
  CHECK(playToEnd(game, solution.commands).won);
}

TEST_CASE("without a win the solver stops within its budget and says how near it came") {
  Level level = obstacleCourse(Rules::OhNo);
  level.skills = {{0, 0, 0, 0, 0, 1, 0, 0}};
  std::uint64_t spent = 0;
  const Solution solution = solveFrom(
      Simulation(level), {.keepGoing = [&](std::uint64_t steps) { return (spent = steps) < 5'000'000; }});
  CHECK_FALSE(solution.won);
  CHECK(spent < 6'000'000);
  CHECK(solution.nearness < 100);
  level.skills = {};
  CHECK(solution.nearness > solveWithin(Simulation(level), 1'000'000).nearness);
}

TEST_CASE("the solver can save as many as possible, or use the fewest skills") {
  Arena arena =
      flatArena(Rules::Lemmings).steel({96, 60, 8, 60}).block({200, 70, 30, 30}).exit({440, 92, 8, 12});
  arena.level.lemmings = 6;
  arena.level.needed = 2;
  arena.level.skills = {{3, 0, 0, 0, 5, 1, 0, 0}};
  CHECK(solveWithin(Simulation(arena.level), kStepBudget, SolveGoal::MostSaved).saved == 6);
  const Solution thrifty = solveWithin(Simulation(arena.level), 20'000'000, SolveGoal::FewestSkills);
  CHECK(thrifty.won);
  CHECK(thrifty.skillsUsed == 1);
}

TEST_CASE("a hint goes on from now, or from the latest moment that can still be won, or is the proof") {
  Arena arena = flatArena(Rules::Ds).steel({96, 60, 8, 60}).block({200, 40, 30, 60}).exit({440, 92, 8, 12});
  arena.level.skills = {{0, 0, 0, 0, 0, 1, 0, 0}};
  Timeline timeline{Simulation(arena.level)};
  timeline.seek(80);
  const auto now = hintFor(timeline, {}, 2'000'000);
  REQUIRE(now);
  CHECK(now->source == Hint::Source::Now);
  CHECK(playToEnd(timeline.now(), now->commands).won);

  REQUIRE(timeline.give(Assign{0, Skill::Basher}));  // Wasted on thin air.
  timeline.seek(120);
  const auto earlier = hintFor(timeline, {}, 2'000'000);
  REQUIRE(earlier);
  CHECK(earlier->source == Hint::Source::Earlier);
  CHECK(earlier->from == 79);

  CHECK_FALSE(hintFor(timeline, {}, 0));
  const auto proof = hintFor(timeline, now->commands, 0);
  REQUIRE(proof);
  CHECK(proof->source == Hint::Source::Proof);
}

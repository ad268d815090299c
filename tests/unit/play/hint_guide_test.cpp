#include <doctest/doctest.h>

#include <thread>

#include "game/library/library.hpp"
#include "support/play_rig.hpp"
#include "support/yard.hpp"

namespace lemmus::play {
namespace {

using Stage = HintGuide::Stage;

HintSearch::Budgets ofSteps(std::uint64_t most) {
  return [most](double /*share*/) { return [most](std::uint64_t steps) { return steps < most; }; };
}

Stage askForHint(test::PlayRig& rig) {
  rig.press(Control::Hint);
  for (; rig.hints().stage() == Stage::Searching; rig.frames())
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return rig.hints().stage();
}

bool winsByHints(test::PlayRig& rig) {
  for (int asked = 0; asked < 200 && rig.session().transport.paused; ++asked) {
    askForHint(rig);
    for (int frame = 0; frame < 2000 && !rig.session().transport.paused && !rig.result; ++frame)
      rig.frames(1, Seconds(0.25));
  }
  return rig.playsToWin();
}

Level yardForOneDigger(Rules rules) {
  Level level = test::yard(rules);
  level.skills = {};
  level.skills[Skill::Digger] = 1;
  return level;
}

}  // namespace

TEST_CASE("a hint gives the place, the skill, the shadow and then the move, and marks the win") {
  for (const Rules rules : {Rules::Lemmings, Rules::Ds}) {
    test::PlayRig rig;
    rig.openAt(yardForOneDigger(rules), 10);
    rig.hints().budgets = ofSteps(10'000'000);
    REQUIRE(askForHint(rig) == Stage::Place);
    CHECK(rig.hints().marks().place);
    CHECK(!rig.hints().marks().note->text.contains("digger"));
    REQUIRE(askForHint(rig) == Stage::Skill);
    CHECK(rig.hints().marks().note->text.contains("digger"));
    CHECK_FALSE(rig.hints().marks().shadow);
    REQUIRE(askForHint(rig) == Stage::Shadow);
    CHECK(rig.hints().marks().shadow);
    CHECK(rig.commands().empty());
    CHECK(winsByHints(rig));
    CHECK(rig.result->hinted);
  }
}

TEST_CASE("from a lost game, a hint offers the latest moment that still wins") {
  test::PlayRig rig;
  rig.openAt(yardForOneDigger(Rules::Ds), 200);
  rig.hints().budgets = ofSteps(1'000'000);
  rig.session().transport.give(Nuke{});
  rig.session().attempt.seek(270);
  REQUIRE(askForHint(rig) == Stage::Offer);
  CHECK(rig.now().tick() == 270);
  askForHint(rig);
  CHECK(rig.now().tick() >= 199);
  CHECK_FALSE(rig.now().nuked());
  CHECK(winsByHints(rig));
}

TEST_CASE("if the search finds nothing, the level's own proof guides the player") {
  test::PlayRig rig;
  rig.open({.level = rig.context().library.load("builtin/stroll/1"), .id = "builtin/stroll/1"});
  rig.hints().budgets = ofSteps(0);
  rig.session().transport.paused = true;
  rig.session().attempt.seek(900);
  CHECK(askForHint(rig) == Stage::Offer);
  CHECK(winsByHints(rig));
}

TEST_CASE("a search can be cancelled, and one that fails marks nothing") {
  test::PlayRig rig;
  Level hopeless = test::yard(Rules::Ds);
  hopeless.steel.push_back({hopeless.bounds()});
  rig.openAt(hopeless, 10);
  rig.hints().budgets = [](double /*share*/) {
    return [](std::uint64_t /*steps*/) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      return true;
    };
  };
  rig.press(Control::Hint);
  CHECK(rig.hints().stage() == Stage::Searching);
  rig.press(Control::Hint);
  CHECK(rig.hints().stage() == Stage::None);
  rig.hints().budgets = ofSteps(1000);
  CHECK(askForHint(rig) == Stage::None);
  CHECK_FALSE(rig.session().attempt.hinted());
}

}  // namespace lemmus::play

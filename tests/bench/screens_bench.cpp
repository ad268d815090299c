#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "game/app/app.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/screens.hpp"
#include "support/player.hpp"

namespace lemmus {
namespace {

using test::Driver;

/// The six DOS games and the Lemmings DS folder.
std::vector<std::filesystem::path> referenceGames(benchmark::State& state) {
  if (!test::hasReferenceData()) state.SkipWithError("there is no reference data");
  return {test::referencePath("dos"), test::referencePath("ds/real")};
}

void startToFirstFrame(benchmark::State& state) {
  const auto data = referenceGames(state);
  for ([[maybe_unused]] const auto round : state) {
    Driver driver(data);
    test::start(driver);
  }
}
BENCHMARK(startToFirstFrame)->Unit(benchmark::kMillisecond);

/// From the title of a program that has just started, so nothing of the screen's is decoded yet.
void screenChange(benchmark::State& state, const std::function<void(Context&)>& open) {
  const auto data = referenceGames(state);
  std::optional<Driver> driver;
  for ([[maybe_unused]] const auto round : state) {
    state.PauseTiming();
    test::start(driver.emplace(data));
    state.ResumeTiming();
    open(driver->context());
    driver->frames();
  }
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): benchmarks are registered before main.
const bool kScreenChangesRegistered = [] {
  const auto add = [](const char* name, const std::function<void(Context&)>& open) {
    benchmark::RegisterBenchmark(fmt::format("screenChange/{}", name).c_str(), screenChange, open)
        ->Unit(benchmark::kMillisecond)
        ->Iterations(10);
  };
  add("games", [](Context& c) { c.push(makeGamesScreen(c)); });
  add("dosLevels", [](Context& c) { c.push(makeLevelsScreen(c, c.library.game("lemmings"))); });
  add("dsLevels", [](Context& c) { c.push(makeLevelsScreen(c, c.library.all().games.back())); });
  add("builtInBriefing", [](Context& c) { briefLevel(c, c.library.locate("builtin/stroll/1")); });
  add("specialBriefing", [](Context& c) { briefLevel(c, c.library.locate("lemmings/fun/22")); });
  add("builtInPlay", [](Context& c) { playLevel(c, "builtin/stroll/1"); });
  add("dosPlay", [](Context& c) { playLevel(c, "lemmings/mayhem/1"); });
  add("dsPlay", [](Context& c) { startLevel(c, {c.library.all().games.back()}); });
  add("code", [](Context& c) { c.push(makeCodeScreen(c)); });
  add("settings", [](Context& c) { c.push(makeSettingsScreen(c)); });
  add("replays", [](Context& c) { c.push(makeReplayListScreen(c)); });
  add("editor", [](Context& c) { c.push(makeEditorScreen(c)); });
  add("otherLayout", [](Context& c) { c.settings.layout = ScreenLayout::Wide; });
  add("addingData", [](Context& c) { openPath(c, test::referencePath("dos")); });
  return true;
}();

/// Each round is one second of the level list at rest, without sound, so 10 ms is 1% of a core.
void secondOfIdleMenu(benchmark::State& state) {
  Driver driver({}, {3840, 2160});
  driver.context().settings.layout = static_cast<ScreenLayout>(state.range(0));
  driver.context().push(makeLevelsScreen(driver.context(), driver.context().library.game("builtin")));
  driver.frames(20);
  for ([[maybe_unused]] const auto round : state) {
    for (Seconds passed{}; passed < Seconds(1);) {
      const Seconds rest = std::max(driver.app().rest(), Seconds(1.0 / 60));
      driver.frames(1, rest);
      passed += rest;
    }
  }
}
BENCHMARK(secondOfIdleMenu)->ArgName("wide")->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lemmus

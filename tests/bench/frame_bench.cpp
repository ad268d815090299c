#include <benchmark/benchmark.h>

#include "base/limits.hpp"
#include "game/library/library.hpp"
#include "support/play_rig.hpp"
#include "support/yard.hpp"

namespace lemmus {
namespace {

/// Whole frames of the running game at 60 a second, from input to the flip, with every lemming out.
void playFrames(benchmark::State& state, Level level, int lemmings, ScreenLayout layout, Size window,
                std::initializer_list<Control> aids = {}) {
  level.lemmings = lemmings;
  level.rate = kMaxRate;
  level.minutes = 99;
  test::PlayRig rig({}, window);
  rig.context().settings.layout = layout;
  const Tick allOut = 60 + 4 * lemmings;
  rig.openAt(std::move(level), allOut);
  for (const Control aid : aids) rig.press(aid);
  rig.press(Control::Pause);
  if (std::ssize(rig.now().lemmings()) != lemmings) state.SkipWithError("some lemmings are not out");
  for ([[maybe_unused]] const auto frame : state) {
    if (rig.now().tick() > allOut + 1000) rig.session().attempt.seek(allOut);
    rig.frames();
  }
}

Level largestYard() {
  Level level = test::yard(Rules::Ds);
  level.size = {4096, 1024};
  return level;
}

constexpr Size kUsualWindow{512, 768};
constexpr Size kUltraHd{3840, 2160};

void frameDs(benchmark::State& state) {
  playFrames(state, Library().load("builtin/stroll/1"), 100, ScreenLayout::Ds, kUsualWindow);
}
void frameDsDosRules(benchmark::State& state) {
  playFrames(state, test::yard(Rules::Lemmings), 100, ScreenLayout::Ds, kUsualWindow);
}
void frameDsZoomed(benchmark::State& state) {
  playFrames(state, test::yard(Rules::Ds), 100, ScreenLayout::Ds, kUsualWindow, {Control::ZoomIn});
}
void frameDsPhysics(benchmark::State& state) {
  playFrames(state, test::yard(Rules::Ds), 100, ScreenLayout::Ds, kUsualWindow, {Control::PhysicsView});
}
void frameDsShadow(benchmark::State& state) {
  playFrames(state, test::yard(Rules::Ds), 100, ScreenLayout::Ds, kUsualWindow,
             {Control::Shadows, Control::Builder, Control::NextLemming});
}
void frameDs999Lemmings(benchmark::State& state) {
  playFrames(state, test::yard(Rules::Ds), 999, ScreenLayout::Ds, kUsualWindow);
}
void frameDsLargestLevel(benchmark::State& state) {
  playFrames(state, largestYard(), 100, ScreenLayout::Ds, kUsualWindow);
}
void frameWideUltraHd(benchmark::State& state) {
  playFrames(state, Library().load("builtin/stroll/1"), 100, ScreenLayout::Wide, kUltraHd);
}
void frameWithTimeline(benchmark::State& state) {
  playFrames(state, test::yard(Rules::Ds), 100, ScreenLayout::Ds, {1280, 720}, {Control::Timeline});
}

/// The timeline, open on the longest replay that there can be.
void frameWithMillionCommands(benchmark::State& state) {
  Replay replay;
  for (int i = 0; i < kMaxCommands; ++i) replay.commands.push_back({i / 200, SetRate{50 + i % 50}});
  test::PlayRig rig({}, {1280, 720});
  rig.open({.level = test::yard(Rules::Ds, 100), .replay = std::move(replay)});
  rig.press(Control::Timeline);
  for ([[maybe_unused]] const auto frame : state) rig.frames();
}

BENCHMARK(frameWithMillionCommands)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameDs)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameDsDosRules)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameDsZoomed)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameDsPhysics)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameDsShadow)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameDs999Lemmings)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameDsLargestLevel)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameWideUltraHd)->Unit(benchmark::kMicrosecond);
BENCHMARK(frameWithTimeline)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace lemmus

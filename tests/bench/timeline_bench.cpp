#include <benchmark/benchmark.h>

#include <random>

#include "game/library/library.hpp"
#include "replay/timeline.hpp"
#include "support/places.hpp"

namespace lemmus {
namespace {

constexpr Tick kPlayed = 9000;

/// A long reference game with a crowd that stays out, played to `kPlayed`.
std::optional<Timeline> longGame(benchmark::State& state) {
  if (!test::hasReferenceData()) {
    state.SkipWithError("there is no reference data");
    return std::nullopt;
  }
  const Library library({test::referencePath("dos")});
  OpenReplay open = library.openReplay(test::referencePath("conformance/holiday93/flurry-06-0.replay"));
  Timeline timeline(Simulation(open.level), std::move(open.replay.commands));
  timeline.seek(kPlayed);
  if (timeline.now().tick() != kPlayed) state.SkipWithError("the game ends too soon");
  state.counters["historyBytes"] = static_cast<double>(timeline.snapshotBytes());
  return timeline;
}

/// The mean of 256 steps in a row, since a step's cost depends on how far back the last snapshot lies.
void stepBack(benchmark::State& state) {
  auto timeline = longGame(state);
  int step = 0;
  for ([[maybe_unused]] const auto round : state) timeline->seek(kPlayed - 1 - step++ % 256);
}
BENCHMARK(stepBack)->Unit(benchmark::kMicrosecond);

void seekAnywhere(benchmark::State& state) {
  auto timeline = longGame(state);
  std::mt19937 random(1);
  for ([[maybe_unused]] const auto round : state) timeline->seek(static_cast<Tick>(random() % kPlayed));
}
BENCHMARK(seekAnywhere)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace lemmus

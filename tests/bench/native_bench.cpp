#include <benchmark/benchmark.h>

#include "base/assets.hpp"
#include "formats/native/native_level.hpp"
#include "support/native_levels.hpp"

namespace lemmus {
namespace {

void drawBuiltinStyle(benchmark::State& state, std::string_view name) {
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(readNativeStyle(name, builtinFile));
}
BENCHMARK_CAPTURE(drawBuiltinStyle, meadow, "meadow")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drawBuiltinStyle, foundry, "foundry")->Unit(benchmark::kMillisecond);

/// The level with the most terrain.
void drawBuiltinLevel(benchmark::State& state) {
  const std::string_view text = assetText("levels/scramble/5.toml");
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(test::nativeLevel(text));
}
BENCHMARK(drawBuiltinLevel)->Unit(benchmark::kMillisecond);

void readLevelFacts(benchmark::State& state) {
  const std::string_view text = assetText("levels/scramble/5.toml");
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(parseNativeFacts(text));
}
BENCHMARK(readLevelFacts)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace lemmus

#include <benchmark/benchmark.h>

#include "audio/adlib/image.hpp"
#include "audio/own_sounds.hpp"
#include "audio/sound_desk.hpp"
#include "support/sound_checks.hpp"

namespace lemmus {
namespace {

/// Each round makes one second of sound, so 10 ms is 1% of a core.
void mixSeconds(benchmark::State& state, const Score& score) {
  SoundDesk desk;
  desk.start(score);
  desk.startAdlibTune();
  Samples second;
  for ([[maybe_unused]] const auto round : state) {
    second.assign(kSampleRate * kChannels, 0);
    desk.mixInto(second);
  }
}

void secondOfTitleMusic(benchmark::State& state) { mixSeconds(state, {.ownTune = "title"}); }
BENCHMARK(secondOfTitleMusic)->Unit(benchmark::kMillisecond);

void secondOfAdlibMusic(benchmark::State& state) {
  mixSeconds(state, {.adlib = std::make_shared<const AdlibImage>(test::madeAdlibImage()), .adlibTune = 1});
}
BENCHMARK(secondOfAdlibMusic)->Unit(benchmark::kMillisecond);

void readTitleMusic(benchmark::State& state) {
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(ownTune("title"));
}
BENCHMARK(readTitleMusic)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace lemmus

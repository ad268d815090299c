// One program for all targets. LEMMUS_FUZZ_TARGET picks one, and without it their names are listed.
// LEMMUS_FUZZ_SEEDS names a folder to write its seeds to.

#include <cstdio>
#include <cstdlib>

#include "base/error.hpp"
#include "fuzz/target.hpp"
#include "game/files/disk.hpp"
#include "level/compose.hpp"
#include "replay/playback.hpp"
#include "video/scene.hpp"

namespace lemmus::fuzz {
namespace {

Target chosenTarget() {
  const char* wanted = std::getenv("LEMMUS_FUZZ_TARGET");
  for (const auto family : {dosTargets, dsTargets, textTargets}) {
    for (const Target& target : family()) {
      if (!wanted) fmt::print("{}\n", target.name);
      if (wanted && target.name == wanted) return target;
    }
  }
  if (wanted) fmt::print(stderr, "there is no target {}\n", wanted);
  std::exit(wanted ? 2 : 0);
}

const Target& target() {
  static const Target kTarget = chosenTarget();
  return kTarget;
}

}  // namespace

void expect(bool holds, const char* claim) {
  if (holds) return;
  fmt::print(stderr, "it is not true that {}\n", claim);
  std::abort();
}

void exercise(const Level& level, std::span<const Command> commands) {
  constexpr Tick kTicks = 260;
  constexpr Tick kBetweenFrames = 65;
  Bitmap terrain = composeTerrain(level);
  Simulation game(level, terrain);
  Scene scene(level, std::move(terrain), game);
  Canvas canvas({128, 96});
  Events events;
  while (game.tick() < kTicks && !game.over()) {
    giveCommands(game, commands, &events);
    if (commands.empty() && game.tick() % 7 == 0)
      game.apply(Assign{game.tick() / 7 % 5, kSkills[game.tick() % 8]}, &events);
    if (commands.empty() && game.tick() == kTicks / 2) game.apply(Nuke{}, &events);
    game.step(&events);
    if (game.tick() % kBetweenFrames != 1) continue;

    scene.debris().hear(std::exchange(events, {}));
    scene.follow(game);
    Camera camera;
    camera.centreOn(game.lemmings().empty() ? level.firstView : game.lemmings().front().position(),
                    canvas.size());
    scene.draw(canvas.surface(), camera, game, {.physics = game.tick() == 1 + 2 * kBetweenFrames});
  }
}

}  // namespace lemmus::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const lemmus::fuzz::Target& target = lemmus::fuzz::target();
  if (const char* folder = std::getenv("LEMMUS_FUZZ_SEEDS")) {
    int number = 0;
    for (const lemmus::Bytes& seed : target.seeds()) {
      target.run(seed);  // A seed that is refused would leave the search with nowhere to start.
      lemmus::writeFile(fmt::format("{}/seed-{}", folder, ++number), seed);
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    lemmus::fuzz::target().run({data, size});
  } catch (const lemmus::Error&) {
    return 0;
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)

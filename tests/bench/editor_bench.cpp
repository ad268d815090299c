#include <benchmark/benchmark.h>

#include <random>

#include "game/editor/canvas_picture.hpp"
#include "game/editor/model/checks.hpp"
#include "game/editor/model/effects.hpp"
#include "game/editor/model/hand.hpp"
#include "game/editor/styles.hpp"

namespace lemmus::editor {
namespace {

/// Pieces of the first built-in style all over a level, a third of them mirrored.
Level crowdedLevel(const benchmark::State& state) {
  const Library library;
  const Size size{static_cast<int>(state.range(1)), static_cast<int>(state.range(2))};
  Level level = newLevel(library.styles().at(0), size, library);
  std::mt19937 random(1);
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  for (int i = 0; i < state.range(0); ++i) {
    level.pieces.push_back({.kind = PieceKind::Deep,
                            .texture = below(level.graphics.textures->deep.size()),
                            .at = {below(size.width), below(size.height)},
                            .mirrored = i % 3 == 0});
  }
  level.pieces.push_back(
      {.kind = PieceKind::Plain, .colour = 1, .at = level.firstView, .size = Size{32, 32}});
  return level;
}

/// One move of the mouse: the edit, the terrain, and a canvas of 1920 x 720 at zoom 2.
void editorDrag(benchmark::State& state) {
  Document document(crowdedLevel(state));
  const Point start = document.level().firstView + Point{16, 16};
  View view;
  view.placeAt({0, 0, 1920, 720});
  view.frame(start, 360);
  view.settle();
  Canvas canvas(view.visible().size());
  CanvasPicture picture;
  Hand hand;
  hand.press(document, {start});
  int step = 0;
  for ([[maybe_unused]] const auto round : state) {
    hand.drag(document, {start + Point{++step % 50, 1}});
    picture.draw(canvas.surface(), document, view, Layer::All, {});
  }
}

void editorChecks(benchmark::State& state) {
  const Document document(crowdedLevel(state));
  for ([[maybe_unused]] const auto round : state) {
    benchmark::DoNotOptimize(warningsOf(document.level(), document.terrain()));
    benchmark::DoNotOptimize(statisticsOf(document.level(), document.terrain()));
  }
}

void editorTidy(benchmark::State& state) {
  const Level crowded = crowdedLevel(state);
  for ([[maybe_unused]] const auto round : state) {
    Level level = crowded;
    benchmark::DoNotOptimize(removeIdlePieces(level));
  }
}

void usualAndLargest(benchmark::internal::Benchmark* benchmark) {
  benchmark->Args({400, 1600, 168})->Args({4000, 4096, 1024})->Unit(benchmark::kMillisecond);
}

BENCHMARK(editorDrag)->Apply(usualAndLargest);
BENCHMARK(editorChecks)->Apply(usualAndLargest);
BENCHMARK(editorTidy)->Apply(usualAndLargest);

}  // namespace
}  // namespace lemmus::editor

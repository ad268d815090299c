#include "game/editor/play_test.hpp"

#include <fmt/core.h>

#include "game/play/play_screen.hpp"

namespace lemmus::editor {
namespace {

void takeResult(Workbench& bench, const PlayResult& result) {
  if (!result.commands.empty() || result.won) bench.lastTest = result.commands;
  if (!result.won) return;
  // A player who leaves early has shown a win only if the same commands, played out, still give one.
  const std::optional<Outcome> outcome = tryProof(bench.level(), bench.document.terrain(), result.commands);
  if (!outcome || !outcome->won || bench.proof == result.commands) return;
  bench.ask(
      "The test was won",
      fmt::format(
          "{} of {} lemmings were saved. Keep this win as the level's proof{}? It is saved beside the level, "
          "and the editor shows after each change whether it still wins.",
          outcome->saved, outcome->total, bench.proof ? ", in place of the old one" : ""),
      {{"Keep as proof", [&bench, commands = result.commands] { bench.setProof(commands); }}, {"No"}});
}

}  // namespace

void playTest(Workbench& bench, const std::optional<std::vector<Command>>& commands) {
  PlayRequest request{.level = bench.level(), .caption = "Test", .mode = PlayMode::Test};
  if (commands) request.replay = Replay{.commands = *commands};
  request.onFinish = [&bench](const PlayResult& result) {
    bench.context.pop();
    takeResult(bench, result);
  };
  bench.context.push(makePlayScreen(bench.context, std::move(request)));
  bench.testBegins = true;
}

}  // namespace lemmus::editor

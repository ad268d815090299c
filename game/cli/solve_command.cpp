#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/progress_line.hpp"
#include "game/cli/replay_arguments.hpp"
#include "game/files/disk.hpp"
#include "game/hints/solver_threads.hpp"
#include "level/compose.hpp"
#include "replay/playback.hpp"

namespace lemmus::cli {
namespace {

struct SolveArguments {
  std::string level;
  std::string output;
  double seconds = 10;
  std::optional<int> jobs;
  std::string goal = "win";
  std::optional<std::string> from;
  std::optional<int> tick;
  int seed = 0;
};

SolveGoal goalNamed(std::string_view word) {
  if (word == "win") return SolveGoal::Win;
  return word == "most-saved" ? SolveGoal::MostSaved : SolveGoal::FewestSkills;
}

/// The level, with the part of the user's replay that is to be kept.
OpenReplay beginning(const Library& library, const SolveArguments& args) {
  if (!args.from) {
    if (args.tick) throw Error("--tick needs the replay to go on from; name it with --from");
    return {{.levelId = library.idOf(args.level)}, library.load(args.level)};
  }
  OpenReplay open = openReplay(library, *args.from, args.level);
  std::erase_if(open.replay.commands,
                [&](const Command& command) { return command.tick > args.tick.value_or(kMaxTicks); });
  return open;
}

Solution searchWithProgress(const Simulation& game, const SolveArguments& args,
                            std::chrono::steady_clock::time_point began) {
  using Seconds = std::chrono::duration<double>;
  const auto elapsed = [&] { return Seconds(std::chrono::steady_clock::now() - began); };
  // A little is kept back for checking and writing the replay.
  const Seconds time = Seconds(args.seconds * 0.99) - elapsed();
  const SolverThreads search(
      game, {goalNamed(args.goal), time, jobsOrAllCores(args.jobs), static_cast<std::uint64_t>(args.seed)});
  ProgressLine progress;
  while (!search.finished()) {
    search.waitFor(std::chrono::milliseconds(250));
    const Solution best = search.best();
    progress.show(fmt::format("Searching, {:.0f} of {} s: the best try saves {} of the {} needed",
                              elapsed().count(), args.seconds, best.saved, game.needed()));
  }
  return search.best();
}

ExitStatus runSolve(const SolveArguments& args, const Common& common) {
  const auto began = std::chrono::steady_clock::now();
  const std::filesystem::path output = args.output;
  if (!sameIgnoringCase(output.extension().native(), ".replay")) {
    throw Error("{}: the solver writes a .replay file; `lemmus convert` makes other formats from that",
                args.output);
  }
  const Library library(common.data);
  OpenReplay open = beginning(library, args);
  Replay& replay = open.replay;
  const Bitmap terrain = composeTerrain(open.level);
  replay.level = library.levelLine(open.levelId, output.parent_path());
  replay.fingerprint = fingerprintOf(open.level, terrain);
  formatReplay(replay);  // A level that no replay can name is refused before the search, not after it.

  Simulation game(open.level, terrain);
  playUntil(game, replay.commands,
            args.tick.value_or(replay.commands.empty() ? 0 : replay.commands.back().tick));
  giveCommands(game, replay.commands);
  const Solution solution = searchWithProgress(game, args, began);
  if (!solution.won) {
    fmt::print(
        "No win was found in {} s. The best try saved {} of the {} needed{}. More time may find one.\n",
        args.seconds, solution.saved, game.needed(),
        solution.saved > 0 ? "" : fmt::format(", and came {}% of the way to an exit", solution.nearness));
    return ExitStatus::No;
  }

  replay.commands.insert(replay.commands.end(), solution.commands.begin(), solution.commands.end());
  const std::string text = formatReplay(replay);
  const Outcome outcome = playToEnd(Simulation(open.level), parseReplay(text).commands);
  if (!outcome.won)
    throw Error("the solver's route did not win when it was played afresh; please report this fault");
  writeFile(output, asBytes(text));
  fmt::print("Won: saved {} of {}, needed {}, with {} skill{} in {} ticks. Wrote {}\n", outcome.saved,
             outcome.total, outcome.needed, outcome.skillsUsed, outcome.skillsUsed == 1 ? "" : "s",
             outcome.ticks, printable(args.output));
  return ExitStatus::Success;
}

}  // namespace

void addSolveCommand(Subcommand lemmus, const Common& common) {
  const auto args = std::make_shared<SolveArguments>();
  Subcommand solve = lemmus.command("solve", "Search for a win in a level, and write it as a replay");
  solve.add("LEVEL", args->level, "A level id, a level file, or FILE:N").required();
  solve.add("-o,--output", args->output, "The replay to write").shownAs("FILE.replay").required();
  solve.add("--seconds", args->seconds, "How long to search at most; 10 by default")
      .shownAs("S")
      .between(0, 1'000'000);
  addJobs(solve, args->jobs);
  solve.add("--goal", args->goal, "Stop at the first win (the default), or use the time to better it")
      .oneOf({"win", "most-saved", "fewest-skills"});
  solve.add("--from", args->from, "Go on from this replay").shownAs("REPLAY");
  solve.add("--tick", args->tick, "Keep its commands up to this tick; all by default")
      .shownAs("T")
      .between(0, kMaxTicks);
  solve.add("--seed", args->seed, "Another number searches another way").shownAs("N");
  solve.examples({"lemmus solve builtin/stroll/3 -o win.replay",
                  "lemmus solve lemmings/fun/8 --goal most-saved --seconds 30 -o best.replay",
                  "lemmus solve lemmings/fun/8 --from stuck.replay --tick 600 -o win.replay"});
  solve.onRun([args, &common] { return runSolve(*args, common); });
}

}  // namespace lemmus::cli

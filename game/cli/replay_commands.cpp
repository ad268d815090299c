#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/json.hpp"
#include "game/cli/progress_line.hpp"
#include "game/cli/replay_arguments.hpp"
#include "game/verify/verify.hpp"
#include "replay/trace.hpp"

namespace lemmus::cli {
namespace {

void addTrace(Subcommand lemmus, const Common& common) {
  struct Arguments {
    std::string replay;
    std::optional<std::string> level;
  };
  const auto args = std::make_shared<Arguments>();
  Subcommand trace = lemmus.command("trace", "Print what every lemming does in a replay");
  trace.add("REPLAY", args->replay, "A .replay or .lrb file").required();
  addLevelOverride(trace, args->level);
  trace.examples({"lemmus trace win.replay", "lemmus trace win.lrb --level lemmings/fun/13"});
  trace.onRun([args, &common] {
    const OpenReplay open = openReplay(Library(common.data), args->replay, args->level);
    const bool won = writeTrace(Simulation(open.level), open.replay.commands,
                                [](std::string_view part) { fmt::print("{}", part); });
    return won ? ExitStatus::Success : ExitStatus::No;
  });
}

struct VerifyArguments {
  std::vector<std::string> paths;
  std::optional<std::string> level;
  std::optional<int> jobs;
  bool coverage = false;
  bool json = false;
};

std::string_view resultWord(const Verification& result) {
  if (!result.outcome) return "error";
  return result.won() ? "won" : "lost";
}

void printVerificationsAsJson(std::span<const Verification> results) {
  JsonArray rows;
  for (const Verification& result : results) {
    const Outcome outcome = result.outcome.value_or(Outcome{});
    JsonObject row{{"file", result.file.string()},
                   {"level", result.level},
                   {"result", std::string(resultWord(result))},
                   {"saved", outcome.saved},
                   {"needed", outcome.needed},
                   {"ticks", outcome.ticks}};
    if (!result.outcome) row.emplace_back("error", result.error);
    rows.push_back(std::move(row));
  }
  printJson(rows);
}

void printVerifications(std::span<const Verification> results) {
  for (const Verification& result : results) {
    const std::string file = printable(result.file.native());
    if (const auto& outcome = result.outcome) {
      fmt::print("{:<5} saved {:>3} of {:>3}, needed {:>3}, {:>5} ticks  {}\n", resultWord(result),
                 outcome->saved, outcome->total, outcome->needed, outcome->ticks, file);
    } else {
      fmt::print("{:<47}  {}\n", "error", file);
    }
  }
  const auto count = [&](std::string_view word) { return std::ranges::count(results, word, resultWord); };
  fmt::print("{} won, {} lost, {} with errors\n", count("won"), count("lost"), count("error"));
}

std::vector<Verification> verifyWithProgress(const Library& library, const VerifyArguments& args) {
  const auto files = findReplays(args.paths);
  ProgressLine progress;
  return verifyReplays(library, files,
                       {args.level, jobsOrAllCores(args.jobs), [&](std::size_t done) {
                          progress.show(fmt::format("Played {} of {} replays", done, files.size()));
                        }});
}

ExitStatus runVerify(const VerifyArguments& args, const Common& common) {
  const Library library(common.data);
  const std::vector<Verification> results = verifyWithProgress(library, args);
  for (const Verification& result : results) {
    for (const std::string& warning : result.warnings) spdlog::warn("{}", warning);
    if (!result.outcome) spdlog::error("{}", result.error);
  }
  args.json ? printVerificationsAsJson(results) : printVerifications(results);

  const auto uncovered = args.coverage ? uncoveredLevels(library, results) : std::vector<LevelEntry>{};
  for (const LevelEntry& level : uncovered) {
    // With --json, stdout holds the array and nothing else.
    fmt::print(args.json ? stderr : stdout, "no winning replay: {}  {}\n", printable(level.id), level.title);
  }
  if (std::ranges::any_of(results, [](const Verification& result) { return !result.outcome; }))
    return ExitStatus::BadInput;
  if (args.coverage && uncovered.empty() && !args.json) fmt::print("Every level has a winning replay.\n");
  return std::ranges::all_of(results, &Verification::won) && uncovered.empty() ? ExitStatus::Success
                                                                               : ExitStatus::No;
}

void addVerify(Subcommand lemmus, const Common& common) {
  const auto args = std::make_shared<VerifyArguments>();
  Subcommand verify = lemmus.command("verify", "Play replays without a window, and say which of them win");
  verify.add("PATH", args->paths, "Replays, or folders that hold them").required();
  addLevelOverride(verify, args->level);
  addJobs(verify, args->jobs);
  verify.flag("--coverage", args->coverage,
              "Also list the levels of the same games that have no winning replay");
  verify.flag("--json", args->json, "Print the results as JSON");
  verify.examples({"lemmus verify ~/.local/share/lemmus/replays", "lemmus verify my-pack --coverage"});
  verify.onRun([args, &common] { return runVerify(*args, common); });
}

void addDiverge(Subcommand lemmus, const Common& common) {
  struct Arguments {
    std::string first;
    std::string second;
    std::optional<std::string> level;
  };
  const auto args = std::make_shared<Arguments>();
  Subcommand diverge =
      lemmus.command("diverge", "Print the first tick at which two replays play differently");
  diverge.add("FIRST", args->first, "A replay").required();
  diverge.add("SECOND", args->second, "Another replay of the same level").required();
  addLevelOverride(diverge, args->level);
  diverge.examples(
      {"lemmus diverge old.replay new.replay     exits with 0 if they play the same, else with 1"});
  diverge.onRun([args, &common] {
    const Library library(common.data);
    const OpenReplay first = openReplay(library, args->first, args->level);
    const OpenReplay second = openReplay(library, args->second, args->level);
    if (first.levelId != second.levelId)
      spdlog::warn("the levels differ: {} and {}", first.levelId, second.levelId);
    const auto tick = firstDivergence(Simulation(first.level), first.replay.commands,
                                      Simulation(second.level), second.replay.commands);
    if (!tick) {
      fmt::print("The replays play the same.\n");
      return ExitStatus::Success;
    }
    fmt::print("The replays diverge at tick {}.\n", *tick);
    for (const auto& [name, open] : {std::pair{args->first, &first}, std::pair{args->second, &second}}) {
      for (const Command& command : open->replay.commands) {
        if (command.tick == *tick) fmt::print("{}: {}\n", printable(name), formatCommand(command));
      }
    }
    return ExitStatus::No;
  });
}

}  // namespace

void addReplayCommands(Subcommand lemmus, const Common& common) {
  addTrace(lemmus, common);
  addVerify(lemmus, common);
  addDiverge(lemmus, common);
}

}  // namespace lemmus::cli

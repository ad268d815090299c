#include <spdlog/spdlog.h>

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/json.hpp"
#include "game/cli/level_arguments.hpp"
#include "game/cli/progress_line.hpp"
#include "game/files/disk.hpp"
#include "game/files/file_names.hpp"
#include "game/library/extract.hpp"
#include "game/library/library.hpp"
#include "game/library/shelves.hpp"
#include "level/compose.hpp"

namespace lemmus::cli {
namespace {

namespace fs = std::filesystem;

/// A library in which PATH comes first, so that a game in it is the one that gets the ids.
Library libraryWith(const std::optional<std::string>& path, const Common& common) {
  std::vector<fs::path> data = common.data;
  std::error_code unknown;
  if (path && (fs::exists(*path, unknown) || lowerCase(*path).contains(".zip"))) {
    data.insert(data.begin(), *path);
  }
  return Library(std::move(data));
}

/// Prints each message once.
ExitStatus reportProblems(const Found& found) {
  std::set<std::string_view> shown;
  for (const std::string& warning : found.warnings) spdlog::warn("{}", warning);
  for (const std::string& problem : found.problems) {
    if (shown.insert(problem).second) spdlog::error("{}", problem);
  }
  return found.problems.empty() ? ExitStatus::Success : ExitStatus::BadInput;
}

JsonObject levelFacts(const LevelEntry& entry, const Level& level) {
  return {{"id", entry.id},
          {"title", entry.title},
          {"rules", std::string(nameOf(level.rules))},
          {"lemmings", level.lemmings},
          {"needed", level.needed},
          {"rate", level.rate},
          {"minutes", level.minutes},
          {"width", level.size.width},
          {"height", level.size.height},
          {"solid_crc32", fmt::format("{:08x}", solidChecksum(composeTerrain(level)))}};
}

void printLevelRow(const LevelEntry& entry, const Level& level, std::size_t idWidth) {
  const std::string time =
      !level.isDos() && level.minutes == 0 ? "no limit" : fmt::format("{} min", level.minutes);
  fmt::print("  {:{}}  {:32}  save {:3} of {:3}  rate {:2}  {}\n", printable(entry.id), idWidth, entry.title,
             level.needed, level.lemmings, level.rate, time);
}

ExitStatus listLevels(const Library& library, Found found, bool json) {
  JsonArray facts;
  for (const GameRef& game : found.games) {
    const std::vector<const LevelEntry*> entries = game->levels();
    std::size_t idWidth = 0;
    for (const LevelEntry* entry : entries) idWidth = std::max(idWidth, entry->id.size());
    if (!json) fmt::print("{}{}\n", game == found.games.front() ? "" : "\n", game->title);
    for (const LevelEntry* entry : entries) {
      try {
        const Level level = library.load(entry->id);
        json ? facts.push_back(levelFacts(*entry, level)) : printLevelRow(*entry, level, idWidth);
      } catch (const Error& error) {
        found.problems.emplace_back(error.what());
      }
    }
  }
  if (json) printJson(facts);
  return reportProblems(found);
}

void addLevelsCommand(Subcommand lemmus, const Common& common) {
  struct Options {
    std::optional<std::string> path;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  Subcommand command =
      lemmus.command("levels", "List levels, with the ids by which other commands take them");
  command.add("PATH", options->path,
              "A folder, zip, level, pack, ROM or game id; without it, all that is found");
  command.flag("--json", options->json, "Print an array of objects, each with the checksum of its terrain");
  command.examples({"lemmus levels ~/Games/lemmings.zip", "lemmus --data ~/Games levels ohno",
                    "lemmus levels LEVELPAK.DAT --json"});
  command.onRun([options, &common] {
    const Library library = libraryWith(options->path, common);
    return listLevels(library, options->path ? gamesNamed(library, *options->path) : library.all(),
                      options->json);
  });
}

/// Whether it is a packed DOS file that holds something other than levels.
bool isLoneContainer(const File* file) {
  return file && !file->isFolder() && file->has(".dat") && kindInPassing(*file) == FileKind::Other;
}

ExitStatus extractTo(const Library& library, const std::string& name, const fs::path& output) {
  ProgressLine progress;
  int count = 0;
  fs::path folder = output;
  const FileSink sink = [&](const std::string& path, ByteView content) {
    writeFile(folder / path, content);
    progress.show(fmt::format("{} files written", ++count));
  };
  Found found;
  if (const File* file = library.shelves().files.find(name); isLoneContainer(file)) {
    extractSections(file->path(), file->read(), sink);
  } else {
    found = gamesNamed(library, name);
  }
  for (std::size_t i = 0; i < found.games.size(); ++i) {
    const Game& game = *found.games[i];
    if (found.games.size() > 1) folder = output / fmt::format("{:02}-{}", i + 1, safeFileName(game.title));
    std::ranges::move(extractGame(library, game, sink), std::back_inserter(found.problems));
  }
  if (count > 0) fmt::print("Wrote {} files to {}\n", count, printable(output.string()));
  return reportProblems(found);
}

void addExtractCommand(Subcommand lemmus, const Common& common) {
  struct Options {
    std::string game;
    std::string output;
  };
  const auto options = std::make_shared<Options>();
  Subcommand command = lemmus.command("extract", "Dump a game's sections, levels and pictures into a folder");
  command.add("GAME", options->game, "A game id, folder, zip, pack, ROM, level or single DAT file")
      .required();
  command.add("-o,--output", options->output, "The folder to write to").shownAs("FOLDER").required();
  command.examples({"lemmus --data ~/Games extract lemmings -o dump", "lemmus extract MAIN.DAT -o dump"});
  command.onRun([options, &common] {
    const Library library = libraryWith(options->game, common);
    return extractTo(library, options->game, options->output);
  });
}

}  // namespace

void addDataCommands(Subcommand lemmus, const Common& common) {
  addLevelsCommand(lemmus, common);
  addExtractCommand(lemmus, common);
}

}  // namespace lemmus::cli

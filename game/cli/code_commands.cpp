#include <fmt/ranges.h>

#include <memory>
#include <ranges>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/json.hpp"
#include "level/level_code.hpp"

namespace lemmus::cli {
namespace {

struct CodeOptions {
  std::string level;
  CodeContent content;
  std::string code;
  std::string game = "lemmings";
  bool json = false;
};

std::string codedGameList() {
  return fmt::format("{}", fmt::join(std::views::transform(codedGames(), &CodedGame::id), ", "));
}

[[noreturn]] void refuseUncodedLevel(std::string_view level) {
  const CodedGame* game = codedGame(split(level, '/').front());
  if (!game) {
    throw Error("\"{}\" has no code: give an id such as lemmings/fun/2 in one of {}", printable(level),
                codedGameList());
  }
  throw Error("there is no level \"{}\": {} has {}, with levels 1 to {}", printable(level), game->id,
              fmt::join(game->ratings, ", "), game->levelsPerRating);
}

ExitStatus printCode(CodeOptions options) {
  const auto level = codedLevel(options.level);
  if (!level) refuseUncodedLevel(options.level);
  options.content.index = level->index;
  fmt::print("{}\n", makeCode(*level->game, options.content));
  return ExitStatus::Success;
}

std::string whyNoCode(std::string_view code) {
  if (code.size() != kCodeLength) return fmt::format("a code has {} letters", kCodeLength);
  for (const CodedGame& game : codedGames()) {
    if (const auto content = readCode(game, code)) {
      return fmt::format("it opens {}; add --game {}", game.levelId(content->index), game.id);
    }
  }
  return "check its letters";
}

ExitStatus printCodeContent(const CodeOptions& options) {
  const CodedGame* game = codedGame(options.game);
  if (!game) throw Error("\"{}\" has no level codes; these do: {}", printable(options.game), codedGameList());
  const std::string_view code = trimmed(options.code);
  const auto content = readCode(*game, code);
  if (!content) {
    fmt::print(stderr, "\"{}\" is not a code of {}: {}\n", printable(code), game->id, whyNoCode(code));
    return ExitStatus::No;
  }
  const std::string level = game->levelId(content->index);
  if (options.json) {
    printJson(JsonObject{{"level", level}, {"percent", content->percent}, {"salt", content->salt}});
  } else {
    fmt::print("{}  {}%  salt {}\n", level, content->percent, content->salt);
  }
  return ExitStatus::Success;
}

}  // namespace

void addCodeCommands(Subcommand lemmus, const Common& /*common*/) {
  const auto options = std::make_shared<CodeOptions>();
  Subcommand code = lemmus.command("code", "Make and read level codes; needs no game data");

  Subcommand make = code.command("make", "Print the code of a level");
  make.add("LEVEL", options->level, "A level id, such as lemmings/fun/2").required();
  make.add("--percent", options->content.percent, "Saved on the level before; 100 by default")
      .shownAs("P")
      .between(0, 100);
  make.add("--salt", options->content.salt, "Carried on from the code that was entered; 0 by default")
      .shownAs("S")
      .between(0, kMaxSalt);
  make.examples({"lemmus code make lemmings/fun/2", "lemmus code make ohno/havoc/20 --percent 85"});
  make.onRun([options] { return printCode(*options); });

  Subcommand read = code.command("read", "Print the level, percentage and salt of a code");
  read.add("CODE", options->code, "Ten letters, in either case").required();
  read.add("--game", options->game, "One of " + codedGameList() + "; the first by default").shownAs("GAME");
  read.flag("--json", options->json, "Print a JSON object");
  read.examples({"lemmus code read IJJLDLCCCL"});
  read.onRun([options] { return printCodeContent(*options); });
}

}  // namespace lemmus::cli

#include "game/cli/level_arguments.hpp"

#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "formats/dos/editions.hpp"
#include "game/library/addresses.hpp"
#include "game/library/listing.hpp"

namespace lemmus::cli {

bool namesGame(const Library& library, const std::string& name) {
  return library.shelves().files.find(name) || dos::editionNamed(name) || sameIgnoringCase(name, kBuiltInId);
}

Found gamesNamed(const Library& library, const std::string& name) {
  if (library.shelves().files.find(name)) return gamesAt(library.shelves(), name);
  if (namesGame(library, name)) {
    const GameRef game = library.game(name);
    return {{game}, game->problems, game->warnings};
  }
  const LevelPlace place = library.locate(name);
  auto one = std::make_shared<Game>(*place.game);
  one->ratings = {{.levels = {place.entry()}}};
  return {{one}};
}

std::vector<std::string> levelsNamed(const Library& library, const std::vector<std::string>& names) {
  std::vector<std::string> ids;
  for (const std::string& name : names) {
    if (!namesGame(library, name)) {
      ids.push_back(library.idOf(name));
      continue;
    }
    const Found found = gamesNamed(library, name);
    if (found.games.empty()) throw Error("{}", found.problems.front());
    for (const std::string& warning : found.warnings) spdlog::warn("{}", warning);
    for (const GameRef& game : found.games) {
      for (const LevelEntry* level : game->levels()) ids.push_back(level->id);
    }
  }
  return ids;
}

void printPackSize(const Pack& pack) {
  const std::size_t count = pack.items().size();
  fmt::print("{} now has {} level{}\n", printable(pack.path().string()), count, count == 1 ? "" : "s");
}

LossReport::~LossReport() {
  if (std::uncaught_exceptions() > 0) return;
  for (const auto& [loss, levels] : levelsByLoss_) {
    if (levels.size() == 1) {
      spdlog::warn("{}: {}", levels.front(), loss);
    } else {
      spdlog::warn("{} and {} more: {}", levels.front(), levels.size() - 1, loss);
    }
  }
}

void LossReport::add(const std::string& level, const Losses& losses) {
  for (const std::string& loss : losses) levelsByLoss_[loss].push_back(level);
}

}  // namespace lemmus::cli

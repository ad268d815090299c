#include <algorithm>

#include "base/error.hpp"
#include "game/files/file_names.hpp"
#include "game/library/library.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/screens.hpp"

namespace lemmus {
namespace {

bool hasReadableLevel(const GameRef& game) {
  return std::ranges::any_of(game->levels(), [](const LevelEntry* level) { return level->fault.empty(); });
}

void showAdded(Context& context, const std::vector<GameRef>& games) {
  std::size_t levels = 0;
  for (const GameRef& game : games) levels += game->levels().size();
  const GameRef& first = games.front();
  context.notify(fmt::format("Added {}: {} {}.",
                             games.size() == 1 ? first->title : fmt::format("{} games", games.size()), levels,
                             levels == 1 ? "level" : "levels"));
  if (games.size() > 1) {
    context.push(makeGamesScreen(context, first->id));
  } else if (levels == 1 && first->ratings.size() == 1) {
    briefLevel(context, {first});
  } else {
    context.push(makeLevelsScreen(context, first));
  }
}

}  // namespace

void openPath(Context& context, const std::filesystem::path& path) {
  if (isNamedLikeReplay(path.native())) {
    watchReplay(context, path);
    return;
  }
  std::error_code ignored;
  auto absolute = std::filesystem::absolute(path, ignored).lexically_normal();
  if (!absolute.has_filename()) absolute = absolute.parent_path();
  Found found = context.library.add(absolute);
  found.problems.append_range(found.warnings);
  if (std::ranges::none_of(found.games, hasReadableLevel)) {
    // Otherwise the library would go on searching it, and reporting it.
    context.library = Library(context.dataPaths());
    context.push(makeProblemScreen(context, "Nothing was added", found.problems));
    return;
  }
  std::vector<std::string>& remembered = context.settings.data;
  if (!std::ranges::contains(remembered, absolute.string())) remembered.push_back(absolute.string());
  showAdded(context, found.games);
  if (!found.problems.empty()) context.push(makeProblemScreen(context, "Added, with faults", found.problems));
}

}  // namespace lemmus

#include "game/menus/campaign.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/library/library.hpp"
#include "game/menus/screens.hpp"
#include "game/profile/progress.hpp"
#include "level/level_code.hpp"

namespace lemmus {
namespace {

constexpr std::string_view kUnplayable = "Cannot be played";

void finishLevel(Context& context, const LevelPlace& place, const PlayResult& result,
                 const std::filesystem::path& replayFile) {
  context.pop();
  if (!result.ending && (!result.won || result.onlyWatched)) return;
  if (!result.onlyWatched) {
    const auto next = placeAfter(place);
    context.progress.record(place.entry(),
                            {result.won, result.hinted, result.saved, result.total, result.ticks},
                            next ? &next->entry() : nullptr,
                            next ? earnedCode(context.progress, *next, result.savedPercent) : "");
  }
  context.push(makeResultScreen(context, place, result, replayFile));
}

void pushPlay(Context& context, const LevelPlace& place, PlayRequest request) {
  request.caption = captionOf(place);
  request.wonBefore = context.progress.won(place.entry());
  request.onFinish = [&context, place, file = request.replayFile](const PlayResult& result) {
    finishLevel(context, place, result, file);
  };
  context.push(makePlayScreen(context, std::move(request)));
}

void pushAttempt(Context& context, const LevelPlace& place, Level level) {
  pushPlay(context, place, {std::move(level), place.entry().id});
  context.progress.setLastLevel(place.entry().id);
}

template <typename Opening>
void openOrExplain(Context& context, const Opening& opening, std::optional<std::string> levelToEdit) {
  try {
    opening();
  } catch (const Error& error) {
    context.push(
        makeProblemScreen(context, std::string(kUnplayable), {error.what()}, std::move(levelToEdit)));
  }
}

}  // namespace

std::optional<LevelPlace> placeAfter(LevelPlace place) {
  for (++place.level; place.rating < place.game->ratings.size(); ++place.rating, place.level = 0) {
    if (place.level < place.game->ratings[place.rating].levels.size()) return place;
  }
  return {};
}

std::string captionOf(const LevelPlace& place) {
  const std::string& rating = place.game->ratings[place.rating].title;
  return fmt::format("{} {}", rating.empty() ? "Level" : rating, place.level + 1);
}

bool isOpen(const Context& context, const LevelPlace& place) {
  return context.settings.allLevelsOpen || context.progress.isOpen(place);
}

int winsIn(const Progress& progress, const Rating& rating) {
  return static_cast<int>(
      std::ranges::count_if(rating.levels, [&](const LevelEntry& level) { return progress.won(level); }));
}

int winsIn(const Progress& progress, const Game& game) {
  int wins = 0;
  for (const Rating& rating : game.ratings) wins += winsIn(progress, rating);
  return wins;
}

std::string earnedCode(const Progress& progress, const LevelPlace& place, int percent) {
  const auto coded = place.game->hasLevelCodes ? codedLevel(place.entry().id) : std::nullopt;
  return coded
             ? makeCode(*coded->game, {coded->index, std::clamp(percent, 0, 100), progress.salt(*place.game)})
             : "";
}

std::string presentCode(const Progress& progress, const LevelPlace& place) {
  const std::string kept = progress.codeOf(place.entry());
  return kept.empty() ? earnedCode(progress, place, 100) : kept;
}

void briefLevel(Context& context, const LevelPlace& place) {
  openOrExplain(context, [&] { context.push(makeBriefingScreen(context, place)); }, place.entry().id);
}

void startLevel(Context& context, const LevelPlace& place) {
  const std::string& id = place.entry().id;
  openOrExplain(context, [&] { pushAttempt(context, place, context.library.load(id)); }, id);
}

void playLevel(Context& context, const std::string& level) {
  Level loaded = context.library.load(level);
  pushAttempt(context, context.library.locate(level), std::move(loaded));
}

void watchReplay(Context& context, const std::filesystem::path& file) {
  const auto watch = [&] {
    PlayRequest request = requestToWatch(context, file);
    const LevelPlace place = context.library.locate(request.id);
    pushPlay(context, place, std::move(request));
  };
  openOrExplain(context, watch, {});
}

}  // namespace lemmus

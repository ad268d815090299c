#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/library/library.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/parts/list_menu.hpp"
#include "game/menus/screens.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace {

std::string kindInWords(GameKind kind) {
  switch (kind) {
    case GameKind::BuiltIn: return "Our own game";
    case GameKind::Dos: return "DOS game";
    case GameKind::DosDemo: return "DOS demo";
    case GameKind::DosPack: return "DOS level pack";
    case GameKind::DsSet: return "Lemmings DS level set";
    case GameKind::Rom: return "Levels in a ROM";
    case GameKind::Native: break;
  }
  return "Lemmus level pack";
}

/// A row for each game, and a last one for the faults in the data, if there are any.
class GamesScreen final : public ListMenu {
 public:
  GamesScreen(Context& context, std::string gameId) : ListMenu(context), gameId_(std::move(gameId)) {}

  std::string_view name() const override { return "games"; }
  std::string heading() override { return "Choose a game"; }
  int rowCount() override {
    return static_cast<int>(found_.games.size()) + (found_.problems.empty() ? 0 : 1);
  }

  void shown() override {
    context().sound.playTitleMusic();
    found_ = context().library.all();
    found_.problems.append_range(found_.warnings);
    wins_.clear();
    for (const GameRef& game : found_.games) wins_.push_back(winsIn(context().progress, *game));
    const auto game = std::ranges::find(found_.games, gameId_, &Game::id);
    if (game != found_.games.end()) select(static_cast<int>(game - found_.games.begin()));
  }

  MenuRow row(int index) override {
    if (index == std::ssize(found_.games)) {
      return {"Cannot be loaded", std::to_string(found_.problems.size()), kInkRed, kInkRed};
    }
    const Game& game = *found_.games[index];
    const int levels = static_cast<int>(game.levels().size());
    return {game.title, fmt::format("{}/{}", wins_[index], levels),
            game.problems.empty() ? kInkPlain : kInkOrange,
            wins_[index] == levels ? kInkGold : (wins_[index] > 0 ? kInkGreen : kInkDim)};
  }

  Card card() override {
    constexpr std::size_t kMostRatings = 6;
    if (selected() >= std::ssize(found_.games)) {
      return {.title = "Cannot be loaded",
              .ink = kInkRed,
              .actor = Action::Shrug,
              .body = "Some files are missing or damaged. Choose this to see which, and what to do."};
    }
    const Game& game = *found_.games[selected()];
    Card card{kindInWords(game.kind), game.title};
    for (const Rating& rating : std::span(game.ratings).first(std::min(kMostRatings, game.ratings.size()))) {
      const int wins = winsIn(context().progress, rating);
      card.facts.push_back({rating.title.empty() ? "Levels" : rating.title,
                            fmt::format("{} of {} won", wins, rating.levels.size()),
                            wins > 0 ? kInkGreen : kInkPlain});
    }
    if (card.facts.size() <= 4) card.actor = Action::Walk;
    card.body = game.kind == GameKind::BuiltIn ? "" : printable(game.source.string());
    card.bodyInk = kInkDim;
    return card;
  }

 private:
  std::vector<MenuButton> footerButtons() override {
    return {backButton(), {"Add data", [this] { context().push(makeFilePickerScreen(context())); }}};
  }

  void choose(int index) override {
    if (index == std::ssize(found_.games)) {
      gameId_.clear();
      context().push(makeProblemScreen(context(), "Cannot be loaded", found_.problems));
      return;
    }
    gameId_ = found_.games[index]->id;
    context().push(makeLevelsScreen(context(), found_.games[index]));
  }

  std::string gameId_;
  Found found_;
  std::vector<int> wins_;
};

}  // namespace

std::unique_ptr<Screen> makeGamesScreen(Context& context, const std::string& gameId) {
  return std::make_unique<GamesScreen>(context, gameId);
}

}  // namespace lemmus

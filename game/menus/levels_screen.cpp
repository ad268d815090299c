#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/library/library.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/level_card.hpp"
#include "game/menus/parts/list_menu.hpp"
#include "game/menus/screens.hpp"
#include "game/profile/progress.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace {

constexpr std::string_view kHowToUnlock =
    "Win the level before it, or enter its code. Settings can open them all.";

/// A tab for each rating, and a row for each level.
class LevelsScreen final : public ListMenu {
 public:
  LevelsScreen(Context& context, GameRef game) : ListMenu(context), game_(std::move(game)) {}

  std::string_view name() const override { return "levels"; }
  int rowCount() override { return tabCount() == 0 ? 0 : static_cast<int>(rating().levels.size()); }
  std::string heading() override {
    return tabCount() == 0 || rating().title.empty() ? game_->title : rating().title;
  }

  void shown() override {
    context().sound.playTitleMusic();
    // The editor may have changed the game.
    const std::vector<GameRef> games = context().library.all().games;
    if (const auto same = std::ranges::find(games, game_->id, &Game::id); same != games.end()) game_ = *same;
    setTab(std::max(0, std::min(tab(), tabCount() - 1)));
    cardId_.clear();
    const bool first = !lastSeen_;
    if (std::exchange(lastSeen_, context().progress.lastLevel()) != context().progress.lastLevel() &&
        !goToLast() && first) {
      tabChanged();
    }
  }

  MenuRow row(int index) override {
    const LevelEntry& level = rating().levels[index];
    MenuRow row{fmt::format("{}  {}", index + 1, level.title)};
    const auto best = context().progress.best(level);
    if (!level.fault.empty()) return {row.label, "damaged", kInkRed, kInkRed};
    if (!isOpen(context(), placeAt(index)))
      return {row.label, "locked", mixed(kInkDim, kSlate, 4), kSlateLit};
    if (!best || !best->won) return row;
    if (best->hinted) return {row.label, "hint ✓", kInkCyan, kInkCyan};
    return best->saved == best->total ? MenuRow{row.label, "★", kInkGreen, kInkGold}
                                      : MenuRow{row.label, "✓", kInkGreen, kInkGreen};
  }

  Card card() override {
    if (rowCount() == 0) return {.title = game_->title, .body = "There are no levels here."};
    const LevelPlace place = placeAt(selected());
    Card bare = bareCard(place);
    if (!isOpen(context(), place)) {
      bare.actor = Action::Block;
      bare.body = fmt::format("Locked. {}", kHowToUnlock);
      return bare;
    }
    if (std::exchange(cardId_, place.entry().id) != place.entry().id) load(place);
    if (card_) return card_->card(context().progress, cardBox());
    bare.body = fault_;
    bare.bodyInk = kInkRed;
    return bare;
  }

 private:
  const Rating& rating() const { return game_->ratings[tab()]; }
  LevelPlace placeAt(int index) const {
    return {game_, static_cast<std::size_t>(tab()), static_cast<std::size_t>(index)};
  }

  void load(const LevelPlace& place) {
    try {
      card_.emplace(context().library, place);
    } catch (const Error& error) {
      fault_ = printableLines(error.what());
    }
  }

  bool goToLast() {
    for (int index = 0; index < tabCount(); ++index) {
      const auto& levels = game_->ratings[index].levels;
      const auto last = std::ranges::find(levels, *lastSeen_, &LevelEntry::id);
      if (last == levels.end()) continue;
      setTab(index);
      select(static_cast<int>(last - levels.begin()));
      return true;
    }
    return false;
  }

  int tabCount() override { return static_cast<int>(game_->ratings.size()); }
  bool clickSelectsFirst() const override { return true; }

  void tabChanged() override {
    int firstToWin = 0;
    while (firstToWin < rowCount() && context().progress.won(rating().levels[firstToWin])) ++firstToWin;
    select(firstToWin == rowCount() ? 0 : firstToWin);
  }

  std::vector<MenuButton> footerButtons() override {
    Context& c = context();
    std::vector<MenuButton> all{backButton()};
    if (rowCount() == 0) return all;
    if (game_->hasLevelCodes) all.push_back({"Code", [this, &c] { c.push(makeCodeScreen(c, game_->id)); }});
    all.push_back({"Edit", [this, &c] { c.push(makeEditorScreen(c, placeAt(selected()).entry().id)); }});
    all.push_back({"Play", [this] { choose(selected()); }, {}, true});
    return all;
  }

  void choose(int index) override {
    if (isOpen(context(), placeAt(index))) {
      briefLevel(context(), placeAt(index));
      return;
    }
    context().sound.cue(Cue::Refused);
    context().notify("That level is locked.");
  }

  GameRef game_;
  /// The level to continue at, when this screen was last shown.
  std::optional<std::string> lastSeen_;
  std::string cardId_;
  std::optional<LevelCard> card_;
  std::string fault_;
};

}  // namespace

std::unique_ptr<Screen> makeLevelsScreen(Context& context, GameRef game) {
  return std::make_unique<LevelsScreen>(context, std::move(game));
}

}  // namespace lemmus

#include <utility>

#include "base/error.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/library/library.hpp"
#include "game/menus/art/extras.hpp"
#include "game/menus/art/landscape.hpp"
#include "game/menus/art/logo.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/parts/menu.hpp"
#include "game/menus/screens.hpp"
#include "game/profile/progress.hpp"
#include "game/sound/sound.hpp"
#include "video/font.hpp"

namespace lemmus {
namespace {

class TitleScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string_view name() const override { return "title"; }

  void shown() override {
    context().sound.playTitleMusic();
    place_ = lastPlace();
    continuing_ = place_.has_value();
    const Found found = context().library.all();
    onlyBuiltIn_ = found.games.size() <= 1;
    for (const GameRef& game : found.games) {
      if (!place_ && !game->ratings.empty() && !game->ratings[0].levels.empty()) place_ = LevelPlace{game};
    }
    if (!found.problems.empty() && !std::exchange(warned_, true)) {
      context().notify("Some of your data cannot be loaded. Levels tells why.", Tone::Warning);
    }
  }

  Card card() override {
    if (!place_) return {};
    return {.body =
                fmt::format("{} · {}: {}", place_->game->title, captionOf(*place_), place_->entry().title)};
  }

  std::vector<MenuButton> buttons() override {
    Context& c = context();
    const std::string gameId = continuing_ ? place_->game->id : "";
    const Rect area = buttonArea();
    std::vector<MenuButton> all{
        {continuing_ ? "Continue" : "Play", {}, {area.x, area.y, area.width, 24}, true}};
    if (place_) all[0].action = [this] { briefLevel(context(), *place_); };
    const std::vector<MenuButton> rest{{"Levels", [&c, gameId] { c.push(makeGamesScreen(c, gameId)); }},
                                       {"Enter a code", [&c, gameId] { c.push(makeCodeScreen(c, gameId)); }},
                                       {"Add data", [&c] { c.push(makeFilePickerScreen(c)); }},
                                       {"Replays", [&c] { c.push(makeReplayListScreen(c)); }},
                                       {"Editor", [&c] { c.push(makeEditorScreen(c)); }},
                                       {"Settings", [&c] { c.push(makeSettingsScreen(c)); }},
                                       {"Help", [&c] { c.push(makeHelpScreen(c)); }},
                                       {"Quit", [&c] { c.quit(); }}};
    const int pitch = wide() ? 18 : 25;
    for (int row = 0; 2 * row < std::ssize(rest); ++row) {
      const Rect box{area.x, area.y + 26 + row * pitch, area.width, pitch - 2};
      all.append_range(inRow(box, {rest[2 * row], rest[2 * row + 1]}));
    }
    return all;
  }

 private:
  std::optional<LevelPlace> lastPlace() const {
    const std::string& id = context().progress.lastLevel();
    try {
      return id.empty() ? std::nullopt : std::optional(context().library.locate(id));
    } catch (const Error&) {
      // Its data has gone. Progress keeps the id, for when it comes back.
      return {};
    }
  }

  int logoTop() const { return wide() ? (context().viewport.page.height - 224) / 3 + 22 : 46; }

  Rect buttonArea() const {
    constexpr int kWidth = 190;
    return {(context().viewport.page.width - kWidth) / 2, wide() ? logoTop() + 68 : 26, kWidth, 0};
  }

  void back() override { setFocus(static_cast<int>(buttons().size()) - 1); }

  void drawScene(Surface landscape) override {
    drawLogo(landscape, logoTop(), now());
    const int ground = landscape.height() - kGroundDepth - 1;
    drawExtra(landscape, Action::Dig, extrasTick(now()), {landscape.width() / 8, ground + 1});
  }

  void drawBody(Surface page) override {
    const Rect area = buttonArea();
    const int middle = page.width() / 2;
    drawText(page, Font::Small, {middle, area.y - 13}, shortened(Font::Small, card().body, page.width() - 8),
             kInkPlain, Align::Centre);
    if (!onlyBuiltIn_) return;
    constexpr std::string_view kTip = "Have Lemmings? Drop its folder on this window.";
    const Point at{middle, area.y + (wide() ? 102 : 136)};
    const int width = textWidth(Font::Small, kTip) + 8;
    if (wide()) page.darken({middle - width / 2, at.y - 2, width, 12}, 10);
    drawText(page, Font::Small, at, kTip, kInkBlue, Align::Centre);
  }

  std::optional<LevelPlace> place_;
  bool continuing_ = false;
  bool onlyBuiltIn_ = true;
  bool warned_ = false;
};

}  // namespace

std::unique_ptr<Screen> makeTitleScreen(Context& context) { return std::make_unique<TitleScreen>(context); }

}  // namespace lemmus

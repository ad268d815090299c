#include <fmt/core.h>

#include "game/menus/art/extras.hpp"
#include "game/menus/art/landscape.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/parts/menu.hpp"
#include "game/menus/screens.hpp"
#include "game/profile/progress.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace {

class EndingScreen final : public Menu {
 public:
  EndingScreen(Context& context, GameRef game) : Menu(context), game_(std::move(game)) {}

  std::string_view name() const override { return "ending"; }
  void shown() override { context().sound.playTitleMusic(); }
  Card card() override { return {game_->title, "The journey's end"}; }
  std::vector<MenuButton> buttons() override {
    return footer({{"Onward", [this] { back(); }, {}, true}});
  }

  Card note() override {
    const auto levels = game_->levels();
    int saved = 0;
    int perfect = 0;
    for (const LevelEntry* level : levels) {
      const auto best = context().progress.best(*level);
      if (!best || !best->won) continue;
      saved += best->saved;
      perfect += best->saved == best->total ? 1 : 0;
    }
    const int wins = winsIn(context().progress, *game_);
    return {
        .title = "Well done!",
        .ink = kInkGreen,
        .facts = {{"Levels won", fmt::format("{} of {}", wins, levels.size()), kInkGold},
                  {"With nobody lost", std::to_string(perfect), kInkCyan},
                  {"Lemmings brought home", std::to_string(saved), kInkGreen}},
        .body =
            wins == std::ssize(levels)
                ? "Every level is behind you. The lemmings have no idea how close it was, and are already "
                  "planning their next walk."
                : "The last level is behind you, but some lemmings are still out there, walking."};
  }

 private:
  void drawScene(Surface landscape) override {
    constexpr int kApart = 13;
    drawFireworks(landscape, now());
    const int tick = extrasTick(now());
    for (int x = kApart / 2; x < landscape.width(); x += kApart) {
      const int hop = std::max(0, 4 - std::abs((tick + x / 4) % 14 - 4));
      drawExtra(landscape, Action::Shrug, hop > 0 ? 4 : 0, {x, landscape.height() - kGroundDepth - 1 - hop});
    }
    drawCard(landscape, cardBox().moved({0, 4}), card(), now());
    if (wide()) drawGlass(landscape, pane().grown(3));
  }

  GameRef game_;
};

}  // namespace

std::unique_ptr<Screen> makeEndingScreen(Context& context, GameRef game) {
  return std::make_unique<EndingScreen>(context, std::move(game));
}

}  // namespace lemmus

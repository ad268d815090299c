#include <utility>

#include "base/text.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/level_card.hpp"
#include "game/menus/parts/menu.hpp"
#include "game/menus/screens.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace {

class BriefingScreen final : public Menu {
 public:
  BriefingScreen(Context& context, LevelPlace place)
      : Menu(context), level_(context.library, std::move(place)) {}

  std::string_view name() const override { return "briefing"; }
  void shown() override { context().sound.playTitleMusic(); }
  Card card() override { return level_.card(context().progress, cardBox()); }

  std::vector<MenuButton> buttons() override {
    Context& c = context();
    const std::string id = level_.place().entry().id;
    return withPrimary({"Start", [this] { start(); }},
                       {backButton(),
                        {"Replays", [&c, id] { c.push(makeReplayListScreen(c, id)); }},
                        {"Edit", [&c, id] { c.replace(makeEditorScreen(c, id)); }}});
  }

  Card note() override {
    const Level& level = level_.level();
    Card note{.caption = "Your skills", .skills = level.skills, .skillsCanBeUnlimited = !level.isDos()};
    note.body = printable(level.advice);
    if (note.body.empty()) {
      note.body = "Give them to lemmings, so that enough reach the exit in time.";
      note.bodyInk = kInkDim;
    }
    return note;
  }

 private:
  void start() {
    context().pop();
    startLevel(context(), level_.place());
  }

  LevelCard level_;
};

}  // namespace

std::unique_ptr<Screen> makeBriefingScreen(Context& context, LevelPlace place) {
  return std::make_unique<BriefingScreen>(context, std::move(place));
}

}  // namespace lemmus

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/comments.hpp"
#include "game/menus/level_card.hpp"
#include "game/menus/parts/menu.hpp"
#include "game/menus/screens.hpp"
#include "game/profile/progress.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace {

class ResultScreen final : public Menu {
 public:
  ResultScreen(Context& context, LevelPlace place, PlayResult result, std::filesystem::path watched)
      : Menu(context),
        place_(std::move(place)),
        next_(placeAfter(place_)),
        result_(std::move(result)),
        watched_(std::move(watched)) {}

  std::string_view name() const override { return "result"; }

  void shown() override {
    if (!std::exchange(announced_, true)) context().sound.cue(result_.won ? Cue::Won : Cue::Lost);
  }

  Card card() override {
    const Colour ink = result_.won ? kInkGreen : kInkRed;
    const bool late = result_.ending == Ending::Time;
    Card card{fmt::format("{}: {}", captionOf(place_), place_.entry().title),
              result_.won ? "Level won!" : (late ? "Out of time" : "Too few came home"), ink};
    card.actor = result_.won ? Action::Walk : Action::Shrug;
    card.facts = {
        {"Saved", fmt::format("{} of {} ({}%)", result_.saved, result_.total, result_.savedPercent), ink},
        {"Needed", fmt::format("{} ({}%)", result_.needed, result_.neededPercent), kInkBlue},
        {late ? "Time ran out at" : "Time", clockText(result_.ticks / kTicksPerSecond), kInkCyan}};
    card.body = commentOn(gradeOf(percentToGrade(), result_.neededPercent));
    return card;
  }

  Card note() override {
    if (result_.onlyWatched)
      return {.caption = "A replay", .actor = Action::Block, .body = "Watching changes no progress."};
    if (!result_.won) {
      const std::string rewind = context().label(Control::Rewind);
      const std::string hint = context().label(Control::Hint);
      const bool keys = device() != Device::Touch && !rewind.empty() && !hint.empty();
      return {.caption = "Stuck?",
              .actor = Action::Build,
              .body = keys ? fmt::format("In a level, hold {} to turn back time, or press {} for a hint.",
                                         rewind, hint)
                           : "The menu in a level can turn back time, or give you a hint."};
    }
    const std::string hinted = result_.hinted ? "Won with hints. Win it without to clear the mark." : "";
    if (!next_) return {.caption = "That was the last level", .actor = Action::Float, .body = hinted};
    const std::string code = earnedCode(context().progress, *next_, result_.savedPercent);
    if (code.empty())
      return {.caption = "Next: " + captionOf(*next_),
              .title = next_->entry().title,
              .actor = Action::Dig,
              .body = hinted};
    return {.caption = "The code for " + captionOf(*next_),
            .title = code,
            .ink = kInkViolet,
            .actor = Action::Dig,
            .body = hinted.empty() ? "Your progress is kept for you." : hinted};
  }

  std::vector<MenuButton> buttons() override {
    if (result_.onlyWatched) {
      return withPrimary({"Watch again", leavingTo([this] { watchReplay(context(), watched_); })},
                         {backButton()});
    }
    const auto again = leavingTo([this] { startLevel(context(), place_); });
    const MenuButton replays{"Replays",
                             [this] { context().push(makeReplayListScreen(context(), place_.entry().id)); }};
    if (!result_.won) return withPrimary({"Try again", again}, {backButton(), replays});
    const MenuButton onward =
        next_ ? MenuButton{"Next level", leavingTo([this] { briefLevel(context(), *next_); })}
              : MenuButton{"Finish",
                           leavingTo([this] { context().push(makeEndingScreen(context(), place_.game)); })};
    return withPrimary(onward, {backButton(), replays, {"Play again", again}});
  }

 private:
  /// Rounding must not make a loss sound like a win, or a nearly perfect game like a perfect one.
  int percentToGrade() const {
    if (result_.saved == result_.total) return 100;
    const int percent = std::min(result_.savedPercent, result_.won ? 99 : result_.neededPercent - 1);
    return std::max(percent, result_.saved > 0 ? 1 : 0);
  }

  std::function<void()> leavingTo(std::function<void()> opening) {
    return [this, opening = std::move(opening)] {
      context().pop();
      opening();
    };
  }

  LevelPlace place_;
  std::optional<LevelPlace> next_;
  PlayResult result_;
  std::filesystem::path watched_;
  bool announced_ = false;
};

}  // namespace

std::unique_ptr<Screen> makeResultScreen(Context& context, LevelPlace place, PlayResult result,
                                         std::filesystem::path watched) {
  return std::make_unique<ResultScreen>(context, std::move(place), std::move(result), std::move(watched));
}

}  // namespace lemmus

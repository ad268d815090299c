#include "game/play/play_screen.hpp"

#include <utility>

#include "game/library/library.hpp"
#include "game/menus/menus.hpp"
#include "game/play/director.hpp"
#include "game/play/level_screen.hpp"
#include "game/sound/level_score.hpp"
#include "game/sound/sound.hpp"
#include "level/compose.hpp"
#include "video/theme.hpp"

namespace lemmus {
namespace play {

LevelScreen::LevelScreen(Context& context, PlayRequest request)
    : Screen(context),
      request_(std::move(request)),
      layout_(context.pages.size(), context.pages.hasTop()),
      session_(context, request_, composeTerrain(request_.level)),
      input_(session_, layout_, [this](MenuChoice choice) { carryOut(choice); }),
      view_(session_, layout_, input_.hand()),
      hints_(session_, request_.id),
      timeline_(session_) {}

Viewport LevelScreen::viewport(Size window) const {
  if (!session_.transport.editing) {
    // A test runs in the editor's window, which may be too low for two screens.
    const Viewport usual = Screen::viewport(window);
    if (request_.mode != PlayMode::Test || usual.scale() >= 2) return usual;
    return Viewport::fitted(ScreenLayout::Wide, context().settings.scaling, Rect::at({}, window));
  }
  const Settings& settings = context().settings;
  const Rect room = splitForTimeline(window, settings.layout).game;
  const Viewport chosen = Viewport::fitted(settings.layout, settings.scaling, room);
  // Whole pixels are not worth a picture that is too small to work with.
  return chosen.scale() >= 2 ? chosen : Viewport::fitted(settings.layout, Scaling::Fitted, room);
}

void LevelScreen::shown() {
  input_.letGo();
  // The settings leave the level's sound alone, but the screens that a dropped file opens do not.
  if (score_ && context().sound.musicPlaying() == score_->musicName) return;
  if (!score_) score_ = scoreFor(context().library, request_.level, request_.id);
  context().sound.startLevel(*score_);
}

void LevelScreen::update(const FrameInput& input) {
  if (finished_) return;
  fitLayout();
  session_.age(input.elapsed);
  followFile(input.now);
  const int jumps = session_.attempt.jumps();
  const Holds holds = input_.take(input);
  if (finished_) return;
  Transport& transport = session_.transport;
  transport.view = session_.scroller.camera().visible(layout_.view.size());
  hints_.update();
  const int ticks = transport.run(input.elapsed, holds);
  hints_.update();
  if (session_.scroller.followsAction) direct(ticks, jumps != session_.attempt.jumps());
  if (transport.finished() && !transport.editing && !transport.standsStill()) finish();
}

void LevelScreen::draw() {
  fitLayout();
  view_.draw(!input_.menu().isOpen(), hints_.marks());
  if (input_.menu().isOpen()) input_.menu().draw(context().pages.hidden());
}

Seconds LevelScreen::rest() const {
  constexpr Seconds kMenuRest{0.1};
  return input_.menu().isOpen() && !session_.transport.editing ? kMenuRest : Seconds{};
}

bool LevelScreen::drawsOwnPointer() const {
  return !input_.menu().isOpen() && input_.hand().movedByMouse() && input_.hand().inLevel();
}

bool LevelScreen::mayClose() {
  // A win counts even if the window closes before its result shows.
  const bool wonByPlayer = session_.attempt.now().won() && session_.attempt.ownPlay();
  if (wonByPlayer && request_.mode != PlayMode::Test && request_.onFinish) {
    finish();
  } else {
    keepWork();
  }
  return true;
}

void LevelScreen::fitLayout() {
  layout_ = Layout(context().pages.size(), context().pages.hasTop());
  session_.scroller.resize(layout_.view.size());
}

void LevelScreen::followFile(Seconds now) {
  constexpr Seconds kLookEvery{0.2};
  if (now < nextLookAtFile_) return;
  nextLookAtFile_ = now + kLookEvery;
  if (session_.files.reloadIfChanged(session_.attempt)) session_.say("Loaded the changed replay.", kInkGreen);
}

void LevelScreen::direct(int ticks, bool jumped) {
  const Attempt& attempt = session_.attempt;
  Camera camera = session_.scroller.camera();
  // After a jump, the view gets a second's glide at once.
  for (int i = jumped ? kTicksPerSecond : std::min(ticks, kTicksPerSecond); i > 0; --i) {
    followAction(camera, layout_.view.size(), request_.level, attempt.now(), attempt.commands());
  }
  session_.scroller.take(camera);
}

void LevelScreen::carryOut(MenuChoice choice) {
  if (choice == MenuChoice(MenuAction::Leave)) return finish();
  if (choice == MenuChoice(MenuAction::Settings)) context().push(makeSettingsScreen(context()));
  if (choice == MenuChoice(Control::Hint)) hints_.ask();
  if (choice == MenuChoice(Control::Help)) context().push(makeHelpScreen(context()));
}

void LevelScreen::keepWork() {
  session_.record();
  timeline_.saveBranches();
}

void LevelScreen::finish() {
  if (std::exchange(finished_, true)) return;
  keepWork();
  context().sound.stop();
  if (!request_.onFinish) return context().pop();
  const Attempt& attempt = session_.attempt;
  const Simulation& now = attempt.now();
  const std::span<const Command> given = attempt.given();
  request_.onFinish({.won = now.won(),
                     .saved = now.saved(),
                     .needed = now.needed(),
                     .total = now.total(),
                     .savedPercent = now.percentOf(now.saved()),
                     .neededPercent = now.percentOf(now.needed()),
                     .ticks = now.tick(),
                     .ending = now.ending(),
                     .hinted = attempt.hinted(),
                     .onlyWatched = !attempt.ownPlay(),
                     .commands = withoutRemarks(given)});
}

}  // namespace play

std::unique_ptr<Screen> makePlayScreen(Context& context, PlayRequest request) {
  return std::make_unique<play::LevelScreen>(context, std::move(request));
}

PlayRequest requestToWatch(Context& context, const std::filesystem::path& file,
                           const std::optional<std::string>& level) {
  OpenReplay open = context.library.openReplay(file, level);
  for (std::string& warning : open.warnings) context.notify(std::move(warning), Tone::Warning);
  return {.level = std::move(open.level),
          .id = std::move(open.levelId),
          .replay = std::move(open.replay),
          .replayFile = file};
}

}  // namespace lemmus

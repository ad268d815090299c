#include "game/play/session.hpp"

#include "base/error.hpp"
#include "game/sound/sound.hpp"
#include "video/theme.hpp"

namespace lemmus::play {
namespace {

constexpr Seconds kMessageTime{2.5};

Attempt attemptFor(const PlayRequest& request, const Bitmap& terrain) {
  Simulation start(request.level, terrain);
  return request.replay ? Attempt(std::move(start), *request.replay) : Attempt(std::move(start));
}

}  // namespace

Session::Session(Context& theContext, const PlayRequest& request, Bitmap terrain)
    : Session(theContext, request, terrain, fingerprintOf(request.level, terrain)) {}

Session::Session(Context& theContext, const PlayRequest& request, Bitmap& terrain, std::uint32_t fingerprint)
    : context(theContext),
      level(request.level),
      attempt(attemptFor(request, terrain)),
      states(request.id.empty() ? "" : context.folders.states(), fingerprint, level.rules),
      files(context.library, context.folders.replays(), request.id, fingerprint, attempt, request.replayFile),
      picture(level, std::move(terrain), attempt.start(), request.caption, request.wonBefore),
      transport(context, level, attempt, picture.scene().debris()),
      scroller(level),
      recordsUnasked_(request.mode != PlayMode::Test && files.canSave()) {
  scroller.followsAction = request.replay.has_value();
  if (attempt.start().skills()[skill] == 0) chooseNext(1);
}

void Session::act(Control control) {
  const auto toggle = [](bool& flag) { flag = !flag; };
  if (const std::optional<Skill> chosen = skillOf(control)) {
    choose(*chosen);
    if (context.settings.style == ControlStyle::Tactics && selected) assign(*selected);
    return;
  }
  switch (control) {
    case Control::PreviousSkill:
    case Control::NextSkill: chooseNext(control == Control::NextSkill ? 1 : -1); return choose(skill);
    case Control::RateDown: return changeRate(-1);
    case Control::RateUp: return changeRate(1);
    case Control::Nuke: return nuke();
    case Control::Shadows: return toggle(context.settings.skillShadows);
    case Control::PhysicsView: return toggle(physicsView);
    case Control::Ruler: return toggle(ruler);
    case Control::Inspect: return toggle(inspecting);
    case Control::Timeline: return toggle(transport.editing);
    case Control::RewindMode:
      toggle(context.settings.rewindUndoes);
      return say(context.settings.rewindUndoes ? "Rewinding now undoes what you did."
                                               : "Rewinding now only browses: what you did plays again.",
                 kInkPlain);
    case Control::TakeOver:
      attempt.takeOver();
      scroller.followsAction = false;
      return say("You play from here.", kInkPlain);
    default: actOnTime(control); actOnFiles(control);
  }
}

void Session::actOnTime(Control control) {
  switch (control) {
    case Control::Pause: transport.paused = !transport.paused; break;
    case Control::FastForward: return switchSpeed(Speed::Fast);
    case Control::SlowMotion: return switchSpeed(Speed::Slow);
    case Control::Turbo: return switchSpeed(Speed::Turbo);
    case Control::Rewind:
    case Control::StepBack: return transport.stepBack(1);
    case Control::SecondBack: return transport.stepBack(kTicksPerSecond);
    case Control::TenSecondsBack: return transport.stepBack(10 * kTicksPerSecond);
    case Control::StepForward: return transport.stepForward(1);
    case Control::SecondForward: return transport.stepForward(kTicksPerSecond);
    case Control::TenSecondsForward: return transport.stepForward(10 * kTicksPerSecond);
    case Control::LastAssignment: return transport.toLastAssignment();
    case Control::Restart:
      record();
      selected.reset();
      return transport.restart();
    default: break;
  }
}

void Session::actOnFiles(Control control) {
  if (control == Control::NextSlot) {
    states.nextSlot();
    say(fmt::format("State slot {}.", states.slot()), kInkPlain);
  } else if (control == Control::SaveState) {
    states.save(attempt.state());
    say(fmt::format("Saved the state in slot {}.", states.slot()), kInkGreen);
  } else if (control == Control::LoadState) {
    const std::optional<SavedState> state = states.load();
    if (!state) return say(fmt::format("Slot {} is empty.", states.slot()), kInkOrange);
    attempt.restore(*state);
    transport.paused = true;
    say(fmt::format("Loaded the state in slot {}.", states.slot()), kInkGreen);
  } else if (control == Control::SaveReplay) {
    const auto file = files.saveNew("saved", attempt.replayOf(attempt.commands()), attempt.hinted());
    files.follow(file, attempt);
    context.notify("Saved " + file.string());
  }
}

void Session::assign(int lemming) {
  if (!transport.give(Assign{lemming, skill})) return;
  scroller.followsAction = false;
  if (context.settings.unpauseOnAssign) transport.paused = false;
}

void Session::choose(Skill chosen) {
  skill = chosen;
  context.sound.cue(Cue::SkillChosen, static_cast<int>(skill));
}

void Session::chooseNext(int step) {
  constexpr int kCount = kSkills.size();
  for (int i = 1; i <= kCount; ++i) {
    const Skill next = kSkills[floorMod(static_cast<int>(skill) + i * step, kCount)];
    if (attempt.now().skills()[next] == 0) continue;
    skill = next;
    return;
  }
}

void Session::changeRate(int step) {
  const int rate = attempt.now().rate() + step;
  if (rate < attempt.now().lowestRate() || rate > kMaxRate) return;
  if (transport.give(SetRate{rate})) context.sound.cue(Cue::RateChanged, rate);
}

void Session::nuke() {
  if (attempt.now().nuked() || !confirmed(Control::Nuke, "Once more to blow up every lemming.")) return;
  if (transport.give(Nuke{})) transport.paused = false;
}

void Session::switchSpeed(Speed speed) { transport.speed = transport.speed == speed ? Speed::Normal : speed; }

bool Session::confirmed(Control control, std::string_view question) {
  if (asking(control)) {
    messageLeft_ = {};
    return true;
  }
  say(std::string(question), kInkRed);
  asked_ = control;
  return false;
}

void Session::say(std::string text, Colour ink) {
  message_ = {std::move(text), ink};
  messageLeft_ = message_.text.empty() ? Seconds{} : kMessageTime;
  asked_.reset();
}

std::optional<Note> Session::message() const {
  return messageLeft_ > Seconds{} ? std::optional(message_) : std::nullopt;
}

void Session::record() {
  const Simulation& now = attempt.now();
  if (!recordsUnasked_ || !attempt.ownPlay() || (attempt.commands().empty() && !now.won())) return;
  if (recordedRevision_ == attempt.revision() && recordedWin_ == now.won()) return;
  recordedRevision_ = attempt.revision();
  recordedWin_ = now.won();
  try {
    // Commands that are still to come belong to the route, and cannot take back a lemming that is saved.
    const Replay replay = attempt.replayOf(attempt.commands());
    if (now.won()) {
      const Outcome& outcome = attempt.outcome();
      files.saveNew(fmt::format("{} {} of {} in {} ticks", attempt.hinted() ? "hinted" : "won", outcome.saved,
                                outcome.total, outcome.ticks),
                    replay, attempt.hinted());
    } else if (!attempt.guarded()) {
      files.saveLastAttempt(replay, attempt.hinted());
    } else if (!files.matchesSource(attempt)) {
      // Work in the timeline must not be lost to the next attempt.
      files.saveNew("edited", replay, attempt.hinted());
    }
  } catch (const Error& error) {
    context.notify(fmt::format("The replay was not saved. {}", error.what()), Tone::Warning);
  }
}

}  // namespace lemmus::play

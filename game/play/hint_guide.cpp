#include "game/play/hint_guide.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "game/library/library.hpp"
#include "video/theme.hpp"

namespace lemmus::play {
namespace {

std::string secondsText(Tick ticks) {
  const int seconds = (ticks + kTicksPerSecond - 1) / kTicksPerSecond;
  return seconds == 1 ? "a second" : fmt::format("{} seconds", seconds);
}

}  // namespace

void HintGuide::ask() {
  session_.say("", kInkPlain);  // Makes room for the hint.
  update();
  switch (stage_) {
    case Stage::Searching:
      search_.reset();
      stage_ = Stage::None;
      return session_.say("The search is cancelled.", kInkPlain);
    case Stage::Offer: return goBack();
    case Stage::Place: return tell(Stage::Skill);
    case Stage::Skill: return shadow_ ? tell(Stage::Shadow) : startPlaying();
    case Stage::Shadow: return startPlaying();
    case Stage::Playing: return playMove();
    default: return onRoute() ? tell(Stage::Place) : search();
  }
}

void HintGuide::update() {
  const Tick now = session_.attempt.now().tick();
  if (stage_ == Stage::Searching) {
    if (search_->finished()) takeResult();
  } else if (stage_ == Stage::Offer) {
    if (now != offeredAt_) stage_ = Stage::None;
  } else if (stage_ != Stage::None) {
    if (!onRoute() || agreed() < move_) {
      stage_ = Stage::None;
    } else if (agreed() > move_) {
      move_ = agreed();
      stage_ = Stage::Between;
    } else if (stage_ == Stage::Playing && nextMove()->tick == now) {
      playMove();
    }
  }
  const bool guiding = stage_ >= Stage::Between && nextMove();
  session_.transport.pauseAt = guiding ? std::optional(nextMove()->tick) : std::nullopt;
}

void HintGuide::search() {
  const Attempt& attempt = session_.attempt;
  searchedFrom_ = withoutRemarks(attempt.given());
  // A route that the player has left is nearer to their game than the level's own.
  search_.emplace(attempt.timeline(), route_ ? route_ : proof(), budgets);
  stage_ = Stage::Searching;
  session_.transport.paused = true;
}

std::optional<std::vector<Command>> HintGuide::proof() const {
  try {
    const Library& library = session_.context.library;
    const std::optional<std::string> path = levelId_.empty() ? std::nullopt : library.proofOf(levelId_);
    if (!path) return std::nullopt;
    return withoutRemarks(parseReplay(asText(library.read(*path))).commands);
  } catch (const Error&) {
    return std::nullopt;  // The search can do without.
  }
}

void HintGuide::takeResult() {
  const std::optional<Hint> hint = search_->result();
  search_.reset();
  stage_ = Stage::None;
  if (!hint) return session_.say("No way to win was found in the time. There may still be one.", kInkOrange);

  std::erase_if(searchedFrom_, [&](const Command& command) {
    return hint->source == Hint::Source::Proof || command.tick > hint->from;
  });
  route_ = searchedFrom_;
  route_->insert(route_->end(), hint->commands.begin(), hint->commands.end());
  // A proof may hold commands that the rules refuse, which the player could never give.
  const std::vector<std::size_t> refused = playToEnd(session_.attempt.start(), *route_).refused;
  for (auto place = refused.rbegin(); place != refused.rend() && *place >= searchedFrom_.size(); ++place) {
    route_->erase(route_->begin() + static_cast<std::ptrdiff_t>(*place));
  }
  if (onRoute()) return tell(Stage::Place);
  stage_ = Stage::Offer;
  offeredAt_ = session_.attempt.now().tick();
  session_.transport.paused = true;
}

void HintGuide::goBack() {
  Attempt& attempt = session_.attempt;
  const auto kept = attempt.given().first(agreed());
  attempt.restore({lastTickOnRoute(), withoutRemarks(kept), attempt.ownPlay()});
  tell(Stage::Place);
}

void HintGuide::tell(Stage stage) {
  Attempt& attempt = session_.attempt;
  attempt.markHinted();
  move_ = agreed();
  place_.reset();
  shadow_.reset();
  const Command* move = nextMove();
  stage_ = move ? stage : Stage::Between;
  session_.transport.paused = move != nullptr;
  if (!move) return;
  const auto* assign = std::get_if<Assign>(&move->order);
  if (!assign) {
    stage_ = Stage::Skill;  // The rate and the nuke have no place.
    return;
  }
  Simulation then = attempt.now();
  then.runUntil(move->tick);
  if (const Lemming* lemming = then.find(assign->lemming)) place_ = middleOf(then, *lemming);
  shadow_ = shadowOf(then, *assign);
  if (place_) session_.scroller.reveal(*place_);
  if (stage_ != Stage::Place) session_.skill = assign->skill;
}

void HintGuide::startPlaying() {
  // Long enough to see the lemming come.
  constexpr Tick kRunUp = 2 * kTicksPerSecond;
  Attempt& attempt = session_.attempt;
  attempt.takeOver();
  attempt.seek(std::max(attempt.now().tick(), nextMove()->tick - kRunUp));
  session_.transport.paused = false;
  stage_ = Stage::Playing;
  update();
}

void HintGuide::playMove() {
  const Command move = *nextMove();
  session_.attempt.seek(move.tick);
  session_.transport.give(move.order);
  move_ = agreed();
  stage_ = Stage::Between;
  session_.transport.paused = nextMove() && nextMove()->tick == move.tick;
}

std::size_t HintGuide::agreed() const {
  return std::ranges::mismatch(*route_, session_.attempt.given()).in1 - route_->begin();
}

const Command* HintGuide::nextMove() const {
  return agreed() < route_->size() ? &(*route_)[agreed()] : nullptr;
}

Tick HintGuide::lastTickOnRoute() const {
  const std::span<const Command> given = session_.attempt.given();
  Tick tick = agreed() < given.size() ? given[agreed()].tick : session_.attempt.now().tick();
  if (const Command* move = nextMove()) tick = std::min(tick, move->tick);
  return tick;
}

bool HintGuide::onRoute() const {
  return route_ && agreed() == session_.attempt.given().size() &&
         lastTickOnRoute() == session_.attempt.now().tick();
}

HintMarks HintGuide::marks() const {
  if (stage_ == Stage::None) return {};
  const std::string text = words();
  return {text.empty() ? std::nullopt : std::optional(Note{text, kInkGold}),
          stage_ >= Stage::Place ? place_ : std::nullopt,
          stage_ >= Stage::Shadow && shadow_ ? &*shadow_ : nullptr};
}

std::string HintGuide::words() const {
  const Tick now = session_.attempt.now().tick();
  if (stage_ == Stage::Searching) {
    return fmt::format("Looking for a way to win… {}%\nHint again cancels.",
                       static_cast<int>(100 * search_->progress()));
  }
  if (stage_ == Stage::Offer) {
    const Tick back = lastTickOnRoute();
    return fmt::format("No win was found from here, but there is one from {}.\nHint again goes back there.",
                       back == now ? "before your last move" : secondsText(now - back) + " ago");
  }
  const Command* move = nextMove();
  if (!move)
    return session_.attempt.now().won() ? "" : "Nothing more is needed: enough lemmings are on their way.";
  if (stage_ == Stage::Between)
    return move->tick == now ? "The next move is due now.\nHint shows where." : "";
  return moveWords(*move);
}

std::string HintGuide::moveWords(const Command& move) const {
  const Tick wait = move.tick - session_.attempt.now().tick();
  const std::string when = wait == 0 ? "Now" : "In " + secondsText(wait);
  if (stage_ == Stage::Place) return when + " a lemming needs you at the ring.\nHint again names the skill.";
  std::string what = "start the nuke";
  if (const auto* assign = std::get_if<Assign>(&move.order))
    what = fmt::format("make the lemming at the ring a {}", nameOf(assign->skill));
  if (const auto* rate = std::get_if<SetRate>(&move.order))
    what = fmt::format("set the release rate to {}", rate->rate);
  if (stage_ == Stage::Playing) return fmt::format("Watch: {}.", what);
  return fmt::format("{}, {}.\nHint again {}.", when, what,
                     stage_ == Stage::Skill && shadow_ ? "shows the move" : "plays it for you");
}

}  // namespace lemmus::play

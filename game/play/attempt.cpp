#include "game/play/attempt.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"

namespace lemmus::play {
namespace {

// Undoing reaches back this far, in versions and in the commands of all of them.
constexpr std::size_t kMostVersions = 500;
constexpr std::size_t kMostRemembered = std::size_t{2} * kMaxCommands;

}  // namespace

std::vector<Command> withoutRemarks(std::span<const Command> commands) {
  std::vector<Command> plain(commands.begin(), commands.end());
  for (Command& command : plain) command.remark = 0;
  return plain;
}

Attempt::Attempt(Simulation start) : timeline_(std::move(start)) {}

Attempt::Attempt(Simulation start, Replay replay) : Attempt(std::move(start)) {
  reload(std::move(replay));
  ownPlay_ = false;
}

std::span<const Command> Attempt::given() const {
  return {commands().begin(), std::ranges::upper_bound(commands(), now().tick(), {}, &Command::tick)};
}

std::span<const Command> Attempt::toCome() const { return std::span(commands()).subspan(given().size()); }

Replay Attempt::replayOf(std::span<const Command> commands) const {
  Replay replay = text_;
  replay.commands.assign(commands.begin(), commands.end());
  return replay;
}

void Attempt::seek(Tick tick) {
  timeline_.seek(std::clamp(tick, 0, kMaxTicks));
  ++jumps_;
}

void Attempt::rewindTo(Tick tick, bool undo) {
  seek(tick);
  if (undo && !guarded_) cutFrom(now().tick());
}

Events Attempt::recentEvents(Tick ticks) {
  const Tick present = now().tick();
  Events events;
  timeline_.seek(std::max(0, present - ticks));
  while (now().tick() < present && !now().over()) timeline_.step(&events);
  return events;
}

bool Attempt::give(const Order& order, bool keepLater, Events* events) {
  if (now().over() || commands().size() >= kMaxCommands) return false;
  std::vector<Command> before = commands();
  const std::span<const Command> past = given();
  const bool correctsRate = std::holds_alternative<SetRate>(order) && !past.empty() &&
                            past.back().tick == now().tick() &&
                            std::holds_alternative<SetRate>(past.back().order);
  if (correctsRate) {
    // A button that is held during a pause makes one command, not fifty.
    std::vector<Command> corrected = before;
    corrected[past.size() - 1].order = order;
    timeline_.setCommands(std::move(corrected));
  } else if (!timeline_.give(order, events)) {
    return false;
  }
  remember(std::move(before));
  ownPlay_ = true;
  if (!keepLater) {
    guarded_ = false;
    if (!toCome().empty()) timeline_.cutFrom(now().tick() + 1);
  }
  return true;
}

void Attempt::takeOver() {
  guarded_ = false;
  cutFrom(now().tick() + 1);
}

void Attempt::edit(std::vector<Command> commands) {
  if (commands == this->commands()) return;
  replace(std::move(commands));
  guarded_ = ownPlay_ = true;
}

SavedState Attempt::state() const { return {now().tick(), withoutRemarks(given()), ownPlay_, hinted_}; }

void Attempt::restore(const SavedState& state) {
  const auto end = std::ranges::upper_bound(commands(), state.tick, {}, &Command::tick);
  if (!std::ranges::equal(std::span(commands().begin(), end), state.commands)) {
    replace(state.commands);
    guarded_ = false;
    ownPlay_ = state.ownPlay;
  } else if (!guarded_) {
    cutFrom(state.tick + 1);
  }
  hinted_ = hinted_ || state.hinted;
  seek(state.tick);
}

void Attempt::reload(Replay replay) {
  timeline_.setCommands(std::exchange(replay.commands, {}));
  text_ = std::move(replay);
  versions_ = {};
  guarded_ = true;
  ++revision_;
  ++jumps_;
}

void Attempt::remember(std::vector<Command> before) {
  Versions& past = versions_.past;
  past.push_back(std::move(before));
  versions_.future.clear();
  std::size_t total = 0;
  for (const auto& version : past) total += version.size();
  for (; past.size() > kMostVersions || total > kMostRemembered; past.pop_front())
    total -= past.front().size();
  ++revision_;
}

void Attempt::replace(std::vector<Command> commands) {
  remember(this->commands());
  timeline_.setCommands(std::move(commands));
  ++jumps_;
}

void Attempt::cutFrom(Tick tick) {
  if (commands().empty() || commands().back().tick < tick) return;
  remember(commands());
  timeline_.cutFrom(tick);
}

void Attempt::travel(Versions& from, Versions& to) {
  if (from.empty()) return;
  to.push_back(commands());
  timeline_.setCommands(std::move(from.back()));
  from.pop_back();
  guarded_ = true;
  ++revision_;
  ++jumps_;
}

}  // namespace lemmus::play

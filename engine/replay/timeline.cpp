#include "replay/timeline.hpp"

#include <algorithm>
#include <limits>

namespace lemmus {
namespace {

constexpr Tick kClosestSnapshots = 32;

}  // namespace

Timeline::Timeline(Simulation start, std::vector<Command> commands, std::size_t memoryCap)
    : commands_(std::move(commands)),
      snapshots_{start},
      spacing_(kClosestSnapshots),
      memoryCap_(memoryCap),
      now_(std::move(start)) {
  giveCommands(now_, commands_);
}

void Timeline::step(Events* events) {
  if (now_.over()) return;
  now_.step(events);
  keepSnapshot();
  giveCommands(now_, commands_, events);
}

void Timeline::seek(Tick tick) {
  tick = std::max(0, tick);
  const Tick nearest = std::min(tick / spacing_, static_cast<Tick>(snapshots_.size()) - 1) * spacing_;
  if (tick < now_.tick() || nearest > now_.tick()) restore(tick);
  while (now_.tick() < tick && !now_.over()) {
    const Tick stop = std::min(tick, (now_.tick() / spacing_ + 1) * spacing_);
    now_.step();  // Leaves the tick whose commands are given already.
    playUntil(now_, commands_, stop);
    keepSnapshot();
    // A nuke can end the game on the way, at a tick whose commands are given.
    if (now_.tick() == stop) giveCommands(now_, commands_);
  }
}

bool Timeline::give(const Order& order, Events* events) {
  if (!now_.apply(order, events)) return false;
  const Tick tick = now_.tick();
  commands_.insert(std::ranges::upper_bound(commands_, tick, {}, &Command::tick), {tick, order});
  forgetAfter(tick);
  return true;
}

void Timeline::cutFrom(Tick tick) {
  const auto cut = std::ranges::lower_bound(commands_, tick, {}, &Command::tick);
  if (cut != commands_.end()) setCommands({commands_.begin(), cut});
}

void Timeline::setCommands(std::vector<Command> commands) {
  const auto [before, after] = std::ranges::mismatch(commands_, commands);
  const Tick never = std::numeric_limits<Tick>::max();
  const Tick changed = std::min(before == commands_.end() ? never : before->tick,
                                after == commands.end() ? never : after->tick);
  commands_ = std::move(commands);
  if (changed == never) return;

  forgetAfter(changed);
  if (const Tick tick = now_.tick(); changed <= tick) {
    restore(tick);
    seek(tick);
  }
}

const Outcome& Timeline::outcome() {
  if (!outcome_) outcome_ = playToEnd(start(), commands_);
  return *outcome_;
}

std::size_t Timeline::snapshotBytes() const { return snapshots_.size() * snapshots_.back().bytes(); }

void Timeline::forgetAfter(Tick tick) {
  const std::size_t kept = std::min<std::size_t>(snapshots_.size(), tick / spacing_ + 1);
  snapshots_.erase(snapshots_.begin() + static_cast<std::ptrdiff_t>(kept), snapshots_.end());
  outcome_.reset();
}

void Timeline::keepSnapshot() {
  if (now_.over() || now_.tick() != std::ssize(snapshots_) * spacing_) return;
  snapshots_.push_back(now_);
  if (snapshots_.size() <= 2 || snapshotBytes() <= memoryCap_) return;
  spacing_ *= 2;
  std::erase_if(snapshots_, [&](const Simulation& snapshot) { return snapshot.tick() % spacing_ != 0; });
}

void Timeline::restore(Tick tick) {
  now_ = snapshots_[std::min<std::size_t>(tick / spacing_, snapshots_.size() - 1)];
  giveCommands(now_, commands_);
}

}  // namespace lemmus

#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "sim/trails.hpp"

namespace lemmus {

/// Passes over a calm stretch of a game, in which no lemming can change anything that another can see.
///
/// The lemmings then take their turns one lemming at a time, and not one tick at a time, which lets Trails
/// leave out those that would only repeat others.
///
/// `World` is that of either family. It has `isIdle(l)` to say that a lemming will change nothing, and
/// `keepBlocking(l, ticks)` to move on the animation of a blocker.
template <typename World>
class Coasting {
 public:
  explicit Coasting(World& world) : world_(world), state_(world.state), trails_(world) {}

  /// Moves the game on toward `horizon`, if it is calm and that pays. `release` is that stage of an update.
  /// The caller sees to it that no nuke is on and that time lasts until then, and afterwards tests for the
  /// end.
  template <typename Release>
  void attempt(Tick horizon, Release release) {
    if (state_.tick < nextAttempt_) return;
    nextAttempt_ = state_.tick + kPatience;
    if (horizon - state_.tick < kShortestStretch || world_.isHeard()) return;
    if (!std::ranges::all_of(state_.lemmings, [&](const Lemming& l) { return world_.isIdle(l); })) return;

    before_ = state_.lemmings;
    const std::tuple countsBefore{state_.tick, state_.saved, state_.released, state_.releaseTimer};
    trails_.forget();
    world_.holdTraps(true);
    // A trap takes whoever comes first, so the stretch ends just before anybody reaches one.
    for (end_ = horizon; !moveAll(release);) {
      std::tie(state_.tick, state_.saved, state_.released, state_.releaseTimer) = countsBefore;
      state_.lemmings = before_;
    }
    world_.holdTraps(false);

    world_.sweep();
    const bool allGone = state_.lemmings.empty() && state_.released == state_.toRelease;
    state_.tick = allGone ? lastChange_ : end_;
    if (end_ < horizon) nextAttempt_ = end_ + kShortestStretch;
  }

 private:
  static constexpr Tick kPatience = 8;
  static constexpr Tick kShortestStretch = 32;

  /// Returns false, with an earlier `end_`, if somebody has reached a trap.
  template <typename Release>
  bool moveAll(Release release) {
    const Tick wanted = end_;
    lastChange_ = state_.tick;
    for (Lemming& l : state_.lemmings) moveAfter(state_.tick, l);
    while (state_.tick < end_ && state_.released < state_.toRelease) {
      const std::size_t count = state_.lemmings.size();
      ++state_.tick;
      release();
      if (state_.lemmings.size() > count) moveAfter(state_.tick - 1, state_.lemmings.back());
    }
    lastChange_ = std::max(lastChange_, state_.tick);
    return end_ == wanted;
  }

  void moveAfter(Tick tick, Lemming& l) {
    if (l.action == Action::Block) return world_.keepBlocking(l, end_ - tick);
    const auto [turns, trapped] = trails_.move(l, end_ - tick);
    if (trapped) {
      end_ = tick + turns - 1;
    } else if (l.removed) {
      lastChange_ = std::max(lastChange_, tick + turns);
    }
  }

  World& world_;
  State& state_;
  Trails<World> trails_;
  Tick nextAttempt_ = 0;

  // Of the present stretch.
  Tick end_ = 0;
  Tick lastChange_ = 0;  ///< The last release or removal.
  std::vector<Lemming> before_;
};

}  // namespace lemmus

#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "sim/update.hpp"

namespace lemmus {

/// Passes over a calm stretch of a game, in which no lemming can change anything that another can see.
///
/// The lemmings then take their ordinary turns one lemming at a time, and not one tick at a time. That shows
/// which turns can be left out: one that comes back to where it has been would only go round again, and one
/// that enters would only do what the one before it did.
///
/// `World` is that of either family. It has `takeTurn(world, l)` beside it, `isIdle(l)` to say that a lemming
/// will change nothing, and `pass(l, ticks)` to move on the animation of one that walks or blocks.
template <typename World>
class Coasting {
 public:
  explicit Coasting(World& world) : world_(world), state_(world.state) {}

  /// Moves the game on toward `horizon`, if it is calm and that pays. `release` is that stage of an update.
  /// The caller sees to it that no nuke is on and that time lasts until then, and afterwards tests for the
  /// end.
  template <typename Release>
  void attempt(Tick horizon, Release release) {
    if (state_.tick < nextAttempt_) return;
    nextAttempt_ = state_.tick + kPatience;
    if (horizon - state_.tick < kPatience || world_.isHeard()) return;
    if (!std::ranges::all_of(state_.lemmings, [&](const Lemming& l) { return world_.isIdle(l); })) return;

    before_ = state_.lemmings;
    const std::tuple countsBefore{state_.tick, state_.saved, state_.released, state_.releaseTimer};
    began_ = state_.tick;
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
    if (end_ < horizon) nextAttempt_ = end_ + kPatience;
  }

 private:
  static constexpr Tick kPatience = 16;

  /// How far the lemmings from one entrance get.
  struct Pioneer {
    Lemming entering;
    Lemming lemming;
    Tick age = 0;
    bool saved = false;
    bool trapped = false;
  };

  /// Returns false, with an earlier `end_`, if somebody has reached a trap.
  template <typename Release>
  bool moveAll(Release release) {
    const Tick wanted = end_;
    lastChange_ = began_;
    for (Lemming& l : state_.lemmings) {
      const Tick turns = moveAlone(l, end_ - began_);
      note(l, began_ + turns, world_.takeHeldTrap());
    }
    if (end_ < wanted) return false;

    entered_.clear();
    for (std::size_t count = before_.size(); state_.tick < end_ && state_.released < state_.toRelease;) {
      ++state_.tick;
      release();
      if (state_.lemmings.size() > count) entered_.push_back(state_.tick - 1);
      count = state_.lemmings.size();
    }
    lastChange_ = std::max(lastChange_, state_.tick);
    moveNewcomers();
    return end_ == wanted;
  }

  /// From the youngest to the oldest, each takes up where the one after it from the same entrance left off.
  void moveNewcomers() {
    const Tick end = end_;
    pioneers_.clear();
    for (std::size_t i = entered_.size(); i-- > 0;) {
      Lemming& l = state_.lemmings[before_.size() + i];
      const std::int16_t index = std::exchange(l.index, 0);
      auto pioneer = std::ranges::find(pioneers_, l, &Pioneer::entering);
      if (pioneer == pioneers_.end()) pioneer = pioneers_.insert(pioneer, {l, l});

      if (!pioneer->lemming.removed) {
        const int saved = state_.saved;
        pioneer->age += moveAlone(pioneer->lemming, end - entered_[i] - pioneer->age);
        pioneer->saved = std::exchange(state_.saved, saved) > saved;
        pioneer->trapped = world_.takeHeldTrap();
      }
      l = pioneer->lemming;
      l.index = index;
      state_.saved += pioneer->saved ? 1 : 0;
      note(l, entered_[i] + pioneer->age, pioneer->trapped);
    }
  }

  void note(const Lemming& l, Tick lastTurn, bool trapped) {
    if (trapped) {
      end_ = std::min(end_, lastTurn - 1);
    } else if (l.removed) {
      lastChange_ = std::max(lastChange_, lastTurn);
    }
  }

  /// Returns the number of turns that it took. Laps are found as by Brent, among the places where it turns
  /// round.
  Tick moveAlone(Lemming& l, Tick ticks) {
    if (l.action == Action::Block) {
      world_.pass(l, ticks);
      return ticks;
    }
    Lemming mark = l;
    Tick markedAt = 0;
    Tick done = 0;
    for (int bends = 0, bendsToNextMark = 1; done < ticks && !l.removed;) {
      done += goStraight(l, ticks - done);
      if (isSameButForAnimation(l, mark)) {
        done += skipLaps(l, mark, done - markedAt, ticks - done);
      } else if (++bends == bendsToNextMark) {
        bendsToNextMark = 2 * bends + 1;
      } else {
        continue;
      }
      markedAt = done;
      mark = l;
    }
    return done;
  }

  /// Takes turns until the lemming faces the other way, is removed, or has taken `most`.
  Tick goStraight(Lemming& l, Tick most) {
    World& world = world_;
    const int dx = l.dx;
    Tick left = most;
    do {
      takeTurn(world, l);
    } while (--left > 0 && l.dx == dx && !l.removed);
    return most - left;
  }

  static bool isSameButForAnimation(const Lemming& l, Lemming mark) {
    if (l.action == Action::Walk) mark.n = l.n;
    return l == mark;
  }

  Tick skipLaps(Lemming& l, const Lemming& mark, Tick lap, Tick left) const {
    if (l == mark) return left / lap * lap;
    // If its walk starts afresh within a lap, this gets the animation wrong, and the lap that is spared mends
    // it.
    const Tick skipped = std::max(0, left / lap - 1) * lap;
    world_.pass(l, skipped);
    return skipped;
  }

  World& world_;
  State& state_;
  Tick nextAttempt_ = 0;

  // Of the present stretch.
  Tick began_ = 0;
  Tick end_ = 0;
  Tick lastChange_ = 0;  ///< The last release or removal.
  std::vector<Lemming> before_;
  std::vector<Tick> entered_;  ///< For each newcomer, the tick before its first turn.
  std::vector<Pioneer> pioneers_;
};

}  // namespace lemmus

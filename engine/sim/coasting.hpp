#pragma once

#include <algorithm>
#include <vector>

#include "sim/update.hpp"

namespace lemmus {

/// Passes over a calm stretch of a game, in which no lemming can change anything that another can see.
///
/// The lemmings then take their ordinary turns one lemming at a time, and not one tick at a time. One that
/// comes back to where it has been would only go round again, so its whole laps are left out.
///
/// `World` is that of either family. It has `takeTurn(world, l)` beside it, `isIdle(l)` to say that a lemming
/// will change nothing, and `pass(l, ticks)` to move on the animation of one that walks or blocks.
template <typename World>
class Coasting {
 public:
  explicit Coasting(World& world) : world_(world), state_(world.state) {}

  /// Moves the game on toward `horizon`, if it is calm and that pays. The caller sees to it that nobody will
  /// be released or lit, and that time does not run out before then. Afterwards it tests for the end.
  void attempt(Tick horizon) {
    if (state_.tick < nextAttempt_) return;
    nextAttempt_ = state_.tick + kPatience;
    if (horizon - state_.tick < kPatience || world_.isHeard()) return;
    if (!std::ranges::all_of(state_.lemmings, [&](const Lemming& l) { return world_.isIdle(l); })) return;

    const int saved = state_.saved;
    Tick ticks = horizon - state_.tick;
    world_.holdTraps(true);
    // A trap takes whoever comes first, so the stretch ends just before anybody reaches one.
    for (Tick calm = moveAll(ticks); calm < ticks; calm = moveAll(ticks)) {
      ticks = calm;
      state_.saved = saved;
    }
    world_.holdTraps(false);

    state_.lemmings.swap(moved_);
    world_.sweep();
    state_.tick += state_.lemmings.empty() ? lastRemoval_ : ticks;
  }

 private:
  static constexpr Tick kPatience = 24;

  /// Returns how many of the ticks were free of traps.
  Tick moveAll(Tick ticks) {
    moved_ = state_.lemmings;
    lastRemoval_ = 0;
    for (Lemming& l : moved_) {
      const Tick turns = moveAlone(l, ticks);
      if (world_.takeHeldTrap()) {
        ticks = turns - 1;
      } else if (l.removed) {
        lastRemoval_ = std::max(lastRemoval_, turns);
      }
    }
    return ticks;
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
        markedAt = done;
        mark = l;
      } else if (++bends == bendsToNextMark) {
        bendsToNextMark = 2 * bends + 1;
        markedAt = done;
        mark = l;
      }
    }
    return done;
  }

  /// Takes turns until the lemming faces the other way, is removed, or has taken `most`.
  Tick goStraight(Lemming& l, Tick most) {
    const int dx = l.dx;
    Tick left = most;
    do {
      takeTurn(world_, l);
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
  Tick lastRemoval_ = 0;
  std::vector<Lemming> moved_;
};

}  // namespace lemmus

#pragma once

#include <vector>

#include "sim/update.hpp"

namespace lemmus {

/// Moves harmless lemmings, one at a time, through a world that does not change.
///
/// They take their ordinary turns, in legs from one waypoint to the next. A leg that anybody has walked is
/// remembered: a lemming that begins it alike would end it alike, and one that comes back to it would only go
/// round again.
///
/// `World` is that of either family, with `takeTurn(world, l)` beside it. Its traps must be held.
template <typename World>
class Trails {
 public:
  /// How a lemming's move ended.
  struct Journey {
    Tick turns = 0;
    bool trapped = false;
  };

  explicit Trails(World& world) : world_(world) {}

  /// Call it first, and whenever the world has changed.
  void forget() {
    legs_.clear();
    lastInBucket_.assign(kBuckets, kNone);
  }

  /// Gives the lemming `most` turns, or those until it is removed.
  Journey move(Lemming& l, Tick most) {
    ++traveller_;
    Tick done = 0;
    for (int known = find(l); done < most && !l.removed;) {
      if (known != kNone) done += skipLaps(l, legs_[known], done, most - done);
      if (known == kNone || legs_[known].turns > most - done) {
        done += explore(l, done, most - done);
        if (l.removed) return {done, world_.takeHeldTrap()};
        known = find(l);
        continue;
      }
      Leg& leg = legs_[known];
      done += follow(l, leg);
      if (l.removed) return {done, leg.trapped};
      known = leg.next != kNone ? leg.next : leg.next = find(l);
    }
    return {done};
  }

 private:
  static constexpr int kNone = -1;
  static constexpr unsigned kBuckets = 256;
  static constexpr int kColumnsBetweenWaypoints = 16;

  struct Leg {
    Lemming from;
    Lemming to;
    Tick turns = 0;
    bool saved = false;
    bool trapped = false;
    int next = kNone;
    int earlierInBucket = kNone;
    // Who began it last, and after how many turns.
    int traveller = 0;
    Tick begunAfter = 0;
  };

  /// All that decides a lemming's way. A walker's count of steps only animates it.
  static Lemming bearingOf(Lemming l) {
    l.index = 0;
    if (l.action == Action::Walk) l.n = 0;
    return l;
  }

  int& bucketOf(const Lemming& l) {
    return lastInBucket_[(static_cast<unsigned>(l.x / 4 + l.dx) * 5 + l.y) % kBuckets];
  }

  int find(const Lemming& l) {
    int leg = bucketOf(l);
    while (leg != kNone && (legs_[leg].from.x != l.x || legs_[leg].from != bearingOf(l)))
      leg = legs_[leg].earlierInBucket;
    return leg;
  }

  /// Takes turns up to the next waypoint, and remembers the leg if it gets there.
  Tick explore(Lemming& l, Tick done, Tick most) {
    if (most == 0) return 0;
    const Lemming from = l;
    const int saved = world_.state.saved;
    const Tick turns = takeTurnsToWaypoint(l, most);
    if (turns < most) {
      int& bucket = bucketOf(from);
      legs_.push_back({bearingOf(from), l, turns, world_.state.saved > saved, world_.hasHeldTrap(), kNone,
                       bucket, traveller_, done});
      bucket = static_cast<int>(legs_.size()) - 1;
    }
    return turns;
  }

  /// A waypoint is where a walker has turned round, or reaches one of the marked columns.
  Tick takeTurnsToWaypoint(Lemming& l, Tick most) {
    World& world = world_;
    const int dx = l.dx;
    Tick left = most;
    do {
      takeTurn(world, l);
    } while (--left > 0 && !l.removed &&
             ((l.dx == dx && l.x % kColumnsBetweenWaypoints != 0) || l.action != Action::Walk));
    return most - left;
  }

  Tick follow(Lemming& l, const Leg& leg) {
    const Lemming before = std::exchange(l, leg.to);
    l.index = before.index;
    if (walkedAllAlong(leg.to, leg.turns)) l.n = before.n + leg.turns;
    if (l.removed) leg.saved ? world_.save(l) : world_.kill(l);
    return leg.turns;
  }

  /// If the lemming has been here before, leaves out all the whole laps that fit into the turns that are
  /// left.
  Tick skipLaps(Lemming& l, Leg& leg, Tick done, Tick left) const {
    const bool again = std::exchange(leg.traveller, traveller_) == traveller_;
    const Tick lap = done - std::exchange(leg.begunAfter, done);
    if (!again || lap == 0 || lap > left) return 0;
    const Tick skipped = left / lap * lap;
    if (walkedAllAlong(l, lap)) l.n += skipped;
    return skipped;
  }

  /// Any other action starts the count of steps afresh.
  static bool walkedAllAlong(const Lemming& l, Tick turns) {
    return l.action == Action::Walk && l.n >= turns;
  }

  World& world_;
  std::vector<Leg> legs_;
  std::vector<int> lastInBucket_;
  int traveller_ = 0;
};

}  // namespace lemmus

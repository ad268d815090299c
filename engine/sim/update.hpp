#pragma once

#include <utility>

#include "sim/event.hpp"
#include "sim/skills.hpp"
#include "sim/state.hpp"

namespace lemmus {

/// What the lemmings' steps act on under either family of rules: the state, and whoever is listening.
class Update {
 public:
  Update(State& changing, Events* events) : state(changing), events_(events) {}

  State& state;

  bool isHeard() const { return events_ != nullptr; }
  void report(EventKind kind) const {
    if (events_) events_->push_back({kind, state.tick});
  }
  void report(EventKind kind, const Lemming& lemming, int object = -1) const {
    if (events_) events_->push_back({kind, state.tick, lemming.index, lemming.position(), object});
  }

  void release(Lemming lemming) {
    lemming.index = static_cast<std::int16_t>(state.released++);
    if (!state.absent[lemming.index]) state.lemmings.push_back(lemming);
  }

  void save(Lemming& lemming) {
    ++state.saved;
    remove(lemming, EventKind::Saved);
  }
  void kill(Lemming& lemming) { remove(lemming, EventKind::Died); }
  void loseAtEdge(Lemming& lemming) {
    report(EventKind::LeftLevel, lemming);
    kill(lemming);
  }

  /// A trap that is busy for `busyTicks` after each victim takes the lemming, unless it is busy now.
  bool springTrap(Lemming& lemming, int object, Tick busyTicks) {
    if (trapsHeld_) {
      lemming.removed = trapReached_ = true;
      return true;
    }
    Tick& sprung = state.sprung[object];
    if (sprung != 0 && state.tick < sprung + busyTicks) return false;
    sprung = state.tick;
    report(EventKind::Trapped, lemming, object);
    kill(lemming);
    return true;
  }

  /// While traps are held, a lemming that reaches one stops there, and nothing else happens.
  void holdTraps(bool held) { trapsHeld_ = held; }
  /// Whether that has happened since it was last taken.
  bool hasHeldTrap() const { return trapReached_; }
  bool takeHeldTrap() { return std::exchange(trapReached_, false); }

  /// Takes the removed lemmings off the field, once all have had their turn.
  void sweep() {
    if (anyRemoved_) std::erase_if(state.lemmings, [](const Lemming& lemming) { return lemming.removed; });
    anyRemoved_ = false;
  }

 private:
  void remove(Lemming& lemming, EventKind how) {
    lemming.removed = true;
    anyRemoved_ = true;
    report(how, lemming);
  }

  Events* events_;
  bool anyRemoved_ = false;
  bool trapsHeld_ = false;
  bool trapReached_ = false;
};

inline void turn(Lemming& lemming) { lemming.dx = -lemming.dx; }

/// Shortens the fuse, if one is lit. True when it has burnt down.
inline bool burnFuse(Lemming& lemming) {
  if (lemming.fuse == 0) return false;
  return --lemming.fuse == 0;
}

/// The length of the unbroken run of set pixels up from bit `from` of a column, which may be `from` + 1.
inline int runUp(std::uint32_t column, int from) { return std::countl_one(column << (31 - from)); }

/// The length of the unbroken run of clear pixels down from bit `from` of a column, up to `most`.
inline int gapDown(std::uint32_t column, int from, int most) {
  return std::countr_zero(column >> from | 1U << most);
}

}  // namespace lemmus

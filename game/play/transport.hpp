#pragma once

#include <algorithm>

#include "game/app/context.hpp"
#include "game/play/attempt.hpp"
#include "game/play/pace.hpp"
#include "video/particles.hpp"

namespace lemmus::play {

/// What the player holds down during a frame.
struct Holds {
  bool fast = false;
  bool rewind = false;
  bool pause = false;
};

/// Moves an attempt through time, and lets the player hear and see what happens on the way.
class Transport {
 public:
  Transport(Context& context, const Level& level, Attempt& attempt, Debris& debris);

  bool paused = false;
  Speed speed = Speed::Normal;
  /// While the timeline is open, rewinding undoes nothing and an order keeps the commands after it.
  bool editing = false;
  /// The game pauses when it comes to this tick.
  std::optional<Tick> pauseAt;
  /// The part of the level on the screen, which places sounds.
  Rect view;

  /// Returns the number of updates that it ran.
  int run(Seconds elapsed, Holds holds);
  /// Going back pauses the game, and so does a single step forward, which alone is heard.
  void stepForward(Tick ticks);
  void stepBack(Tick ticks);
  void toLastAssignment();
  void restart();
  bool give(const Order& order);
  /// Call it before drawing: after a jump, it finds the debris that flies at the new moment.
  void settle();

  bool undoes() const { return context_.settings.rewindUndoes && !editing && !attempt_.guarded(); }
  const Holds& holds() const { return holds_; }
  Speed presentSpeed() const { return holds_.fast ? std::max(speed, Speed::Fast) : speed; }
  bool standsStill() const { return (paused || holds_.pause) && !holds_.fast; }
  /// Updates that would have run since the game ended.
  Tick overtime() const { return overtime_; }
  /// The game is over, and its last moments have been shown.
  bool finished() const;

 private:
  void advance(Events& events);
  void announce(const Events& events);

  Context& context_;
  const Level& level_;
  Attempt& attempt_;
  Debris& debris_;
  Metronome metronome_;
  Holds holds_;
  Tick overtime_ = 0;
  int jumpsSeen_ = 0;
};

}  // namespace lemmus::play

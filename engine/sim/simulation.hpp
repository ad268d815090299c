#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "level/level.hpp"
#include "sim/command.hpp"
#include "sim/event.hpp"
#include "sim/physics.hpp"
#include "sim/state.hpp"

namespace lemmus {

class RuleSet;

/// A level being played. It is a plain value: a copy is a save state, and shares nothing that changes.
///
/// Pass `events` to hear what happens; they are appended.
class Simulation {
 public:
  /// Throws an Error if the level cannot be played. It keeps no reference to the level.
  explicit Simulation(const Level& level);
  /// For callers that have composed the level's terrain already.
  Simulation(const Level& level, const Bitmap& terrain);

  /// Returns false if the rules refuse the order, which then changes nothing.
  bool apply(const Order& order, Events* events = nullptr);
  bool accepts(Assign assign) const;
  /// Runs one update, unless the game is over.
  void step(Events* events = nullptr);
  /// The same as silent steps until `tick` or the end of the game, but much faster.
  void runUntil(Tick tick);

  Rules rules() const;
  Tick tick() const { return state_.tick; }
  std::optional<Ending> ending() const { return state_.ending; }
  bool over() const { return state_.ending.has_value(); }
  /// Enough lemmings are saved, whether or not the game is over.
  bool won() const;
  std::optional<Tick> timeLimit() const;
  /// What the clock shows. Absent with no time limit.
  std::optional<int> secondsLeft() const;

  int total() const;
  int needed() const;
  int released() const { return state_.released; }
  /// More lemmings are to come.
  bool isReleasing() const { return !state_.nuked && state_.released < state_.toRelease; }
  int saved() const { return state_.saved; }
  /// A number of lemmings as a percentage of the level's, rounded as the rules round it.
  int percentOf(int lemmings) const;
  int rate() const { return state_.rate; }
  int lowestRate() const;
  bool nuked() const { return state_.nuked; }
  const SkillCounts& skills() const { return state_.skills; }

  /// Those on the field, in order of release.
  std::span<const Lemming> lemmings() const { return state_.lemmings; }
  /// Null if that lemming is not on the field.
  const Lemming* find(int index) const;

  /// From a lemming's y to that of the floor that it stands on.
  int floorOffset() const { return rules() == Rules::Ds ? 1 : 0; }
  const BitPlane& solid() const { return state_.solid; }
  /// A solid pixel that is set here has the brick colour; any other has the colour it began with.
  const Bricks& bricks() const { return state_.bricks; }
  Physics physicsAt(Point p) const;
  /// The same for a row of pixels, from `from` to the right, and much faster.
  void physicsAlong(Point from, std::span<Physics> row) const;
  /// The greatest difference in y between a ledge and the floor below that a walker survives.
  int safeDrop() const;
  /// The update in which the object at this place in `Level::objects` last took a lemming.
  std::optional<Tick> lastSprung(int object) const;

  /// Roughly the memory that a copy takes.
  std::size_t bytes() const;

  // A search asks "what if" with these. A game that has been through one of them has no replay.

  /// Leaves out all other lemmings, now and when their release comes. Their blockers' fields go with them.
  void isolate(const Cast& cast);
  /// Starts the clock again on the present terrain, with one newcomer, and with the blockers if they are
  /// kept.
  void rehearse(Lemming newcomer, bool keepBlockers);
  /// Lemming i appears as element i modulo their number.
  std::span<const Lemming> newcomers() const;

  bool operator==(const Simulation& other) const { return state_ == other.state_; }
  /// Equal in all that a player can see: hidden counters, such as that of a fall, are left out.
  bool looksLike(const Simulation& other) const;

 private:
  Verdict judge(Assign assign) const;
  bool carryOut(Assign assign, Events* events);
  bool carryOut(SetRate order, Events* events);
  bool carryOut(Nuke order, Events* events);

  std::shared_ptr<const RuleSet> rules_;
  State state_;
};

/// The word that ends a trace.
std::string_view nameOf(Ending ending);

}  // namespace lemmus

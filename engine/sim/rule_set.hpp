#pragma once

#include <memory>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "sim/physics.hpp"
#include "sim/state.hpp"

namespace lemmus {

/// A level's numbers, as the rules take them.
struct Terms {
  Rules rules = Rules::Ds;
  int lemmings = 0;
  int needed = 0;
  int lowestRate = 0;
  std::optional<Tick> timeLimit;
  int safeDrop = 0;
};

/// The rules of one family, bound to what never changes in one level. Copies of a simulation share it.
class RuleSet {
 public:
  RuleSet(Terms terms, std::vector<Lemming> newcomers) : terms_(terms), newcomers_(std::move(newcomers)) {}
  RuleSet(const RuleSet&) = delete;
  RuleSet& operator=(const RuleSet&) = delete;
  virtual ~RuleSet() = default;

  const Terms& terms() const { return terms_; }
  /// Lemming i appears as element i modulo their number. Empty without an entrance.
  const std::vector<Lemming>& newcomers() const { return newcomers_; }

  virtual State start(const Level& level, const Bitmap& terrain) const = 0;
  /// Runs updates until `tick` or the end of the game.
  virtual void run(State& state, Tick tick, Events* events) const = 0;
  virtual bool takesOrders(const State& state) const = 0;
  /// The caller has seen to it that the lemming is on the field and that one of the skill is left.
  virtual Verdict judge(const State& state, const Lemming& lemming, Skill skill) const = 0;
  /// Carries out an accepted assignment, and counts it.
  virtual void assign(State& state, Lemming& lemming, Skill skill) const = 0;
  virtual void liftField(State& state, Lemming& owner) const = 0;
  /// Called once `nuked` is set.
  virtual void beginNuke(State& state) const = 0;
  virtual int percentOf(int lemmings) const = 0;
  virtual bool won(int saved) const = 0;
  virtual void physicsAlong(const State& state, Point from, std::span<Physics> row) const = 0;

 private:
  Terms terms_;
  std::vector<Lemming> newcomers_;
};

std::shared_ptr<const RuleSet> makeDosRules(const Level& level);
std::shared_ptr<const RuleSet> makeDsRules(const Level& level);

}  // namespace lemmus

#pragma once

#include <functional>

#include "solve/trial.hpp"

namespace lemmus::solve {

/// A plan, and how it turned out with all the lemmings.
struct Attempt {
  Plan plan;
  Trial trial;
  double score = 0;
};

/// Ways to change a plan. Each is a thing that a player would try after watching it fail.
class Ideas {
 public:
  /// `propose` gets each changed plan that seems worth a full trial.
  Ideas(Problem& problem, std::function<void(const Plan&)> propose);

  /// Tries one idea, chosen by chance.
  void improve(const Attempt& attempt);
  /// Has a lemming find its own way to the exit.
  void findRoute(const Attempt& attempt, std::uint64_t steps);

 private:
  void giveSkill(const Attempt& attempt);
  void holdCrowd(const Attempt& attempt);
  void freeBlocker(const Attempt& attempt);
  void equipEverybody(const Attempt& attempt);
  void changeRate(const Attempt& attempt);
  void tweak(const Attempt& attempt);

  int chooseLemming(const Attempt& attempt);
  Cast witnessesFor(const Attempt& attempt, int lemming);
  /// Proposes the plan if it does any of the witnesses good. They are few, so this is far cheaper than a
  /// trial.
  void screen(const Attempt& attempt, const Plan& plan, const Cast& witnesses);
  Tick whenWorkIsDone(const Attempt& attempt, Tick notBefore);

  Problem& problem_;
  std::function<void(const Plan&)> propose_;
  Simulation game_;
};

}  // namespace lemmus::solve

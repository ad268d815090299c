#pragma once

#include <functional>

#include "solve/attempt.hpp"

namespace lemmus::solve {

/// Ways to change a plan. Each is a thing that a player would try after watching it fail.
class Ideas {
 public:
  /// `propose` gets each changed plan that seems worth a full trial.
  Ideas(Problem& problem, std::function<void(const Plan&)> propose);

  /// Tries one idea: mostly the same again if the last one `hasPaid`, or else one chosen by chance.
  void improve(const Attempt& attempt, bool hasPaid);
  /// Has one of the first lemmings from an entrance that is cut off make a way to the exit.
  void openWay(const Attempt& attempt, std::uint64_t steps);
  /// Adds to a plan what some other lemmings do in another, such as holding the crowd.
  void combine(const Plan& plan, const Plan& other);

 private:
  void findRoute(const Attempt& attempt);
  void sendScout(const Attempt& attempt, int hero, std::uint64_t steps);
  void giveSkill(const Attempt& attempt);
  void giveTwoSkills(const Attempt& attempt);
  void holdCrowd(const Attempt& attempt);
  void freeBlocker(const Attempt& attempt);
  void undermineBlocker(const Attempt& attempt);
  void equipEverybody(const Attempt& attempt);
  void changeRate(const Attempt& attempt);
  void declutter(const Attempt& attempt);
  void tweak(const Attempt& attempt);

  int chooseLemming(const Attempt& attempt);
  Cast witnessesFor(const Attempt& attempt, int lemming);
  /// Proposes the plan if it does any of the witnesses good. They are few, so this is far cheaper than a
  /// trial.
  void screen(const Attempt& attempt, const Plan& plan, const Cast& witnesses);
  /// What the plan gains for each of the witnesses.
  std::vector<double> gainsOf(const Attempt& attempt, const Plan& plan, const Cast& witnesses);
  Tick whenWorkIsDone(const Attempt& attempt, Tick notBefore);

  Problem& problem_;
  std::function<void(const Plan&)> propose_;
  Simulation game_;
  void (Ideas::*lastIdea_)(const Attempt&) = &Ideas::findRoute;
};

}  // namespace lemmus::solve

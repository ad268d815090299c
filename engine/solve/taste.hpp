#pragma once

#include <array>
#include <utility>

#include "solve/problem.hpp"

namespace lemmus::solve {

/// How one errand of the scout weighs things. No one setting suits all levels, so each errand draws its own.
struct Taste {
  /// A move at this price is not made.
  static constexpr double kForbidden = 1000;

  Taste(Problem& problem, const SkillCounts& skills);

  double priceOf(Skill skill) const { return prices[std::to_underlying(skill)]; }

  std::array<double, kSkills.size()> prices{};
  int xShift = 2;  ///< Places are this coarse.
  int yShift = 2;
  bool placesKnowSkills = false;
  double bargain = 0;       ///< How much cheaper a route must be to take a place from another.
  double density = 1;       ///< Scales the chance that an opening is considered at all.
  double haste = 0;         ///< The price of a tick.
  double greed = 1;         ///< The weight of the distance left against the price paid.
  double fuss = 1;          ///< How long unlikely openings are put off.
  double restlessness = 0;  ///< How soon a region that has been much searched is left.
  /// For each time that the hero goes where those behind it cannot follow. At 0 they are not asked.
  double strayPrice = 0;
  /// The errand is done when a follower gets to the exit, so a hero that has strayed works back toward them.
  bool paves = false;
  /// For such a hero, the weight of its distance from them, in quarters.
  int wayBack = 0;
};

}  // namespace lemmus::solve

#include "solve/taste.hpp"

#include <utility>

#include "sim/skills.hpp"

namespace lemmus::solve {

Taste::Taste(Problem& problem, const SkillCounts& skills) {
  Dice& dice = problem.dice;
  int jobs = 0;
  for (const Skill skill : kSkills) {
    double price = (0.6 + 0.8 * dice.fraction()) * (1 + 2.0 / std::max(1, skills[skill]));
    if (isSpentBy(skill)) {
      price *= dice.oneOf({1.0, 2.0, 4.0, kForbidden * 2});
    } else if (jobOf(skill)) {
      jobs += skills[skill];
    } else if (!problem.hasForAll(skill)) {
      // What not everybody can have is no way for the crowd, but it may let a worker get ahead.
      price *= dice.oneOf({1.0, 1.0, 4.0, kForbidden * 2});
    }
    prices[std::to_underlying(skill)] = price;
  }
  xShift = dice.oneOf({1, 2, 2, 3, 3, 4});
  yShift = dice.oneOf({0, 1, 2, 2, 3, 3});
  placesKnowSkills = dice.chance(jobs <= 16 ? 0.4 : 0.05);
  greed =
      dice.oneOf({0.7, 1.5, 1.5, 2.5, 2.5, 4.0}) * std::max(1 / 80.0, 4 / problem.distances.startDistance());
  bargain = dice.oneOf({0.0, 0.3, 0.7, 2.0});
  density = dice.oneOf({0.5, 0.5, 1.5, 4.0});
  if (const auto limit = problem.start.timeLimit())
    haste = dice.oneOf({0.0, 0.0, 10.0, 30.0}) / std::max(1, *limit);
  fuss = dice.oneOf({0.3, 1.0, 2.0});
  restlessness = dice.oneOf({0.0, 0.0, 2.0, 2.0, 8.0});
  if (problem.followers() <= 0) return;
  paves = dice.chance(0.25);
  wayBack = dice.oneOf({0, 1, 1, 4, 12});
  strayPrice = paves ? 0.01 : dice.oneOf({0.0, 3.0, 8.0, 8.0, 20.0, 20.0, kForbidden});
}

}  // namespace lemmus::solve

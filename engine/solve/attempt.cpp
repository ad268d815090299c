#include "solve/attempt.hpp"

#include <cmath>
#include <ranges>

namespace lemmus::solve {
namespace {

/// Scarce skills are dearer, and of two plans that do the same the shorter is better.
double priceOf(const Problem& problem, const Plan& plan) {
  const SkillCounts left = problem.skillsAfter(plan);
  double price = 0.0003 * static_cast<double>(plan.size());
  for (const Skill skill : kSkills) {
    const int had = problem.start.skills()[skill];
    price += 0.03 * (had - left[skill]) / std::max(3, had);
  }
  return price;
}

/// The first loss too many rules out a win, however small a part of the crowd it is.
double penaltyFor(int excess) { return excess <= 0 ? 0 : 1 - 1 / (1.0 + excess); }

}  // namespace

void appraise(const Problem& problem, Attempt& attempt) {
  const std::vector<Fate>& fates = attempt.trial.fates;
  const Cast actors = problem.actorsOf(attempt.plan);
  std::vector<double> worths;
  double& nearness = attempt.nearness;
  int lost = 0;
  int actorsLost = 0;
  for (const auto& [i, fate] : std::views::enumerate(fates)) {
    worths.push_back(worthOf(problem, fate));
    nearness = std::max(nearness,
                        fate.kind == Fate::Kind::Saved ? 1 : 0.9 * problem.distances.progress(fate.nearest));
    const int isLost =
        fate.wasSeen() && (fate.kind == Fate::Kind::Dead || fate.kind == Fate::Kind::Blocking) ? 1 : 0;
    lost += isLost;
    actorsLost += actors[i] ? isLost : 0;
  }

  // Those beyond the number that is wanted may be spent, and count for little.
  std::ranges::sort(worths, std::greater());
  const int wanted = std::clamp(problem.followers() + 1, 1, static_cast<int>(fates.size()));
  for (int i = 0; i < std::ssize(worths); ++i)
    attempt.score += worths[i] * (i < wanted ? 1.0 : 0.05) / wanted;
  const int spare = problem.spareAfter({});
  attempt.score -= 0.05 * penaltyFor(lost - spare) + 0.15 * penaltyFor(actorsLost - spare);
  attempt.score -= priceOf(problem, attempt.plan) + 1e-6 * attempt.trial.workEnds;

  attempt.likeness = mixed(attempt.trial.saved, lost);
  for (const double part : {nearness, attempt.latecomers.worth, worths[wanted - 1]})
    attempt.likeness = mixed(attempt.likeness, std::lround(24 * part));
}

}  // namespace lemmus::solve

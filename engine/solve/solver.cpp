#include "solve/solver.hpp"

#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "replay/playback.hpp"
#include "solve/ideas.hpp"

namespace lemmus::solve {
namespace {

/// Attempts that turn out alike compete for one niche, and share its tries, so that no one idea floods the
/// search.
struct Niche {
  std::shared_ptr<const Attempt> attempt;
  double score = 0;
  int tries = 0;
};

struct Round {
  double latecomerWeight = 0;
  double nearnessWeight = 0;
  double weariness = 0;  ///< How soon a niche that has been tried gives way to others.
  bool samples = false;
  std::vector<Niche> niches;
  std::unordered_map<std::uint64_t, std::size_t> nicheOf;
  std::unordered_set<std::uint64_t> tried;
  double bestScore = -1;
  std::uint64_t lastHeadway = 0;
};

/// The best plan of a round that is over.
struct Elder {
  Plan plan;
  double promise = 0;
};

std::uint64_t hashOf(const Plan& plan) {
  std::uint64_t hash = 0;
  for (const Command& command : plan) {
    const Assign* assign = assignmentOf(command);
    hash = mixed(mixed(hash, command.tick), assign ? assign->lemming * 8 + static_cast<int>(assign->skill)
                                                   : -std::get<SetRate>(command.order).rate);
  }
  return hash;
}

/// Improves plans by trial, always working on a promising one that has not been tried too often. When that
/// stops paying it begins again, with other luck and more patience.
class Search {
 public:
  Search(const Simulation& game, const SolveRequest& request)
      : request_(request),
        problem_(game, request.seed, [this](std::uint64_t steps) { return request_.keepGoing(steps); }),
        ideas_(problem_, [this](const Plan& plan) { consider(plan); }),
        game_(game),
        scratch_(game) {}

  Solution run() {
    for (unsigned round = 0; !isOver() && (round == 0 || !problem_.start.over()); ++round)
      playRound(15'000'000ULL << std::countr_zero(round / 2 + 1));
    return best_;
  }

 private:
  bool isOver() {
    return isFinal(best_, request_.goal, problem_.start) || (started_ && problem_.effort.exhausted());
  }

  void playRound(std::uint64_t patience) {
    Dice& dice = problem_.dice;
    round_ = {.latecomerWeight = dice.oneOf({0.2, 0.6, 1.0, 1.5}),
              .nearnessWeight = dice.oneOf({0.1, 0.3, 0.3}),
              .weariness = dice.oneOf({0.03, 0.06, 0.12}),
              .samples = dice.chance(0.7)};
    if (elders_.size() >= 3 && dice.chance(0.25)) {
      // An old plan gets another chance, and goes to the back of the queue.
      const auto elder = std::ranges::max_element(elders_, {}, &Elder::promise);
      elder->promise -= 0.15;
      consider(elder->plan);
    }
    const bool isFresh = round_.niches.empty();
    consider({});
    if (round_.niches.empty()) return;
    if (isFresh) openWays(patience * 4 / 3);

    round_.lastHeadway = problem_.effort.steps();
    for (bool hasPaid = false; !isOver() && problem_.effort.steps() < round_.lastHeadway + patience;) {
      const double before = round_.bestScore;
      const auto attempt = choose();
      problem_.effort.spend(1000 + round_.niches.size() * 4);
      if (dice.chance(0.1)) {
        ideas_.combine(attempt->plan, elders_.empty() || dice.chance(0.5)
                                          ? round_.niches[dice.below(round_.niches.size())].attempt->plan
                                          : elders_[dice.below(elders_.size())].plan);
      } else {
        ideas_.improve(*attempt, hasPaid);
      }
      hasPaid = round_.bestScore > before;
    }
    const Attempt& best = *std::ranges::max_element(round_.niches, {}, &Niche::score)->attempt;
    const double promise = best.score + 0.1 * best.nearness + best.latecomers.worth;
    if (isFresh || promise > bestPromise_ + 0.005) elders_.push_back({best.plan, promise});
    bestPromise_ = std::max(bestPromise_, promise);
  }

  /// First a way from each entrance, as if there were no crowd to look after.
  void openWays(std::uint64_t steps) {
    auto base = round_.niches.front().attempt;
    for (int tries = problem_.dice.oneOf({0, 2, 4, 6}); tries > 0 && !isOver(); --tries) {
      ideas_.openWay(*base, steps);
      const auto& best = std::ranges::max_element(round_.niches, {}, [](const Niche& niche) {
                           return std::pair(-std::ssize(niche.attempt->latecomers.cutOff), niche.score);
                         })->attempt;
      if (best->latecomers.cutOff.empty()) return;
      if (best->latecomers.cutOff.size() < base->latecomers.cutOff.size()) {
        base = best;
        tries += 3;
      }
    }
  }

  std::shared_ptr<const Attempt> choose() {
    const auto promise = [&](const Niche& niche) {
      return niche.score - round_.weariness * std::sqrt(niche.tries);
    };
    Niche& niche = *std::ranges::max_element(round_.niches, {}, promise);
    ++niche.tries;
    return niche.attempt;
  }

  void consider(Plan plan) {
    if (isOver() || skillsIn(plan) > problem_.mostSkills || !round_.tried.insert(hashOf(plan)).second) return;
    started_ = true;
    std::optional<Trial> trial = round_.samples ? runSampledTrial(problem_, game_, plan) : std::nullopt;
    if (!trial) {
      problem_.effort.copy(problem_.start, game_);
      trial = runTrial(problem_, game_, plan);
    }
    Attempt attempt{std::move(plan), *std::move(trial), sendLatecomers(problem_, game_, scratch_)};
    record(attempt);
    appraise(problem_, attempt);
    file(std::move(attempt));
  }

  void file(Attempt attempt) {
    const double score = attempt.score + round_.nearnessWeight * attempt.nearness +
                         round_.latecomerWeight * attempt.latecomers.worth;
    if (score > round_.bestScore + 0.025) {
      round_.bestScore = score;
      round_.lastHeadway = problem_.effort.steps();
    }
    const auto [entry, isNew] = round_.nicheOf.try_emplace(attempt.likeness, round_.niches.size());
    Niche& niche = isNew ? round_.niches.emplace_back() : round_.niches[entry->second];
    if (!isNew && score < niche.score - 0.0002) return;
    niche.attempt = std::make_shared<Attempt>(std::move(attempt));
    niche.score = score;
  }

  /// Keeps the attempt if it is the best so far, and after a win asks for more.
  void record(const Attempt& attempt) {
    Solution found{attempt.plan, game_.won(), game_.saved(), skillsIn(attempt.plan)};
    for (const Fate& fate : attempt.trial.fates) {
      found.nearness =
          std::max(found.nearness, static_cast<int>(100 * problem_.distances.progress(fate.nearest)));
    }
    if (found.won && (found.isBetterThan(best_, request_.goal) || request_.goal == SolveGoal::FewestSkills))
      prune(found);
    if (!found.isBetterThan(best_, request_.goal)) return;
    best_ = std::move(found);
    if (request_.onBetter) request_.onBetter(best_);
    if (!best_.won) return;
    if (request_.goal == SolveGoal::MostSaved) problem_.wanted = problem_.start.total();
    if (request_.goal == SolveGoal::FewestSkills) problem_.mostSkills = best_.skillsUsed;
  }

  /// Takes out each command that the win does not need, and with them those that are refused.
  void prune(Solution& solution) {
    const auto outcomeOf = [&](const Plan& plan) {
      const Outcome outcome = playToEnd(problem_.start, plan);
      problem_.effort.spend(static_cast<std::uint64_t>(outcome.ticks) * outcome.total / 4);
      return outcome;
    };
    Plan& plan = solution.commands;
    const std::vector<std::size_t> refused = outcomeOf(plan).refused;
    std::for_each(refused.rbegin(), refused.rend(),
                  [&](std::size_t place) { plan.erase(plan.begin() + static_cast<std::ptrdiff_t>(place)); });
    for (std::ptrdiff_t place = std::ssize(plan) - 1; place >= 0 && !problem_.effort.exhausted(); --place) {
      Plan shorter = plan;
      shorter.erase(shorter.begin() + place);
      const Outcome outcome = outcomeOf(shorter);
      if (!outcome.won || !outcome.refused.empty() ||
          (request_.goal == SolveGoal::MostSaved && outcome.saved < solution.saved))
        continue;
      plan = std::move(shorter);
      solution.saved = outcome.saved;
    }
    solution.skillsUsed = skillsIn(plan);
  }

  const SolveRequest& request_;
  Problem problem_;
  Ideas ideas_;
  Simulation game_;
  Simulation scratch_;
  Solution best_;
  bool started_ = false;
  Round round_;
  std::vector<Elder> elders_;
  double bestPromise_ = 0;
};

}  // namespace
}  // namespace lemmus::solve

namespace lemmus {

bool Solution::isBetterThan(const Solution& other, SolveGoal goal) const {
  if (won != other.won) return won;
  if (!won) return std::pair(saved, nearness) > std::pair(other.saved, other.nearness);
  if (goal == SolveGoal::FewestSkills)
    return std::pair(-skillsUsed, saved) > std::pair(-other.skillsUsed, other.saved);
  return std::pair(saved, -skillsUsed) > std::pair(other.saved, -other.skillsUsed);
}

Solution solveFrom(const Simulation& game, const SolveRequest& request) {
  return solve::Search(game, request).run();
}

bool isFinal(const Solution& solution, SolveGoal goal, const Simulation& game) {
  if (!solution.won) return false;
  return goal == SolveGoal::Win ||
         (goal == SolveGoal::MostSaved ? solution.saved == solve::mostToBeSaved(game)
                                       : solution.skillsUsed == 0);
}

}  // namespace lemmus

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
  int tries = 0;
};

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
    for (int round = 0; !isOver(); ++round) {
      niches_.clear();
      nicheOf_.clear();
      tried_.clear();
      bestScore_ = -1;
      latecomerWeight_ = problem_.dice.oneOf({0.1, 0.5, 0.5, 1.0});
      weariness_ = problem_.dice.oneOf({0.03, 0.06, 0.12});
      consider({});
      if (niches_.empty() || problem_.start.over()) break;
      const std::uint64_t patience = 15'000'000ULL << std::countr_zero(static_cast<unsigned>(round / 2 + 1));
      const auto blank = niches_.front().attempt;
      for (int i = problem_.dice.below(4); i > 0 && !isOver(); --i) ideas_.findRoute(*blank, patience / 3);
      while (!isOver() && problem_.effort.steps() < lastHeadway_ + patience) {
        const auto attempt = choose();
        problem_.effort.spend(1000 + niches_.size() * 4);
        ideas_.improve(*attempt);
      }
    }
    return best_;
  }

 private:
  bool isOver() {
    return isFinal(best_, request_.goal, problem_.start) || (started_ && problem_.effort.exhausted());
  }

  std::shared_ptr<const Attempt> choose() {
    const auto promise = [&](const Niche& niche) {
      return niche.attempt->score - weariness_ * std::sqrt(niche.tries);
    };
    Niche& niche = *std::ranges::max_element(niches_, {}, promise);
    ++niche.tries;
    return niche.attempt;
  }

  void consider(Plan plan) {
    std::uint64_t hash = 0;
    for (const Command& command : plan) {
      const Assign* assign = assignmentOf(command);
      hash = mixed(mixed(hash, command.tick), assign ? assign->lemming * 8 + static_cast<int>(assign->skill)
                                                     : -std::get<SetRate>(command.order).rate);
    }
    if (isOver() || skillsIn(plan) > problem_.mostSkills || !tried_.insert(hash).second) return;
    started_ = true;

    problem_.effort.copy(problem_.start, game_);
    Attempt attempt{.trial = runTrial(problem_, game_, plan)};
    attempt.plan = std::move(plan);
    record(attempt);
    const double latecomer = latecomersWorth(problem_, game_, scratch_);
    file(std::move(attempt), latecomer);
  }

  void file(Attempt attempt, double latecomer) {
    std::vector<double> worths;
    double nearness = 0;
    int alive = 0;
    for (const Fate& fate : attempt.trial.fates) {
      worths.push_back(worthOf(problem_, fate));
      nearness = std::max(
          nearness, fate.kind == Fate::Kind::Saved ? 1 : 0.9 * problem_.distances.progress(fate.nearest));
      alive += fate.kind == Fate::Kind::Dead || fate.kind == Fate::Kind::Blocking ? 0 : 1;
    }
    // Those beyond the number that is wanted may be spent, and count for little.
    std::ranges::sort(worths, std::greater());
    const int wanted = std::max(1, problem_.wanted - problem_.start.saved());
    for (int i = 0; i < std::ssize(worths); ++i)
      attempt.score += worths[i] * (i < wanted ? 1.0 : 0.05) / wanted;
    attempt.score += 0.3 * nearness + latecomerWeight_ * latecomer;
    const SkillCounts left = problem_.skillsAfter(attempt.plan);
    for (const Skill skill : kSkills) {
      const int had = problem_.start.skills()[skill];
      attempt.score -= 0.03 * (had - left[skill]) / std::max(3, had);
    }
    attempt.score -= 1e-6 * attempt.trial.workEnds;

    if (attempt.score > bestScore_ + 0.005) {
      bestScore_ = attempt.score;
      lastHeadway_ = problem_.effort.steps();
    }
    std::uint64_t key = mixed(attempt.trial.saved, alive);
    for (const double part : {nearness, latecomer, worths[std::min<std::size_t>(wanted, worths.size()) - 1]})
      key = mixed(key, std::lround(24 * part));
    const auto [entry, isNew] = nicheOf_.try_emplace(key, niches_.size());
    if (isNew) niches_.emplace_back();
    Niche& niche = niches_[entry->second];
    if (isNew || attempt.score > niche.attempt->score - 0.004)
      niche.attempt = std::make_shared<Attempt>(std::move(attempt));
  }

  /// Keeps the attempt if it is the best so far, and after a win asks for more.
  void record(const Attempt& attempt) {
    Solution found{attempt.plan, game_.won(), attempt.trial.saved, skillsIn(attempt.plan)};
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

  // Of the present round.
  std::vector<Niche> niches_;
  std::unordered_map<std::uint64_t, std::size_t> nicheOf_;
  std::unordered_set<std::uint64_t> tried_;
  double bestScore_ = 0;
  std::uint64_t lastHeadway_ = 0;
  double latecomerWeight_ = 0;
  double weariness_ = 0;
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
  const int alive =
      static_cast<int>(game.lemmings().size()) + (game.isReleasing() ? game.total() - game.released() : 0);
  return goal == SolveGoal::Win ||
         (goal == SolveGoal::MostSaved ? solution.saved == game.saved() + alive : solution.skillsUsed == 0);
}

}  // namespace lemmus

#include "solve/problem.hpp"

#include "replay/playback.hpp"
#include "sim/skills.hpp"

namespace lemmus::solve {
namespace {

/// The DOS rules compare rounded percentages, so in a large level a few less than `needed` can win.
int fewestThatWin(const Simulation& game) {
  int saved = std::clamp(game.needed(), 0, game.total());
  while (game.rules() != Rules::Ds && saved > 0 && game.percentOf(saved - 1) >= game.percentOf(game.needed()))
    --saved;
  return saved;
}

}  // namespace

int mostToBeSaved(const Simulation& game) {
  const int toCome = game.isReleasing() ? game.total() - game.released() : 0;
  return game.saved() + static_cast<int>(game.lemmings().size()) + toCome;
}

Problem::Problem(Simulation from, std::uint64_t seed, Effort::KeepGoing keepGoing)
    : start(std::move(from)),
      distances(start),
      wanted(fewestThatWin(start)),
      mostSkills(kMaxCommands),
      effort(std::move(keepGoing)),
      dice(seed) {}

Cast Problem::actorsOf(const Plan& plan) const {
  Cast actors;
  for (const Lemming& l : start.lemmings()) actors[l.index] = !isHarmless(l);
  for (const Command& command : plan) {
    if (const Assign* assign = assignmentOf(command)) actors.set(assign->lemming);
  }
  return actors;
}

SkillCounts Problem::skillsAfter(const Plan& plan) const {
  SkillCounts left = start.skills();
  for (const Command& command : plan) {
    if (const Assign* assign = assignmentOf(command)) spend(left, assign->skill);
  }
  return left;
}

int Problem::spareAfter(const Plan& plan) const {
  Cast spent;
  for (const Command& command : plan) {
    if (const Assign* assign = assignmentOf(command); assign && isSpentBy(assign->skill))
      spent.set(assign->lemming);
  }
  return mostToBeSaved(start) - static_cast<int>(spent.count()) - wanted;
}

Plan Problem::blastAt(Tick tick, int lemming, const SkillCounts& skills) {
  const Tick lit = tick - (start.rules() == Rules::Ds ? 85 : 79);
  const Assign bomb{lemming, Skill::Bomber};
  const bool canWait = skills[Skill::Blocker] > 0;
  if (lit >= start.tick() && (!canWait || dice.chance(0.6))) return {{lit, bomb}};
  return canWait ? Plan{{tick, Assign{lemming, Skill::Blocker}}, {tick, bomb}} : Plan{};
}

void Problem::stage(Simulation& game, const Plan& plan, const Cast& cast, Tick tick) {
  effort.copy(start, game);
  game.isolate(cast);
  play(game, plan, tick);
}

void Problem::play(Simulation& game, const Plan& plan, Tick tick) {
  const Tick from = game.tick();
  playUntil(game, plan, tick);
  effort.spendOnTicks(game, game.tick() - from);
}

}  // namespace lemmus::solve

#include "solve/trial.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "replay/playback.hpp"
#include "sim/skills.hpp"

namespace lemmus::solve {
namespace {

/// No longer than an exit takes, so that everybody who is saved is seen leaving.
constexpr Tick kGlance = 8;
/// After this long without work or headway, the rest of the game is not watched.
constexpr Tick kLull = 250;

Fate::Kind kindOf(const Lemming& l) {
  if (l.action == Action::Exit) return Fate::Kind::Saved;
  return l.action == Action::Block ? Fate::Kind::Blocking : Fate::Kind::Stranded;
}

/// Returns whether the lemming has come nearer to an exit.
bool note(const DistanceMap& distances, const Lemming& l, Tick tick, Fate& fate) {
  if (fate.kind == Fate::Kind::Unseen) fate.firstSeen = tick;
  fate.kind = kindOf(l);
  fate.lastSeen = tick;
  // A faller passes places that it cannot stay in.
  if (!isGroundAction(l.action) && l.action != Action::Exit && tick != fate.firstSeen) return false;
  const int distance = distances.at(l);
  return distance < std::exchange(fate.nearest, std::min(distance, fate.nearest));
}

double worthOfLatecomer(Problem& problem, const Simulation& game, Simulation& scratch,
                        const Lemming& newcomer, bool keepBlockers) {
  problem.effort.copy(game, scratch);
  scratch.rehearse(newcomer, keepBlockers);
  Fate fate;
  for (Tick lively = scratch.tick(); !scratch.over() && scratch.tick() < lively + 3 * kLull;) {
    const Lemming* l = scratch.find(kMaxLemmings);
    if (!l) break;
    if (note(problem.distances, *l, scratch.tick(), fate)) lively = scratch.tick();
    problem.play(scratch, {}, scratch.tick() + kGlance);
  }
  return fate.kind == Fate::Kind::Saved ? 1 : 0.75 * problem.distances.progress(fate.nearest);
}

}  // namespace

Trial runTrial(Problem& problem, Simulation& game, const Plan& plan) {
  Trial trial{.fates = std::vector<Fate>(game.total())};
  const Tick end = lastTick(game, plan);
  const Tick lastCommand = plan.empty() ? 0 : plan.back().tick;
  for (Tick lively = game.tick();
       !game.over() && game.tick() < end && game.tick() < std::max(lively, lastCommand) + kLull;) {
    for (const Lemming& l : game.lemmings()) {
      if (note(problem.distances, l, game.tick(), trial.fates[l.index])) lively = game.tick();
      if (!isHarmless(l) && (l.action != Action::Block || l.fuse != 0)) lively = trial.workEnds = game.tick();
    }
    if (game.isReleasing()) lively = game.tick();
    problem.play(game, plan, game.tick() + kGlance);
  }

  const Tick watchedUntil = game.tick() - kGlance;
  problem.effort.spendOnTicks(game, game.over() ? 0 : kLull);
  game.runUntil(end);
  trial.saved = game.saved();
  int savedUnseen = trial.saved - problem.start.saved() -
                    static_cast<int>(std::ranges::count(trial.fates, Fate::Kind::Saved, &Fate::kind));
  for (int i = 0; i < std::ssize(trial.fates); ++i) {
    Fate& fate = trial.fates[i];
    if (fate.kind == Fate::Kind::Unseen && i < game.released()) fate.kind = Fate::Kind::Dead;
    if (fate.kind == Fate::Kind::Unseen || fate.kind == Fate::Kind::Saved || game.find(i)) continue;
    fate.kind = fate.lastSeen >= watchedUntil && savedUnseen-- > 0 ? Fate::Kind::Saved : Fate::Kind::Dead;
  }
  return trial;
}

std::optional<Trial> runSampledTrial(Problem& problem, Simulation& game, const Plan& plan) {
  const int total = problem.start.total();
  const std::span<const Lemming> newcomers = problem.start.newcomers();
  if (total <= 24 || problem.start.released() > 0 || newcomers.empty()) return std::nullopt;

  // The first few, those on an actor's heels, and some of the rest, at a stride that visits every entrance.
  const int pattern = static_cast<int>(newcomers.size());
  const bool oneEntrance = std::ranges::count(newcomers, newcomers.front()) == pattern;
  int stride = std::max(7, total / 20);
  while (std::gcd(stride, pattern) > 1) ++stride;
  const Cast actors = problem.actorsOf(plan);
  Cast sample = actors | actors << 1 | actors << (oneEntrance ? 1 : pattern);
  for (int i = 0; i < total; ++i)
    sample[i] = sample[i] || i < 2 + pattern || i % stride == 0 || i == total - 1;
  problem.stage(game, plan, sample, 0);
  Trial trial = runTrial(problem, game, plan);

  const auto standsFor = [&](int other, int i) {
    return sample[other] && !actors[other] && newcomers[other % pattern] == newcomers[i % pattern];
  };
  for (int i = 0; i < total; ++i) {
    if (sample[i]) continue;
    int like = i;
    while (like < total - 1 && !standsFor(like, i)) ++like;
    while (like > 0 && !standsFor(like, i)) --like;
    trial.fates[i] = trial.fates[like];
    trial.fates[i].guessed = true;
    trial.saved += trial.fates[i].kind == Fate::Kind::Saved ? 1 : 0;
  }
  if (trial.saved >= problem.wanted * 2 / 3) return std::nullopt;
  return trial;
}

double worthOf(const Problem& problem, const Fate& fate) {
  const double progress = problem.distances.progress(fate.nearest);
  switch (fate.kind) {
    case Fate::Kind::Saved: return 1;
    case Fate::Kind::Stranded: return 0.45 + 0.3 * progress;
    case Fate::Kind::Blocking: return 0.25;
    case Fate::Kind::Dead: return 0.25 * progress;
    case Fate::Kind::Unseen: return 0.4;
  }
  return 0;
}

Latecomers sendLatecomers(Problem& problem, const Simulation& game, Simulation& scratch) {
  const bool blocked = std::ranges::any_of(game.lemmings(), &Lemming::hasField);
  const std::span<const Lemming> newcomers = game.newcomers();
  Latecomers result;
  int entrances = 0;
  for (const auto& [place, newcomer] : std::views::enumerate(newcomers)) {
    if (std::ranges::contains(newcomers.first(place), newcomer)) continue;
    // The blockers may be part of the route, or may yet be removed; and everybody may yet be equipped.
    Lemming equipped = newcomer;
    equipped.climber = problem.hasForAll(Skill::Climber);
    equipped.floater = problem.hasForAll(Skill::Floater);
    double worth = worthOfLatecomer(problem, game, scratch, newcomer, false);
    if (worth < 1 && blocked)
      worth = std::max(worth, worthOfLatecomer(problem, game, scratch, newcomer, true));
    if (worth < 1 && equipped != newcomer)
      worth = std::max(worth, 0.95 * worthOfLatecomer(problem, game, scratch, equipped, false));
    if (worth < 0.9) result.cutOff.push_back(static_cast<int>(place));
    result.worth += worth;
    ++entrances;
  }
  result.worth /= std::max(1, entrances);
  return result;
}

}  // namespace lemmus::solve

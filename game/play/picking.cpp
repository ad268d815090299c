#include "game/play/picking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "video/lemming_art.hpp"

namespace lemmus::play {
namespace {

bool isAnyOf(Action action, std::initializer_list<Action> actions) {
  return std::ranges::contains(actions, action);
}

bool isWorker(const Lemming& lemming) {
  using enum Action;
  return isAnyOf(lemming.action, {Block, Build, Shrug, Bash, Mine, Dig, OhNo});
}

bool passes(const Lemming& lemming, PickFilter filter) {
  if (filter.facing && (lemming.dx < 0) != (filter.facing == Direction::Left)) return false;
  return !filter.walkers || !isWorker(lemming);
}

/// Whether DOS tries the skill on the idler, because the worker's action rules it out.
bool passesToIdler(const Lemming& worker, Skill skill) {
  using enum Action;
  const bool tooHigh = worker.y < dosHeight(worker.action) - 5;
  switch (skill) {
    case Skill::Builder: return !tooHigh && isAnyOf(worker.action, {Block, OhNo, Build});
    case Skill::Basher: return isAnyOf(worker.action, {Block, OhNo, Bash});
    case Skill::Miner: return isAnyOf(worker.action, {Block, OhNo, Mine});
    case Skill::Digger: return worker.under != Effect::Steel && isAnyOf(worker.action, {Block, OhNo, Dig});
    default: return false;
  }
}

Pick pickAsDos(const Simulation& simulation, Point at, std::optional<Skill> skill, PickFilter filter) {
  constexpr Point kFromCrossHair{-3, 2};
  constexpr Size kTarget{13, 13};
  Pick pick;
  const Lemming* worker = nullptr;
  const Lemming* idler = nullptr;
  for (const Lemming& lemming : simulation.lemmings()) {
    if (!Rect::at(dosCorner(lemming), kTarget).contains(at + kFromCrossHair)) continue;
    ++pick.count;
    if (passes(lemming, filter)) (isWorker(lemming) ? worker : idler) = &lemming;
  }
  const bool takesIdler = !worker || (idler && skill && passesToIdler(*worker, *skill));
  if (const Lemming* chosen = takesIdler ? idler : worker) pick.lemming = chosen->index;
  return pick;
}

/// Empty for a lemming that is beyond help.
Rect dsTargetOf(const Lemming& lemming) {
  const auto box = [&](int back, int front, int top, int bottom) {
    const Rect forward = lemming.dx < 0 ? Rect::spanning(-front, top, -back, bottom)
                                        : Rect::spanning(back, top, front, bottom);
    return forward.moved(lemming.position());
  };
  switch (lemming.action) {
    case Action::Walk:
    case Action::Build:
    case Action::Shrug: return box(0, 1, -7, 0);
    case Action::Block: return box(-2, 3, -8, 0);
    case Action::Bash: return box(-2, 2, -7, 0);
    case Action::Mine: return box(0, 2, -7, 0);
    case Action::Dig: return box(-3, 3, -4, 0);
    case Action::Climb: return box(-4, 0, -7, -1);
    case Action::Hoist: return box(-3, 1, -11, -3);
    case Action::Fall: return box(0, 1, -6, 0);
    case Action::Float: return lemming.n < 4 ? box(0, 1, -9, 0) : box(-1, 2, -9, 1);
    default: return {};
  }
}

Pick pickAsDs(const Simulation& simulation, Point at, std::optional<Skill> skill, PickFilter filter,
              int margin) {
  // A target two pixels wide is hard to hit with a mouse or a finger, so a near miss is second best.
  constexpr int kNearMiss = 3;
  Pick pick;
  int bestRank = 0;
  for (const Lemming& lemming : simulation.lemmings()) {
    const Rect target = dsTargetOf(lemming);
    if (target.empty() || !target.grown(margin + kNearMiss).contains(at)) continue;
    ++pick.count;
    if (!passes(lemming, filter)) continue;
    const bool takesSkill = !skill || simulation.accepts({lemming.index, *skill});
    const int rank = 1 + (takesSkill ? 2 : 0) + (target.grown(margin).contains(at) ? 1 : 0);
    if (rank > bestRank) {
      bestRank = rank;
      pick.lemming = lemming.index;
    }
  }
  return pick;
}

}  // namespace

Pick pickLemming(const Simulation& simulation, Point at, std::optional<Skill> skill, PickFilter filter,
                 int margin) {
  return simulation.rules() == Rules::Ds ? pickAsDs(simulation, at, skill, filter, margin)
                                         : pickAsDos(simulation, at, skill, filter);
}

std::optional<int> neighbourOf(const Simulation& simulation, std::optional<int> from, int step, Point near,
                               PickFilter filter) {
  const Lemming* start = from ? simulation.find(*from) : nullptr;
  const auto order = [&](const Lemming& lemming) {
    if (!start)
      return std::tuple(false, std::abs(lemming.x - near.x) + std::abs(lemming.y - near.y), +lemming.index);
    const std::pair ahead{step * (lemming.x - start->x), step * (lemming.index - start->index)};
    return std::tuple(ahead <= std::pair{0, 0}, ahead.first, ahead.second);
  };
  const Lemming* best = nullptr;
  for (const Lemming& lemming : simulation.lemmings()) {
    if (passes(lemming, filter) && (!best || order(lemming) < order(*best))) best = &lemming;
  }
  return best ? std::optional<int>(best->index) : std::nullopt;
}

Point middleOf(const Simulation& simulation, const Lemming& lemming) {
  if (simulation.rules() != Rules::Ds) return lemming.position() - Point{0, 5};
  const Rect target = dsTargetOf(lemming);
  return target.empty() ? lemming.position() - Point{0, 4} : target.centre();
}

std::string_view roleOf(const Lemming& lemming) {
  constexpr std::array<std::string_view, kActionCount> kRoles{
      "walker", "jumper",  "digger",   "climber", "drowner", "climber", "builder",  "basher", "miner",
      "faller", "floater", "splatter", "leaver",  "fryer",   "blocker", "shrugger", "bomber", "bomber"};
  if (lemming.climber) return lemming.floater ? "athlete" : "climber";
  return lemming.floater ? "floater" : kRoles[std::to_underlying(lemming.action)];
}

std::string describe(const Lemming& lemming) {
  std::string text = fmt::format("#{} {} {} at {}, {}; step {}", lemming.index, nameOf(lemming.action),
                                 lemming.dx < 0 ? "←" : "→", lemming.x, lemming.y, lemming.n);
  if (lemming.action == Action::Build) text += fmt::format("; {} bricks", lemming.bricks);
  if (lemming.action == Action::Fall) text += fmt::format("; fallen {}", lemming.drop);
  if (lemming.fuse > 0) text += fmt::format("; fuse {}", lemming.fuse);
  if (lemming.climber) text += "; climbs";
  if (lemming.floater) text += "; floats";
  return text;
}

}  // namespace lemmus::play

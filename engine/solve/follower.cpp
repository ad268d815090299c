#include "solve/follower.hpp"

namespace lemmus::solve {
namespace {

constexpr Tick kStride = 3;
constexpr Tick kLongestWalk = 2500;
constexpr int kMostBends = 8;

bool isAlongside(const Lemming& l, const Lemming& other) {
  return l.dx == other.dx && std::abs(l.x - other.x) <= kStride && std::abs(l.y - other.y) <= kStride;
}

}  // namespace

Lemming followerLike(const Problem& problem, const Lemming& hero) {
  return {.x = hero.x,
          .y = hero.y,
          .dx = hero.dx,
          .drop = hero.drop,
          .action = hero.action == Action::Fall ? Action::Fall : Action::Walk,
          .climber = hero.climber && problem.hasForAll(Skill::Climber),
          .floater = hero.floater && problem.hasForAll(Skill::Floater)};
}

Following sendFollower(Problem& problem, const Simulation& game, Simulation& scratch, Lemming from,
                       const Lemming& hero) {
  const Lemming equipped = followerLike(problem, hero);
  from.climber = equipped.climber;
  from.floater = equipped.floater;
  problem.effort.copy(game, scratch);
  scratch.rehearse(from, true);

  Following result;
  Lemming lapBegan = from;
  int bends = 0;
  for (int dx = from.dx; const Lemming* l = scratch.find(kMaxLemmings);
       scratch.runUntil(scratch.tick() + kStride)) {
    problem.effort.spend(4 * kStride);
    if (l->action == Action::Exit) return {Following::End::Saved};
    if (isAlongside(*l, hero) && l->action != Action::Fall && l->action != Action::Splat)
      return {Following::End::CaughtUp};
    // Where it splats, a step built under it would help.
    if ((l->action == Action::Walk || l->action == Action::Splat) &&
        problem.distances.at(*l) < result.distance) {
      result.distance = problem.distances.at(*l);
      result.front = l->position();
    }
    if (std::exchange(dx, l->dx) != l->dx) {
      if (isAlongside(*l, lapBegan)) break;
      if (++bends % 2 == 1) lapBegan = *l;
    }
    if (scratch.over() || bends > kMostBends || scratch.tick() > kLongestWalk) break;
  }
  return result;
}

}  // namespace lemmus::solve

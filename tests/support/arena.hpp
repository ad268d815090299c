#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

#include "sim/simulation.hpp"

namespace lemmus::test {

/// A level of plain blocks for trying the rules. It begins with one lemming, plenty of each skill, and no
/// terrain.
class Arena {
 public:
  explicit Arena(Rules rules);

  Level level;

  Arena& block(Rect box);
  Arena& hole(Rect box);
  Arena& steel(Rect box);
  Arena& oneWay(Rect box, Direction permits);
  /// Lemmings appear exactly here.
  Arena& entrance(Point at);
  // In DOS, a zone's edges must be multiples of 4.
  Arena& exit(Rect zone);
  Arena& water(Rect zone);
  Arena& fire(Rect zone);
  Arena& trap(Rect zone, int busyTicks);

 private:
  Object& place(ObjectKind kind, Effect effect, Rect zone, int frames = 1);
};

/// A floor whose top row is y = 100, from x = 100 to 499, with an entrance above x = 120.
Arena flatArena(Rules rules);

/// Pens, ledges and every kind of object, with a crowd, all placed by the seed.
Level rubbleLevel(Rules rules, std::uint32_t seed);
/// Commands from a player who clicks at random; most are accepted.
std::vector<Command> randomCommands(const Level& level, std::uint32_t seed, int count);

/// Steps until lemming 0 is on the field and the condition holds for it, and returns it. Throws if that never
/// happens.
template <typename Condition>
const Lemming& stepUntil(Simulation& game, Condition holds) {
  for (; !game.over(); game.step()) {
    if (const Lemming* l = game.find(0); l && holds(*l)) return *l;
  }
  throw std::runtime_error("the game ended first");
}

inline const Lemming& stepUntil(Simulation& game, Action action) {
  return stepUntil(game, [action](const Lemming& l) { return l.action == action; });
}

inline const Lemming& walkTo(Simulation& game, int x) {
  return stepUntil(game, [x](const Lemming& l) { return l.action == Action::Walk && l.x == x; });
}

}  // namespace lemmus::test

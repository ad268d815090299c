#pragma once

#include <algorithm>

#include "level/level.hpp"
#include "sim/mask.hpp"
#include "sim/update.hpp"

namespace lemmus::dos {

inline constexpr int kFuse = 79;
/// Lemmings turn beyond this column. The terrain ends before it, so the right edge is really a cliff.
inline constexpr int kLastColumn = 1647;
inline constexpr int kLastRow = 163;
/// Empty rows between the terrain's columns: more than any step looks past the top or the bottom.
inline constexpr int kColumnGap = 32;
inline constexpr int kColumnRows = kDosLevelSize.height + kColumnGap;

struct Trap {
  int object = 0;
  Tick frames = 0;
};

/// What never changes in a DOS level.
struct Fixtures {
  /// What a fall has counted before it begins.
  int firstDrop = 0;
  std::array<Trap, 16> traps;  ///< By slot.
};

/// Whether a step is followed by the trigger check.
enum class Check : bool { No, Yes };

inline bool opposes(Effect cell, const Lemming& l) {
  return (cell == Effect::OneWayLeft && l.dx != -1) || (cell == Effect::OneWayRight && l.dx != 1);
}

inline bool isInside(int x) { return x >= 0 && x <= kLastColumn; }

/// What a lemming's step can see and do under the DOS rules.
class World : public Update {
 public:
  World(const Fixtures& level, State& changing, Events* events) : Update(changing, events), fixtures(level) {}

  const Fixtures& fixtures;

  /// 32 pixels of the lemming's column, from `above` pixels over its position down. A lemming that is above
  /// the world sees what it would see at the top row.
  std::uint32_t columnOf(const Lemming& l, int above) const {
    int y = l.y;
    if (static_cast<unsigned>(y) > kLastRow + 8) [[unlikely]] {
      y = y < 0 ? 0 : kLastRow + 8;
    }
    return state.solid.downFrom(l.x, y - above);
  }
  bool solid(int x, int y) const { return state.solid.at({x, y}); }
  Effect effectAt(int x, int y) const { return state.triggers.at(x, y); }

  /// Moves the lemming down to the ground, but no more than `most`. True if it moved all that way.
  bool sink(Lemming& l, int most) const {
    const int distance = gapDown(columnOf(l, 0), 0, most);
    l.y += distance;
    return distance == most;
  }

  /// Removes a lemming that has left by the bottom. Only some steps ask.
  Check unlessLost(Lemming& l) {
    if (l.y <= kLastRow) return Check::Yes;
    loseAtEdge(l);
    return Check::No;
  }

  void start(Lemming& l, Action action) const {
    l.action = action;
    l.n = 0;
    if (action == Action::Fall) l.drop = fixtures.firstDrop;
  }
  void start(Lemming& l, Action action, EventKind cue) const {
    start(l, action);
    report(cue, l);
  }
  void turnAndWalk(Lemming& l) const {
    turn(l);
    start(l, Action::Walk);
  }

  void obeyCeiling(Lemming& l) const {
    const int height = dosHeight(l.action);
    if (l.y >= height - 5) [[likely]] {
      return;
    }
    l.y = height - 7;
    turn(l);
    if (l.action == Action::Jump) start(l, Action::Walk);
  }

  void liftField(Lemming& l) {
    if (l.hasField) state.triggers.liftField(l);
    l.hasField = false;
  }

  // For Coasting.
  bool isIdle(const Lemming& l) const {
    return l.action == Action::Block ? l.fuse == 0 && (columnOf(l, 0) & 1) != 0 : isHarmless(l);
  }
  static void keepBlocking(Lemming& l, Tick ticks) { l.n += ticks; }

  /// Empties the mask's pixels, whatever steel is there. Facing left mirrors it about `at`.
  void carve(const Mask& mask, Point at, int dx) {
    for (int forward = mask.first(); forward <= mask.last(); ++forward) {
      const int x = dx > 0 ? at.x + forward : at.x - forward;
      const int top = at.y + Mask::kTop;
      state.solid.clear(x, top, mask.column(forward) & state.solid.insideFrom(x, top));
    }
  }
};

}  // namespace lemmus::dos

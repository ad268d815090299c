#pragma once

#include "sim/ds/terrain.hpp"
#include "sim/update.hpp"

namespace lemmus::ds {

inline constexpr int kFuse = 85;

/// A lemming in one of these actions is past help, and its fuse stands still.
constexpr bool isFinal(Action action) {
  return action == Action::OhNo || action == Action::Explode || action == Action::Splat ||
         action == Action::Drown || action == Action::Burn || action == Action::Exit;
}

inline void start(Lemming& l, Action action, int frame = 0) {
  l.action = action;
  l.n = frame;
}

inline void startFalling(Lemming& l, int drop) {
  start(l, Action::Fall);
  l.drop = drop;
}

inline void turnAndWalk(Lemming& l) {
  turn(l);
  start(l, Action::Walk);
}

/// What a lemming's step can see and do under the `ds` rules.
///
/// Its terrain tests wrap: past a column's end lies the next column, as in the original's memory. Real levels
/// depend on that.
class World : public Update {
 public:
  World(const Fixtures& level, State& changing, Events* events)
      : Update(changing, events), fixtures(level), lastRow(level.size.height - 1) {}

  const Fixtures& fixtures;
  /// The row that kills.
  const int lastRow;

  bool solid(int x, int y) const { return (state.solid.downFrom(x, y) & 1) != 0; }
  bool supports(const Lemming& l) const { return solid(l.x, l.y + 1); }

  void begin(Lemming& l, Action action, EventKind cue) const {
    start(l, action);
    report(cue, l);
  }

  void startExploding(Lemming& l) const {
    begin(l, Action::Explode, EventKind::Explode);
    liftField(l);
  }
  void liftField(Lemming& l) const {
    if (std::exchange(l.hasField, false)) state.fields.follow(l);
  }

  // For Coasting. A blocker that has had a turn where it stands has nothing to fear from water or fire.
  bool isIdle(const Lemming& l) const {
    return l.action == Action::Block ? l.fuse == 0 && supports(l) : isHarmless(l);
  }
  static void keepBlocking(Lemming& l, Tick ticks) { l.n = (l.n + ticks) & 15; }

  // Each of these three removes the lemming and returns true, or does neither.
  bool lostOffSide(Lemming& l, int column) {
    return lostIf(l, static_cast<unsigned>(column) >= static_cast<unsigned>(fixtures.size.width));
  }
  bool lostOffRows(Lemming& l) {
    return lostIf(l, static_cast<unsigned>(l.y) >= static_cast<unsigned>(lastRow));
  }
  bool lostIf(Lemming& l, bool outside) {
    if (outside) [[unlikely]] {
      loseAtEdge(l);
    }
    return outside;
  }

  // The zones. Each test returns true if the zone took the lemming.
  bool testExits(Lemming& l) const;
  bool testTraps(Lemming& l, bool Trap::* catches);
  bool testHazards(Lemming& l) const;
  void testWaterAndHazards(Lemming& l) const;
};

}  // namespace lemmus::ds

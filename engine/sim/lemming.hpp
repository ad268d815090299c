#pragma once

#include <cstdint>

#include "level/graphics.hpp"

namespace lemmus {

/// A lemming under either family of rules. In DOS, (x, y) is the pixel under its feet; under `ds`, the
/// pixel that its feet are in.
struct Lemming {
  int x = 0;
  int y = 0;
  int dx = 1;  ///< 1 or -1; in DOS, 0 after a splat.
  int n = 0;   ///< The steps made in this action. Under `ds`, all but a walker's are its frame number.
  int drop = 0;
  std::int16_t index = 0;  ///< From 0, in order of release.
  Action action = Action::Fall;
  std::uint8_t fuse = 0;  ///< Updates until its bomb goes off; 0 for none.
  std::uint8_t bricks = 0;
  bool climber = false;
  bool floater = false;
  bool hasField = false;  ///< It owns a blocker's field.
  bool removed = false;   ///< Only within an update: `Simulation::lemmings` never shows one.

  // DOS only: the cells that its last trigger check saw, which decide what skills it takes.
  Effect under = Effect::None;
  Effect ahead = Effect::None;

  // `ds` only: the nuke lit its fuse.
  bool quiet = false;

  bool operator==(const Lemming&) const = default;
  Point position() const { return {x, y}; }
};

/// In DOS, the distance from the top of an action's picture down to the lemming's y.
constexpr int dosHeight(Action action) {
  switch (action) {
    case Action::Climb:
    case Action::Hoist:
    case Action::Dig: return 12;
    case Action::Build:
    case Action::Mine:
    case Action::Exit: return 13;
    case Action::Burn: return 14;
    case Action::Float: return 16;
    case Action::Explode: return 25;
    default: return 10;
  }
}

}  // namespace lemmus

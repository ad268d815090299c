#pragma once

#include <vector>

#include "base/geometry.hpp"
#include "level/vocabulary.hpp"

namespace lemmus {

enum class EventKind : std::uint8_t {
  LetsGo,
  EntrancesOpen,
  MusicStarts,
  NukeStarted,
  Assigned,
  RefusedAtSteel,
  StoppedBySteel,
  BrickWarning,
  OhNo,  ///< Under `ds`, not for a lemming that the nuke lit.
  Explode,
  Crater,  ///< Particles fly from here.
  Splat,
  Drown,
  Burn,
  Exit,
  Trapped,
  LeftLevel,
  Saved,  ///< A lemming was removed, and counts.
  Died,   ///< A lemming was removed, and does not.
};

/// Something that happened in the simulation. Sounds and particles are made from these, outside it.
struct Event {
  EventKind kind = EventKind::LetsGo;
  Tick tick = 0;
  int lemming = -1;
  Point at;
  int object = -1;  ///< Of `Trapped`: the trap's place in `Level::objects`.

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace lemmus

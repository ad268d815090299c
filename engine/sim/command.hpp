#pragma once

#include <variant>

#include "level/vocabulary.hpp"

namespace lemmus {

struct Assign {
  int lemming = 0;  ///< Counted from 0 in order of release.
  Skill skill = Skill::Climber;

  bool operator==(const Assign&) const = default;
};

struct SetRate {
  int rate = 0;

  bool operator==(const SetRate&) const = default;
};

struct Nuke {
  bool operator==(const Nuke&) const = default;
};

/// All that a player can do to a level.
using Order = std::variant<Assign, SetRate, Nuke>;

/// An order that is given after `tick` updates.
struct Command {
  Tick tick = 0;
  Order order;
  /// Ties it to its comments in `Replay::remarks`, wherever it is moved. 0 for none.
  int remark = 0;

  bool operator==(const Command& other) const { return tick == other.tick && order == other.order; }
};

}  // namespace lemmus

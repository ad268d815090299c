#pragma once

#include <optional>
#include <vector>

#include "game/play/attempt.hpp"

namespace lemmus::play {

/// What one lemming does, from its release to its end.
struct Life {
  struct Stage {
    Tick from = 0;
    Action action = Action::Fall;
  };

  std::vector<Stage> stages;
  /// Absent while it is on the field.
  std::optional<Tick> end;
  bool saved = false;
};

/// The lives of all lemmings under an attempt's commands, worked out a part at a time so that no frame
/// stalls.
class Lives {
 public:
  /// Starts again if the commands have changed, and goes on for about this many lemmings' updates.
  void study(const Attempt& attempt, int budget);

  const std::vector<Life>& all() const { return lives_; }
  /// The lives are known up to this tick.
  Tick reached() const { return game_ ? game_->tick() : 0; }

 private:
  void note(const Events& events);

  std::vector<Life> lives_;
  std::optional<Simulation> game_;
  int revision_ = -1;
};

}  // namespace lemmus::play

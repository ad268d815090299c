#pragma once

#include <span>
#include <vector>

#include "replay/playback.hpp"

namespace lemmus {

/// A list of commands, and a position in the game that they make, which can move both ways.
///
/// Whatever is done to it, `now()` equals a fresh run of `commands()` up to that tick, with the commands of
/// that tick given.
class Timeline {
 public:
  /// Snapshots thin out to stay within `memoryCap` bytes.
  explicit Timeline(Simulation start, std::vector<Command> commands = {}, std::size_t memoryCap = 24 << 20);

  const Simulation& start() const { return snapshots_.front(); }
  const Simulation& now() const { return now_; }
  const std::vector<Command>& commands() const { return commands_; }

  /// Runs one update, then gives the commands of the new tick.
  void step(Events* events = nullptr);
  /// Goes silently to `tick`, or to the end of the game if that comes first.
  void seek(Tick tick);

  /// Gives an order now and records it, keeping later commands. A refused order is not recorded.
  bool give(const Order& order, Events* events = nullptr);
  /// Forgets the commands stamped `tick` or later.
  void cutFrom(Tick tick);
  /// Replaces the commands, which are in order of their ticks, and stays at the same tick if the game lasts.
  void setCommands(std::vector<Command> commands);

  /// How the commands turn out. It is worked out again only after they have changed.
  const Outcome& outcome();
  std::size_t snapshotBytes() const;

 private:
  void forgetAfter(Tick tick);
  void keepSnapshot();
  void restore(Tick tick);

  std::vector<Command> commands_;
  /// Snapshot i is the game at tick i * spacing_, before that tick's commands.
  std::vector<Simulation> snapshots_;
  Tick spacing_;
  std::size_t memoryCap_;
  Simulation now_;
  std::optional<Outcome> outcome_;
};

}  // namespace lemmus

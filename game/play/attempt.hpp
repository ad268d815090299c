#pragma once

#include <deque>
#include <vector>

#include "replay/replay.hpp"
#include "replay/timeline.hpp"

namespace lemmus::play {

/// A moment of a game, as the commands that lead to it.
struct SavedState {
  Tick tick = 0;
  std::vector<Command> commands;
  bool ownPlay = true;
  bool hinted = false;

  bool operator==(const SavedState&) const = default;
};

/// The player's go at a level: its commands, the present moment, and what may change them.
///
/// `now()` always equals a fresh run of `commands()`. Every change to those can be undone.
class Attempt {
 public:
  explicit Attempt(Simulation start);
  /// Starts by watching a replay.
  Attempt(Simulation start, Replay replay);

  const Timeline& timeline() const { return timeline_; }
  const Simulation& start() const { return timeline_.start(); }
  const Simulation& now() const { return timeline_.now(); }
  const std::vector<Command>& commands() const { return timeline_.commands(); }
  /// Those up to the present tick, and those after it.
  std::span<const Command> given() const;
  std::span<const Command> toCome() const;
  const Outcome& outcome() { return timeline_.outcome(); }
  /// These commands, among the comments of the replay that was loaded.
  Replay replayOf(std::span<const Command> commands) const;

  /// The commands are a loaded or edited route, which rewinding leaves whole.
  bool guarded() const { return guarded_; }
  /// False while all commands are those of a loaded replay.
  bool ownPlay() const { return ownPlay_; }
  bool hinted() const { return hinted_; }
  void markHinted() { hinted_ = true; }
  /// Goes up whenever the commands change.
  int revision() const { return revision_; }
  /// Goes up whenever `now()` changes by anything but a step or an order.
  int jumps() const { return jumps_; }

  void step(Events* events = nullptr) { timeline_.step(events); }
  /// Moves either way in silence, and keeps all commands.
  void seek(Tick tick);
  /// With `undo`, also forgets the commands from that tick on, unless they are guarded.
  void rewindTo(Tick tick, bool undo);
  /// The events of the last `ticks` updates, found by playing them again.
  Events recentEvents(Tick ticks);

  /// Gives an order now. Unless it is refused or `keepLater`, this takes over.
  bool give(const Order& order, bool keepLater, Events* events = nullptr);
  /// Forgets the commands still to come.
  void takeOver();

  /// Replaces the commands with a route that is then guarded.
  void edit(std::vector<Command> commands);
  bool canUndo() const { return !versions_.past.empty(); }
  bool canRedo() const { return !versions_.future.empty(); }
  void undo() { travel(versions_.past, versions_.future); }
  void redo() { travel(versions_.future, versions_.past); }

  SavedState state() const;
  void restore(const SavedState& state);
  /// Takes a new version of the loaded replay, at the same tick.
  void reload(Replay replay);

 private:
  using Versions = std::deque<std::vector<Command>>;

  void remember(std::vector<Command> before);
  void replace(std::vector<Command> commands);
  void cutFrom(Tick tick);
  void travel(Versions& from, Versions& to);

  Timeline timeline_;
  /// The header and comments; its commands live in the timeline.
  Replay text_;
  struct {
    Versions past;
    Versions future;
  } versions_;
  bool guarded_ = false;
  bool ownPlay_ = true;
  bool hinted_ = false;
  int revision_ = 0;
  int jumps_ = 0;
};

/// The commands without their ties to a replay's comments.
std::vector<Command> withoutRemarks(std::span<const Command> commands);

}  // namespace lemmus::play

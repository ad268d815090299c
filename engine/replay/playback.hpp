#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/simulation.hpp"

namespace lemmus {

/// Plays on to `until` or the end of the game. Commands stamped before the simulation's tick are taken as
/// given, and those stamped `until` are not given yet. `refused` gets the places of those that the rules
/// refuse.
void playUntil(Simulation& simulation, std::span<const Command> commands, Tick until,
               std::vector<std::size_t>* refused = nullptr);

/// Gives the commands stamped with the simulation's tick.
void giveCommands(Simulation& simulation, std::span<const Command> commands, Events* events = nullptr,
                  std::vector<std::size_t>* refused = nullptr);

/// Where a replay stops if its level has not ended by then: without a time limit, it might never.
Tick lastTick(const Simulation& simulation, std::span<const Command> commands);

/// How a replay turns out.
struct Outcome {
  bool won = false;
  int saved = 0;
  int needed = 0;
  int total = 0;
  Tick ticks = 0;
  std::optional<Ending> ending;  ///< Absent if it was stopped at `lastTick`.
  int skillsUsed = 0;
  /// The places of the commands that were refused or came too late, in rising order.
  std::vector<std::size_t> refused;

  bool operator==(const Outcome&) const = default;
};

/// Plays the commands from the simulation's tick to the end.
Outcome playToEnd(Simulation simulation, std::span<const Command> commands);

/// The first tick after whose commands the two games differ, if there is one.
std::optional<Tick> firstDivergence(Simulation first, std::span<const Command> firstCommands,
                                    Simulation second, std::span<const Command> secondCommands);

}  // namespace lemmus

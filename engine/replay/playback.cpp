#include "replay/playback.hpp"

#include <algorithm>

namespace lemmus {
namespace {

/// How long a level without a time limit runs on after a replay's last command.
constexpr Tick kRunOut = 10 * kTicksPerMinute;

std::size_t firstFrom(std::span<const Command> commands, Tick tick) {
  return std::ranges::lower_bound(commands, tick, {}, &Command::tick) - commands.begin();
}

void giveOne(Simulation& simulation, std::span<const Command> commands, std::size_t place, Events* events,
             std::vector<std::size_t>* refused) {
  if (!simulation.apply(commands[place].order, events) && refused) refused->push_back(place);
}

}  // namespace

void playUntil(Simulation& simulation, std::span<const Command> commands, Tick until,
               std::vector<std::size_t>* refused) {
  for (std::size_t i = firstFrom(commands, simulation.tick());
       i < commands.size() && commands[i].tick < until; ++i) {
    simulation.runUntil(commands[i].tick);
    giveOne(simulation, commands, i, nullptr, refused);
  }
  simulation.runUntil(until);
}

void giveCommands(Simulation& simulation, std::span<const Command> commands, Events* events,
                  std::vector<std::size_t>* refused) {
  const Tick now = simulation.tick();
  for (std::size_t i = firstFrom(commands, now); i < commands.size() && commands[i].tick == now; ++i) {
    giveOne(simulation, commands, i, events, refused);
  }
}

Tick lastTick(const Simulation& simulation, std::span<const Command> commands) {
  const Tick lastCommand = commands.empty() ? 0 : commands.back().tick;
  return std::max(lastCommand, simulation.timeLimit().value_or(0)) + kRunOut;
}

Outcome playToEnd(Simulation simulation, std::span<const Command> commands) {
  Outcome outcome;
  const std::size_t first = firstFrom(commands, simulation.tick());
  playUntil(simulation, commands, lastTick(simulation, commands), &outcome.refused);
  outcome.won = simulation.won();
  outcome.saved = simulation.saved();
  outcome.needed = simulation.needed();
  outcome.total = simulation.total();
  outcome.ticks = simulation.tick();
  outcome.ending = simulation.ending();
  const auto isAssignment = [](const Command& command) {
    return std::holds_alternative<Assign>(command.order);
  };
  outcome.skillsUsed = static_cast<int>(std::ranges::count_if(commands.subspan(first), isAssignment));
  for (const std::size_t place : outcome.refused) outcome.skillsUsed -= isAssignment(commands[place]) ? 1 : 0;
  return outcome;
}

std::optional<Tick> firstDivergence(Simulation first, std::span<const Command> firstCommands,
                                    Simulation second, std::span<const Command> secondCommands) {
  // Under one rule set, games that are alike part only at a command; under two, they can at any tick.
  const bool everyTick = first.rules() != second.rules();
  const Tick last = std::max(lastTick(first, firstCommands), lastTick(second, secondCommands));
  const auto nextCommand = [last](std::span<const Command> commands, Tick after) {
    const std::size_t place = firstFrom(commands, after + 1);
    return place < commands.size() ? commands[place].tick : last;
  };
  for (;;) {
    giveCommands(first, firstCommands);
    giveCommands(second, secondCommands);
    if (!first.looksLike(second)) return std::min(first.tick(), second.tick());
    const Tick now = first.tick();
    if (first.over() || now >= last) return std::nullopt;
    const Tick next =
        everyTick ? now + 1 : std::min(nextCommand(firstCommands, now), nextCommand(secondCommands, now));
    first.runUntil(next);
    second.runUntil(next);
  }
}

}  // namespace lemmus

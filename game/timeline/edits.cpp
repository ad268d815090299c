#include "game/timeline/edits.hpp"

#include <algorithm>
#include <span>

#include "base/limits.hpp"

namespace lemmus::play {

std::size_t insertCommand(std::vector<Command>& commands, Command command) {
  const auto place =
      commands.insert(std::ranges::upper_bound(commands, command.tick, {}, &Command::tick), command);
  return place - commands.begin();
}

std::size_t shiftCommands(std::vector<Command>& commands, std::size_t first, std::size_t last, Tick ticks) {
  ticks = std::clamp(ticks, -commands[first].tick, kMaxTicks - commands[last].tick);
  if (ticks == 0) return first;
  const auto begin = commands.begin() + static_cast<std::ptrdiff_t>(first);
  const auto end = commands.begin() + static_cast<std::ptrdiff_t>(last + 1);
  for (Command& command : std::span(begin, end)) command.tick += ticks;
  // Commands that meet on one tick stay in the order that they had.
  const Tick tick = begin->tick;
  const auto place =
      ticks < 0
          ? std::ranges::upper_bound(commands.begin(), begin, tick, {}, &Command::tick) - commands.begin()
          : (begin - commands.begin()) +
                (std::ranges::lower_bound(end, commands.end(), tick, {}, &Command::tick) - end);
  std::ranges::inplace_merge(commands.begin(), begin, end, {}, &Command::tick);
  std::ranges::inplace_merge(commands, end, {}, &Command::tick);
  return place;
}

}  // namespace lemmus::play

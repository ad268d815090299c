#pragma once

#include <vector>

#include "sim/command.hpp"

namespace lemmus::play {

// Each keeps the commands in order of their ticks, and returns the new place of the one that it was given.

/// It goes after those of the same tick.
std::size_t insertCommand(std::vector<Command>& commands, Command command);

/// Moves the commands `first` to `last`, both included, by up to `ticks`: none goes below 0 or past the
/// limit.
std::size_t shiftCommands(std::vector<Command>& commands, std::size_t first, std::size_t last, Tick ticks);

}  // namespace lemmus::play

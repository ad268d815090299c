#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addReplayCommands(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

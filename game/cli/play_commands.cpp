#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addPlayCommands(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

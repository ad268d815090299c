#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addDataCommands(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

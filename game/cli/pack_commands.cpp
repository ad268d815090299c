#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addPackCommands(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

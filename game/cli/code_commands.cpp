#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addCodeCommands(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

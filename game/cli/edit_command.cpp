#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addEditCommand(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

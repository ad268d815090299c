#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addSolveCommand(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

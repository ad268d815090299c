#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addRenderCommand(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

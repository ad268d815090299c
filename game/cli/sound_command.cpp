#include "game/cli/commands.hpp"

namespace lemmus::cli {

void addSoundCommand(Subcommand /*lemmus*/, const Common& /*common*/) {}

}  // namespace lemmus::cli

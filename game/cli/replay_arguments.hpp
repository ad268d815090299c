#pragma once

#include "game/cli/command_line.hpp"
#include "game/library/library.hpp"

namespace lemmus::cli {

// What the commands that play replays have in common.

void addLevelOverride(Subcommand& command, std::optional<std::string>& level);
/// Also prints the replay's warnings.
OpenReplay openReplay(const Library& library, const std::string& path,
                      const std::optional<std::string>& level);

void addJobs(Subcommand& command, std::optional<int>& jobs);
int jobsOrAllCores(std::optional<int> jobs);

}  // namespace lemmus::cli

#include "game/cli/replay_arguments.hpp"

#include <spdlog/spdlog.h>

#include <thread>

namespace lemmus::cli {

void addLevelOverride(Subcommand& command, std::optional<std::string>& level) {
  command.add("--level", level, "Play on this level, and not on the one that the replay names")
      .shownAs("LEVEL");
}

OpenReplay openReplay(const Library& library, const std::string& path,
                      const std::optional<std::string>& level) {
  OpenReplay open = library.openReplay(path, level);
  for (const std::string& warning : open.warnings) spdlog::warn("{}", warning);
  return open;
}

void addJobs(Subcommand& command, std::optional<int>& jobs) {
  command.add("-j,--jobs", jobs, "How many cores to use; all by default").shownAs("N").between(1, 256);
}

int jobsOrAllCores(std::optional<int> jobs) {
  return jobs.value_or(std::max(1, static_cast<int>(std::thread::hardware_concurrency())));
}

}  // namespace lemmus::cli

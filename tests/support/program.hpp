#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lemmus::test {

struct ProgramResult {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended the program.
  std::string out;
  std::string err;
};

/// The built `lemmus`, which lies beside the running tests.
std::filesystem::path programPath();

/// Runs it with an empty home folder and no display. `environment` adds or replaces `NAME=value` pairs.
ProgramResult runLemmus(const std::vector<std::string>& arguments,
                        const std::vector<std::string>& environment = {});

}  // namespace lemmus::test

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/library/library.hpp"
#include "replay/playback.hpp"

namespace lemmus {

/// What became of one replay file.
struct Verification {
  std::filesystem::path file;
  std::string level;  ///< Empty if it could not be told.
  std::optional<Outcome> outcome;
  std::string error;  ///< Why there is no outcome.
  std::vector<std::string> warnings;

  bool won() const { return outcome && outcome->won; }
};

/// The files themselves, and the replays under the folders in order of their names.
std::vector<std::filesystem::path> findReplays(std::span<const std::string> paths);

struct VerifyOptions {
  std::optional<std::string> level;  ///< Plays them all on this one.
  int jobs = 1;
  /// Told how many are done, from any thread.
  std::function<void(std::size_t)> onProgress;
};

/// Plays every file. Each level is loaded once, however many replays name it.
std::vector<Verification> verifyReplays(const Library& library, std::span<const std::filesystem::path> files,
                                        const VerifyOptions& options);

/// The levels without a winning replay, in the games and packs that the replays name.
std::vector<LevelEntry> uncoveredLevels(const Library& library, std::span<const Verification> results);

}  // namespace lemmus

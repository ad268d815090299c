#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "game/play/attempt.hpp"

namespace lemmus {
class Library;
}

namespace lemmus::play {

/// The name of the folder for the replays of the level with this id.
std::string replayFolderName(std::string_view levelId);

/// Writes the replays of one level, and follows the file that is being watched.
///
/// All of it throws an Error that names the file.
class ReplayFiles {
 public:
  /// `source` is the file that the attempt's commands came from, if any.
  ReplayFiles(const Library& library, const std::filesystem::path& replays, std::string levelId,
              std::uint32_t fingerprint, const Attempt& attempt, std::filesystem::path source);

  /// False for a level that is not saved, which a replay could not name.
  bool canSave() const { return !levelId_.empty(); }
  /// Makes a new file in the level's folder, whatever is there already.
  std::filesystem::path saveNew(std::string_view name, Replay replay, bool hinted) const;
  /// Replaces the record of the attempt before, unless that is what is being watched.
  void saveLastAttempt(Replay replay, bool hinted) const;

  /// The file that is followed; empty if there is none.
  const std::filesystem::path& source() const { return source_; }
  /// Whether the attempt's commands are those of that file.
  bool matchesSource(const Attempt& attempt) const {
    return !source_.empty() && attempt.commands() == ofSource_;
  }
  /// Whether changes to that file still reach the attempt: the player has neither edited nor taken over.
  bool watchesSource(const Attempt& attempt) const { return attempt.guarded() && matchesSource(attempt); }
  /// Follows this file, which holds the attempt's commands, from now on.
  void follow(std::filesystem::path file, const Attempt& attempt);
  bool canOverwriteSource() const;
  void overwriteSource(const Attempt& attempt);

  /// Loads the source again if it has changed and the player has changed nothing. Returns whether it did.
  /// It does not throw: a fault leaves the attempt as it is, and shows in `fault` until it is mended.
  bool reloadIfChanged(Attempt& attempt);
  const std::string& fault() const { return fault_; }

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  Stamp stampOfSource() const;
  std::string textIn(const std::filesystem::path& folder, Replay replay, bool hinted) const;

  const Library& library_;
  std::string levelId_;
  std::filesystem::path folder_;
  std::uint32_t fingerprint_;
  std::filesystem::path source_;
  Stamp stamp_;
  std::vector<Command> ofSource_;
  std::string fault_;
};

}  // namespace lemmus::play

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "level/level.hpp"
#include "sim/command.hpp"

namespace lemmus {

/// The comments and blank lines that belong to one line of a replay.
struct Remark {
  std::string above;   ///< Whole lines, each with its line end.
  std::string beside;  ///< From the blanks before the `#` on.
  Tick tick = 0;       ///< Where it stays if its command is deleted.

  bool operator==(const Remark&) const = default;
};

/// What a player did in one level.
struct Replay {
  /// A level id, or a path from the replay's own folder.
  std::string level;
  /// Another DOS rule set than the level's own.
  std::optional<Rules> rules;
  /// Of the level when the replay was made.
  std::optional<std::uint32_t> fingerprint;
  /// In order of their ticks.
  std::vector<Command> commands;

  /// `Command::remark` counts these from 1.
  std::vector<Remark> remarks;
  /// Of the lines `lemmus-replay`, `level`, `rules` and `fingerprint`.
  std::array<Remark, 4> headerRemarks;
  std::string closingRemark;
};

/// Throws an Error that begins "line N: ".
Replay parseReplay(std::string_view text);
/// Throws an Error if the level's name cannot be written on a `level` line.
std::string formatReplay(const Replay& replay);
/// As on a replay's line, such as "120 assign 0 digger".
std::string formatCommand(const Command& command);

/// Changes with anything that can alter play, and with nothing else: not title, colours or place.
/// The choice among the DOS rule sets is left out, because a replay may make its own.
std::uint32_t fingerprintOf(const Level& level, const Bitmap& terrain);

/// What to say when a replay's fingerprint is not that of its level.
std::string changedLevelWarning(std::string_view replayFile, std::string_view level);

/// The level under the replay's `rules` line. Throws an Error if that names the other family.
Level underRules(Level level, std::optional<Rules> rules);

}  // namespace lemmus

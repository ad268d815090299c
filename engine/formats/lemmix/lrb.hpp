#pragma once

#include "replay/replay.hpp"

// The binary replays of Lemmix and LemmixPlayer, versions 1 to 3.
namespace lemmus::lemmix {

/// All that a file says about its level.
struct LevelMark {
  std::array<std::uint8_t, 8> hash{};  ///< All 0 if the file has none.
  std::array<std::uint8_t, 32> title{};
};

/// Of a DOS level record, with the odd table applied.
LevelMark markOf(ByteView record);

/// What the player did at one moment.
struct Moment {
  Tick tick = 0;
  int events = 0;
  int skill = 0;
  int rate = 0;  ///< 0 if it is not given.
  int lemming = 0;
};

struct Recording {
  int version = 0;
  int mechanics = 0;
  std::uint32_t pauseCount = 0;
  LevelMark level;
  std::vector<Moment> moments;

  /// By the hash if there is one, and else by the title.
  bool isFor(const LevelMark& other) const;
  std::string title() const;
};

bool looksLikeRecording(ByteView file);
Recording readRecording(ByteView file);

/// Leaves `Replay::level` empty. A warning follows the file's name, and tells of something that we do not
/// play as its recorder did. Throws an Error for a `ds` level.
Replay toReplay(const Recording& recording, const LevelDesign& level, std::vector<std::string>& warnings);

/// A file for Lemmix 3, without the commands that the rules refuse. The level is under the replay's rules.
/// Throws an Error for a `ds` level, or for more commands than the format can count.
Bytes writeRecording(std::span<const Command> commands, const Level& level);

}  // namespace lemmus::lemmix

#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace lemmus {

enum class GameKind : std::uint8_t {
  BuiltIn,
  Dos,
  DosDemo,
  DosPack,  ///< A DAT pack, or the `.lvl` files of one folder.
  DsSet,
  Rom,
  Native,  ///< A native pack, or the native levels of one folder.
};

struct LevelEntry {
  /// Accepted as LEVEL, and the same however the level was named: `lemmings/fun/1`, or an absolute
  /// path, which may lead through a zip and end in `:N`.
  std::string id;
  std::string title;  ///< Printable, without blanks around it.
  /// Why it cannot be read, if that is known before loading it. It keeps its place in the order.
  std::string fault;
};

struct Rating {
  std::string name;   ///< As in an id: `blizzard`. Empty in a game that has no ratings.
  std::string title;  ///< As on a screen: "Blitz".
  std::vector<LevelEntry> levels;
};

/// Levels that are played in order: an original game, a pack, a level set or a ROM.
struct Game {
  GameKind kind = GameKind::Dos;
  /// `builtin`, `lemmings`, `ohno`, `xmas91`, `xmas92`, `holiday93`, `holiday94`, one of these with
  /// `-demo`, or else `source`.
  std::string id;
  std::string title;
  /// The absolute path of its folder or file, which may lead through a zip.
  std::filesystem::path source;
  bool hasLevelCodes = false;
  std::vector<Rating> ratings;
  /// A message for each of its files that is missing or damaged. Its other levels still load.
  std::vector<std::string> problems;
  /// What was passed over, such as the end of a ROM that cannot be read.
  std::vector<std::string> warnings;

  /// All of them, in playing order.
  std::vector<const LevelEntry*> levels() const {
    std::vector<const LevelEntry*> all;
    for (const Rating& rating : ratings) {
      for (const LevelEntry& level : rating.levels) all.push_back(&level);
    }
    return all;
  }
};

using GameRef = std::shared_ptr<const Game>;

/// Where a level stands in its game. Both numbers count from 0.
struct LevelPlace {
  GameRef game;
  std::size_t rating = 0;
  std::size_t level = 0;

  const LevelEntry& entry() const { return game->ratings[rating].levels[level]; }
  /// Its place in `Game::levels`.
  std::size_t index() const {
    std::size_t index = level;
    for (std::size_t i = 0; i < rating; ++i) index += game->ratings[i].levels.size();
    return index;
  }
};

/// What a search has turned up.
struct Found {
  std::vector<GameRef> games;
  /// Each names a file and a remedy. Those of the games are included.
  std::vector<std::string> problems;
  /// About files that may have nothing to do with us, such as a damaged zip. Those of the games are included.
  std::vector<std::string> warnings;
};

}  // namespace lemmus

#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "game/app/screen.hpp"
#include "replay/replay.hpp"
#include "sim/state.hpp"

namespace lemmus {

enum class PlayMode : std::uint8_t {
  Play,  ///< The player's own attempts are saved as replays, unasked.
  Test,  ///< For the editor: nothing is written unasked.
};

struct PlayResult {
  bool won = false;
  int saved = 0;
  int needed = 0;
  int total = 0;
  /// Rounded as the level's rules round them.
  int savedPercent = 0;
  int neededPercent = 0;
  Tick ticks = 0;
  /// Absent if the player left before the end, which is still a win if enough were saved.
  std::optional<Ending> ending;
  bool hinted = false;
  /// The player never took over, so progress must not change.
  bool onlyWatched = false;
  /// Those that were given.
  std::vector<Command> commands;
};

struct PlayRequest {
  Level level;
  /// Its `LevelEntry::id`. Empty for a level that is not saved, which then has no replay files or lasting
  /// states.
  std::string id;
  /// Where it stands in its game, such as "Fun 1".
  std::string caption;
  bool wonBefore = false;
  PlayMode mode = PlayMode::Play;
  /// Commands to start with, which stay whole until the player takes over.
  std::optional<Replay> replay;
  /// Where they came from. While it is watched, changes to this file are followed.
  std::filesystem::path replayFile;
  /// Called once, when the level is over or the player leaves it. It pops or replaces the screen; if it is
  /// empty, the screen pops itself.
  std::function<void(const PlayResult&)> onFinish;
};

/// Its name is "play". It starts and stops the level's sound. Throws an Error if the level cannot be played.
std::unique_ptr<Screen> makePlayScreen(Context& context, PlayRequest request);

/// The request to watch a `.replay` or `.lrb`, on `level` if that is given. Warnings about it become notices.
/// Throws an Error that names the file.
PlayRequest requestToWatch(Context& context, const std::filesystem::path& file,
                           const std::optional<std::string>& level = {});

/// Lists the player's replays by level, starting at the level with this id, and lets them watch one.
/// Its name is "replays".
std::unique_ptr<Screen> makeReplayListScreen(Context& context, const std::string& levelId = {});

}  // namespace lemmus

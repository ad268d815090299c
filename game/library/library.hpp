#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/library/game.hpp"
#include "level/level.hpp"
#include "replay/replay.hpp"

namespace lemmus {

class Shelves;

/// Graphics that a level can be given.
struct StyleChoice {
  std::string title;        ///< Such as "Lemmings: dirt".
  Rules rules = Rules::Ds;  ///< Those of the game that it comes from, which also give the family.
  StyleName style;          ///< For `Level::style`.
  Palette palette{};        ///< What a new `ds` level in this style takes.
};

/// A replay whose level has been identified, but not loaded.
struct NamedReplay {
  Replay replay;
  std::string levelId;  ///< As `LevelEntry::id`, so equal for all replays of one level.
  std::vector<std::string> warnings;
};

struct OpenReplay : NamedReplay {
  Level level;  ///< Playable, and under the replay's rules.
};

/// Every level that can be named: the built-in game, what lies under the data paths, and any file.
///
/// LEVEL is an id, a level file, or `PATH:N` for the Nth level of a pack, ROM, folder or zip. Paths
/// may lead through a zip, and letter case does not matter. `@GAME` after a DOS file names the game
/// whose graphics it uses.
///
/// Nothing is read before it is needed, and graphics are decoded once. The const functions may be
/// called from several threads at a time. Unless it says otherwise, a function throws an Error that
/// names the file and the remedy.
class Library {
 public:
  /// The paths are searched when something is first wanted from them.
  explicit Library(std::vector<std::filesystem::path> data = {});
  Library(Library&&) noexcept;
  Library& operator=(Library&&) noexcept;
  ~Library();

  /// Adds a folder, zip, level, pack or ROM to the data paths, and returns what it holds. Never throws:
  /// if there is no game in it, there is a problem that says why.
  Found add(const std::filesystem::path& path);
  /// The built-in game and then all that the data paths hold. Never throws.
  Found all() const;
  /// The game with this `Game::id`, or the first one at this path.
  GameRef game(std::string_view idOrPath) const;
  /// Forgets what has been read, after files have changed. Values handed out earlier stay valid.
  void refresh();

  /// The `LevelEntry::id` of LEVEL. A path in it starts at `folder`, or at the working folder.
  std::string idOf(std::string_view level, const std::filesystem::path& folder = {}) const;
  /// The game around LEVEL. That of a single file is made of its like in the same folder.
  LevelPlace locate(std::string_view level) const;

  /// LEVEL with its graphics, ready to play.
  Level load(std::string_view level) const;
  /// The same, but the level need not be playable.
  Level loadUnfinished(std::string_view level) const;
  /// The same again, but it may also name objects that do not exist.
  Level loadForEditing(std::string_view level) const;

  /// Replaces `level.graphics`, and a DOS level's palette, with every texture and object that its style
  /// offers, placed or not. Loading fills in `style.source`, so the level finds the graphics that it came
  /// with.
  void attachAllGraphics(Level& level) const;
  /// The built-in styles first, then those of the data paths. Never throws.
  std::vector<StyleChoice> styles() const;

  /// The packed ADLIB.DAT for a DOS level: the one that came with its graphics, or else that of an
  /// installed game. Nothing if there is none, or for a `ds` level.
  std::optional<Bytes> adlibOf(const Level& level) const;
  /// The paths of the `.xm` modules for a Lemmings DS level: its set's own, or else the standard ones.
  std::vector<std::string> modulesOf(const Level& level) const;
  /// The path of the replay beside LEVEL, if there is one: NAME.replay, or NAME-N.replay for a pack or ROM.
  std::optional<std::string> proofOf(std::string_view level) const;
  /// The content of a path that this library gave out, which may lie in a zip or in the program.
  Bytes read(const std::filesystem::path& path) const;

  /// Reads a `.replay` or `.lrb` and finds its level, or takes `level` in its place.
  NamedReplay readReplay(const std::filesystem::path& path,
                         const std::optional<std::string>& level = {}) const;
  /// Also loads the level, and warns if it has changed since the replay was made.
  OpenReplay openReplay(const std::filesystem::path& path,
                        const std::optional<std::string>& level = {}) const;
  /// What `Replay::level` must be, in a replay that is to be saved in `folder`.
  std::string levelLine(std::string_view level, const std::filesystem::path& folder) const;

  /// For the code that changes packs, which must know where things lie.
  Shelves& shelves() const { return *shelves_; }

 private:
  std::unique_ptr<Shelves> shelves_;
};

}  // namespace lemmus

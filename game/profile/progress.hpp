#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/library/game.hpp"
#include "level/vocabulary.hpp"

namespace lemmus {

/// How an attempt at a level turned out.
struct Achievement {
  bool won = false;
  bool hinted = false;
  int saved = 0;
  int total = 0;
  Tick ticks = 0;

  bool operator==(const Achievement&) const = default;
  /// A win beats a loss, and one's own win a hinted one. Then more saved counts, and then less time.
  bool beats(const Achievement& other) const;
};

/// What the player has done. Each change is on disk, merged with what other running copies have put there,
/// before its function returns. Nothing here throws: what goes wrong is added to the warnings.
///
/// A level outside the known games is told by its file's name and its title, so its folder may move.
class Progress {
 public:
  Progress(std::filesystem::path path, std::vector<std::string>& warnings);

  std::optional<Achievement> best(const LevelEntry& level) const;
  bool won(const LevelEntry& level) const;
  /// The code that opened the level; empty if none did.
  std::string codeOf(const LevelEntry& level) const;
  /// In a game with codes: it is the first of its rating, or a win or a code has opened it.
  bool isOpen(const LevelPlace& place) const;
  /// Of the code last entered for this game.
  int salt(const Game& game) const;
  /// The id of the level to continue at; empty at first.
  const std::string& lastLevel() const { return last_; }

  /// Keeps the achievement if it is the best so far. A win also makes `next` the level to continue at, and
  /// keeps its code, if it has one.
  void record(const LevelEntry& level, const Achievement& achievement, const LevelEntry* next = nullptr,
              const std::string& nextCode = {});
  void enterCode(const LevelPlace& place, const std::string& code, int salt);
  void setLastLevel(const std::string& id);

 private:
  struct Facts {
    std::map<std::string, Achievement> best;
    std::map<std::string, std::string> codes;
    std::map<std::string, int> salts;
  };

  void save();

  std::filesystem::path path_;
  std::vector<std::string>& warnings_;
  Facts known_;
  /// What has yet to reach the disk; a save that fails is made up for by the next.
  Facts unsaved_;
  std::string last_;
};

}  // namespace lemmus

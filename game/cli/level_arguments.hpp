#pragma once

#include <map>

#include "game/packs/pack.hpp"

// What the commands that list, copy and convert levels have in common.
namespace lemmus::cli {

/// Whether it is a game's id, or the path of something that exists.
bool namesGame(const Library& library, const std::string& name);
/// What a path holds, or the game with this id, or this one level.
Found gamesNamed(const Library& library, const std::string& name);
/// The ids of these levels, where a pack or game stands for all of its own. Throws an Error for a damaged
/// one.
std::vector<std::string> levelsNamed(const Library& library, const std::vector<std::string>& names);

void printPackSize(const Pack& pack);

/// Prints what levels lose in a conversion when it goes out of scope, each loss once.
class LossReport {
 public:
  LossReport() = default;
  LossReport(const LossReport&) = delete;
  LossReport& operator=(const LossReport&) = delete;
  ~LossReport();

  void add(const std::string& level, const Losses& losses);

 private:
  std::map<std::string, std::vector<std::string>> levelsByLoss_;
};

}  // namespace lemmus::cli

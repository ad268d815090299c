#pragma once

#include <filesystem>

#include "game/editor/workbench.hpp"

namespace lemmus::editor {

/// Keeps a copy of unsaved work in the user's folder, as an ordinary native level with its proof beside it.
/// The copy goes once the work is saved or given up, so any that is found was left by a crash or a kill.
class Recovery {
 public:
  /// Asks about each copy that was left behind.
  void offer(Workbench& bench);
  /// Writes the copy if it is out of date, or removes it if nothing is unsaved. Throws an Error if it cannot.
  void keep(const Workbench& bench);

 private:
  void askAbout(Workbench& bench, std::vector<std::filesystem::path> copies);
  void recover(Workbench& bench, const std::filesystem::path& copy);

  std::filesystem::path file_;
  // What the copy was written from.
  std::uint64_t revision_ = 0;
  std::string origin_;
  std::optional<std::vector<Command>> proof_;
};

}  // namespace lemmus::editor

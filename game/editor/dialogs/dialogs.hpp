#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "game/editor/workbench.hpp"
#include "game/library/game.hpp"

namespace lemmus::editor {

void showNewLevelDialog(Workbench& bench);
/// Lists the levels of these games, or else of all that are known, and leads on to any file.
void showOpenDialog(Workbench& bench, std::vector<GameRef> games = {});
void showPackManager(Workbench& bench);
void showSolveDialog(Workbench& bench);
void showHelpDialog(Workbench& bench);

struct FileType {
  std::string title;
  std::string extension;  ///< In lower case, with its dot.
};

struct FileRequest {
  std::string title;
  std::string button;
  std::filesystem::path folder;
  std::string name;
  /// Files with these extensions are listed.
  std::vector<FileType> types;
  /// The author picks one of the types, whose extension a name without one gets.
  bool forSaving = false;
  /// With no name given, the folder itself is chosen.
  bool takesFolders = false;
  /// The dialog stays open until `close` is called, so after an Error or a question it is still there.
  std::function<void(const std::filesystem::path& path, const std::function<void()>& close)> onChosen;
};

void showFileDialog(Workbench& bench, FileRequest request);

}  // namespace lemmus::editor

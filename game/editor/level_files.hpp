#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "game/editor/workbench.hpp"

// Opening and saving the workbench's level. These throw Errors that name the file.
namespace lemmus::editor {

using Continuation = std::function<void()>;

/// Opens LEVEL, finished or not, with its proof.
void openLevel(Workbench& bench, const std::string& level);
/// What the level's origin holds now. Nothing if it has none, or if that has gone or cannot be read.
std::optional<LevelDesign> storedNow(const Workbench& bench);
/// Says that the level now stands for LEVEL, and notes what is there.
void adoptOrigin(Workbench& bench, const std::string& id);
/// Opens a level's file, or lists the levels of a pack, ROM, folder or zip.
void openFile(Workbench& bench, const std::filesystem::path& path);

/// Saves to where the level came from, and asks for a place if it is new or belongs to an installed game.
/// `then` runs only once it is saved.
void saveLevel(Workbench& bench, const Continuation& then = {});
void showSaveDialog(Workbench& bench, const Continuation& then = {});
/// Runs `then` at once if nothing is unsaved, and else only if the author saves or gives that work up.
void afterAskingToSave(Workbench& bench, const Continuation& then);
/// The same before the editor ends, after which nothing counts as unsaved.
void leaveEditor(Workbench& bench, const Continuation& leave);

/// Lets the game list the folder of the user's own levels, which may not have been there when it started.
void listOwnLevels(Context& context);
/// Where file lists begin.
std::filesystem::path startFolder(const Workbench& bench);

}  // namespace lemmus::editor

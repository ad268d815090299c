#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "game/app/screen.hpp"

namespace lemmus {

// The ways into the menus, for the command line and for other screens.

std::unique_ptr<Screen> makeTitleScreen(Context& context);
std::unique_ptr<Screen> makeSettingsScreen(Context& context);
/// Lists the real bindings.
std::unique_ptr<Screen> makeHelpScreen(Context& context);

/// Pushes the play screen for LEVEL, locked or not, with its result to follow. Throws an Error if it
/// cannot be played.
void playLevel(Context& context, const std::string& level);

/// Opens what the player has dropped, picked or named: a replay is watched; a folder, zip, level, pack or
/// ROM is added, remembered and listed. What cannot be loaded is explained on the screen.
void openPath(Context& context, const std::filesystem::path& path);

}  // namespace lemmus

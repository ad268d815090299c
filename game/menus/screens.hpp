#pragma once

#include <optional>

#include "game/library/game.hpp"
#include "game/menus/menus.hpp"
#include "game/play/play_screen.hpp"

namespace lemmus {

// The menus that only other menus lead to.

/// Starts at the game with this id, if there is one.
std::unique_ptr<Screen> makeGamesScreen(Context& context, const std::string& gameId = {});
std::unique_ptr<Screen> makeLevelsScreen(Context& context, GameRef game);
/// Starts with this game chosen, if it has codes.
std::unique_ptr<Screen> makeCodeScreen(Context& context, const std::string& gameId = {});
/// Throws an Error if the level cannot be played.
std::unique_ptr<Screen> makeBriefingScreen(Context& context, LevelPlace place);
/// `watched` is the replay file, if the player only watched one.
std::unique_ptr<Screen> makeResultScreen(Context& context, LevelPlace place, PlayResult result,
                                         std::filesystem::path watched);
std::unique_ptr<Screen> makeEndingScreen(Context& context, GameRef game);
/// The help, at the keys.
std::unique_ptr<Screen> makeBindingsScreen(Context& context);
std::unique_ptr<Screen> makeFilePickerScreen(Context& context);
/// Lists what the player has added.
std::unique_ptr<Screen> makeDataScreen(Context& context);
/// Explains faults, one after another. Given a level, it offers to open that in the editor.
std::unique_ptr<Screen> makeProblemScreen(Context& context, std::string title,
                                          std::vector<std::string> problems,
                                          std::optional<std::string> levelToEdit = {});

}  // namespace lemmus

#pragma once

#include <optional>

#include "game/app/context.hpp"
#include "game/library/game.hpp"
#include "game/play/play_screen.hpp"

namespace lemmus {

// The way from level to level: briefing, play, the record of it, and the result.

/// Absent after the game's last level.
std::optional<LevelPlace> placeAfter(LevelPlace place);
/// Such as "Fun 3".
std::string captionOf(const LevelPlace& place);
bool isOpen(const Context& context, const LevelPlace& place);
/// How many levels of a rating, or of a game, are won.
int winsIn(const Progress& progress, const Rating& rating);
int winsIn(const Progress& progress, const Game& game);

/// The code that opened the level, or else the one that the game would show. Empty in a game without codes.
std::string presentCode(const Progress& progress, const LevelPlace& place);
/// The level's code for someone who saved this much of the one before. Empty in a game without codes.
std::string earnedCode(const Progress& progress, const LevelPlace& place, int percent);

// Each of these pushes a screen: the one that it names, or else one that says why the level cannot be played.
void briefLevel(Context& context, const LevelPlace& place);
void startLevel(Context& context, const LevelPlace& place);
void watchReplay(Context& context, const std::filesystem::path& file);

}  // namespace lemmus

#pragma once

#include "game/library/shelves.hpp"

// Turns what a survey has found into games, with the ids and titles of their levels.
namespace lemmus {

/// Throws an Error if the site's own file cannot be read. A fault in one of its levels is in the game.
GameRef gameAt(Shelves& shelves, const Site& site);
/// The site of the game that a level belongs to.
Site siteAround(Shelves& shelves, const Address& address);
/// What a folder, zip, level, pack or ROM holds. If there is no game, there is a problem that says why.
Found gamesAt(Shelves& shelves, const std::filesystem::path& path);

}  // namespace lemmus

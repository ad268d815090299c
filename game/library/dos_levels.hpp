#pragma once

#include "game/library/shelves.hpp"

// The level records of original games, DAT packs and `.lvl` files.
namespace lemmus {

/// How many levels a DAT pack has.
std::size_t dosPackSize(Shelves& shelves, const File& pack);
/// The 2048 bytes, with the odd table applied.
Bytes dosRecord(Shelves& shelves, const Address& address);
/// With its rules and `style.source`, but without its graphics.
Level readDosLevel(Shelves& shelves, const Address& address);

/// A message for each file of the original game in this folder that is missing or damaged.
const std::vector<std::string>& damageIn(Shelves& shelves, const File& folder);
/// A file of the original game in this folder. Throws an Error that calls the game damaged if it is missing.
const File& fileOfEdition(Shelves& shelves, const File& folder, std::string_view name);

}  // namespace lemmus

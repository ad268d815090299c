#pragma once

#include "game/library/library.hpp"
#include "game/library/shelves.hpp"

// Which files the set and picture numbers of a DOS level stand for.
namespace lemmus {

struct DosSetFiles {
  const File* ground = nullptr;
  const File* pixels = nullptr;
};

/// These throw an Error that names the file wanted and the places tried.
DosSetFiles findDosSet(Shelves& shelves, const Level& level);
const File& findDosSpecial(Shelves& shelves, const Level& level);
/// The number by which a custom level can ask for this set from any folder, if it is an original one.
std::optional<int> customNumberOf(Shelves& shelves, DosSetFiles set);

void attachDosGraphics(Shelves& shelves, Level& level);
std::optional<Bytes> findAdlib(Shelves& shelves, const Level& level);
/// Adds the sets that lie directly in a folder, but for damaged ones.
void addDosStyles(Shelves& shelves, const File& folder, std::vector<StyleChoice>& styles);

}  // namespace lemmus

#pragma once

#include "formats/ds/rom.hpp"
#include "game/library/library.hpp"
#include "game/library/shelves.hpp"

// Lemmings DS levels in files and ROMs, and the look-up of their archives, objects and music.
namespace lemmus {

struct Rom {
  Bytes content;
  ds::Appendix appendix;  ///< Its chunks lie in `content`.
};

/// Throws an Error if it has no readable appendix.
std::shared_ptr<const Rom> romIn(Shelves& shelves, const File& file);
std::string titleOfChunk(const ds::RomChunk& chunk);
std::string titleOfDsFile(const File& file);

/// With its `style.source`, but without its graphics.
Level readDsLevel(Shelves& shelves, const Address& address);

enum class Offer : std::uint8_t {
  Placed,      ///< What the level uses. Anything missing is an Error.
  Present,     ///< The same, but an object that is missing is left out.
  Everything,  ///< Also whatever else is sound.
};
void attachDsGraphics(Shelves& shelves, Level& level, Offer offer);
/// Whether the style names a texture archive that lies where its source says.
bool hasDsArchiveAtSource(Shelves& shelves, const StyleName& style);

std::vector<std::string> findModules(Shelves& shelves, const Level& level);
/// Adds the sound archives of a level set or a Lemmings DS folder.
void addDsStyles(Shelves& shelves, const File& folder, std::vector<StyleChoice>& styles);

}  // namespace lemmus

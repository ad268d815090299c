#pragma once

#include "game/files/file_tree.hpp"
#include "game/library/game.hpp"

namespace lemmus {

namespace dos {
struct Edition;
}

/// What a file is to the library.
enum class FileKind : std::uint8_t { Other, DosLevel, DosPack, DsLevel, Rom, NativeLevel, NativePack };

/// By its extension and its first bytes. For files that merely lie in a folder, most of which are not ours.
FileKind kindInPassing(const File& file);
/// For a file that the user has named, whatever it is called. Throws an Error if it is none of ours.
FileKind kindOfNamed(const File& file);

/// Where a game lies: the file of a DAT pack, ROM or native pack, or else a folder.
struct Site {
  GameKind kind = GameKind::Dos;
  const File* file = nullptr;
  const dos::Edition* edition = nullptr;
};

/// The original game that lies directly in a folder, if any.
const dos::Edition* editionIn(const File& folder);
/// Whether it holds the standard archives or objects of Lemmings DS.
bool isDsFolder(const File& folder);

/// What lies in and under a folder, going by names and first bytes.
struct Survey {
  std::vector<Site> sites;
  std::vector<const File*> dsFolders;
  std::vector<std::string> warnings;
};

/// The games that lie directly in a folder. `edition` is what `editionIn` says of it.
std::vector<Site> sitesIn(const File& folder, const dos::Edition* edition);

class Shelves;
/// Goes through every subfolder and zip once, however they are linked.
Survey surveyFolder(Shelves& shelves, const File& folder);

}  // namespace lemmus

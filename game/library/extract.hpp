#pragma once

#include <functional>

#include "game/library/library.hpp"

namespace lemmus {

/// Takes each file that is extracted. Its path is relative, and made only of names that are safe to write.
using FileSink = std::function<void(const std::string& path, ByteView content)>;

/// The unpacked sections of a DAT file, as "sections/NAME-N.bin".
void extractSections(std::string_view fileName, ByteView content, const FileSink& sink);

/// A game's sections, its level files, and pictures of its terrain, pieces, objects and lemmings.
/// Returns a message for each level or file that had to be left out.
std::vector<std::string> extractGame(const Library& library, const Game& game, const FileSink& sink);

}  // namespace lemmus

#pragma once

#include "game/library/shelves.hpp"

// What keeps a save from doing harm.
namespace lemmus {

/// Why nothing may be written to this path: it is built in, lies in a zip, or is an installed game's data.
std::optional<std::string> whyUntouchable(Shelves& shelves, const std::filesystem::path& path);
/// The same, and also if it is a level of a play-only pack.
std::optional<std::string> whyGuarded(Shelves& shelves, const std::filesystem::path& path);
/// Throws an Error with that reason. It goes by the disk as it is now.
void requireUnguarded(const std::filesystem::path& path);
std::string playOnlyReason(const std::filesystem::path& pack);

/// Throws an Error if a file with this content would be too large to be read again.
void requireReadableSize(const std::filesystem::path& path, ByteView content);

/// Like `writeFile`, but what it replaces is kept as NAME.bak.
void writeWithBackup(const std::filesystem::path& path, ByteView content);
/// Renames it to NAME.bak, if it is there.
void retire(const std::filesystem::path& path);

}  // namespace lemmus

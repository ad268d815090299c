#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lemmus {

class Library;

/// A line of the replay list: a level's heading, or one of its replays.
struct ShelfEntry {
  /// Of a heading, the first replay under it.
  std::filesystem::path file;
  /// The name of the level's folder.
  std::string group;
  bool heading = false;
};

/// The replays in the folder and below it, by level, each level's newest first. Only files that lie
/// outside a level's folder are read. A folder that is missing or unreadable holds none.
std::vector<ShelfEntry> listReplays(const Library& library, const std::filesystem::path& folder);

}  // namespace lemmus

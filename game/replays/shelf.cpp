#include "game/replays/shelf.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/file_names.hpp"
#include "game/library/library.hpp"
#include "game/play/replay_files.hpp"

namespace lemmus {
namespace {

std::string groupOfLooseReplay(const Library& library, const std::filesystem::path& file) {
  try {
    return play::replayFolderName(library.readReplay(file).levelId);
  } catch (const Error&) {
    return "~others";
  }
}

}  // namespace

std::vector<ShelfEntry> listReplays(const Library& library, const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::vector<std::pair<ShelfEntry, fs::file_time_type>> found;
  std::error_code fault;
  for (fs::recursive_directory_iterator next(folder, fs::directory_options::skip_permission_denied, fault),
       end;
       !fault && next != end; next.increment(fault)) {
    const fs::path& file = next->path();
    std::error_code ignored;
    if (!isNamedLikeReplay(file.native()) || !next->is_regular_file(ignored)) continue;
    const std::string group =
        next.depth() == 0 ? groupOfLooseReplay(library, file) : file.parent_path().filename().string();
    found.emplace_back(ShelfEntry{file, group}, next->last_write_time(ignored));
  }
  std::ranges::sort(found, [](const auto& a, const auto& b) {
    // So that level 2 comes before level 10.
    const int order = strverscmp(a.first.group.c_str(), b.first.group.c_str());
    return order != 0 ? order < 0 : std::tie(b.second, a.first.file) < std::tie(a.second, b.first.file);
  });

  std::vector<ShelfEntry> entries;
  for (auto& [entry, time] : found) {
    if (entries.empty() || entries.back().group != entry.group)
      entries.push_back({entry.file, entry.group, true});
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace lemmus

#pragma once

#include "base/error.hpp"
#include "game/files/file_tree.hpp"
#include "game/library/cache.hpp"
#include "game/library/survey.hpp"
#include "level/level.hpp"

namespace lemmus {

/// What the parts of the library share: the data paths, the files, and all that has been read from them.
/// Threads may share it.
class Shelves {
 public:
  explicit Shelves(std::vector<std::filesystem::path> data);

  FileTree files;
  Cache cache;

  const std::vector<std::filesystem::path>& dataPaths() const { return data_; }
  /// Those of the data paths that are folders or zips, and can be listed.
  const std::vector<const File*>& dataFolders();
  const Survey& survey(const File& folder);
  const dos::Edition* edition(const File& folder);
  /// The folder that the edition's ids lead to: its first sound copy under the data paths, or else its
  /// first damaged one. Null if there is none.
  const File* installed(const dos::Edition& edition);
  /// The end of a message about something that the data paths lack.
  std::string whereWeLooked();

 private:
  std::vector<std::filesystem::path> data_;
};

/// Where one level lies.
struct Address {
  /// A level's file, a pack's or a ROM's, or the folder of an original game.
  const File* file = nullptr;
  FileKind kind = FileKind::Other;  ///< `Other` for an original game.
  int number = 0;                   ///< From 1, or 0 if the file is the level.
  /// Replaces `StyleName::source` of a DOS level, unless it is empty.
  std::string graphics;
};

/// Roughly the memory that the pictures take.
std::size_t weightOf(const TextureSet& textures);
std::size_t weightOf(const ObjectArt& art);

/// Throws an Error unless `number` is one of the file's `count` levels.
void requireLevelNumber(const File& file, int number, std::size_t count);

}  // namespace lemmus

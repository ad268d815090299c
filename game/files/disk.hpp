#pragma once

#include <filesystem>

#include "base/bytes.hpp"

namespace lemmus {

/// Throws an Error that names the file if it cannot be read or is over the size limit.
/// No more than its first `most` bytes are read.
Bytes readFile(const std::filesystem::path& path, std::size_t most = SIZE_MAX);

/// What a save to this path replaces: for a link, the file that it points to. Throws an Error if that is
/// read-only or no ordinary file.
std::filesystem::path fileToReplace(const std::filesystem::path& path);

/// Replaces the file at once or not at all, and makes its folder if need be. Throws an Error that names it.
void writeFile(const std::filesystem::path& path, ByteView content);

/// Like `writeFile`, but never replaces one: a name that is taken gets "-2", "-3" and so on.
std::filesystem::path writeNewFile(const std::filesystem::path& wanted, ByteView content);

/// Makes other copies of the program wait while this one reads, changes and writes a file in a folder.
class FolderLock {
 public:
  /// Makes the folder if need be. If it cannot be locked in a few seconds, the work goes on without.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace lemmus

#include "game/packs/guard.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/dos/editions.hpp"
#include "formats/ds/graphics_files.hpp"
#include "game/files/disk.hpp"
#include "game/library/native_levels.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

fs::path backupOf(const fs::path& path) { return path.string() + ".bak"; }

/// Whether it is one of the level sets that Lemmings DS comes with.
bool isStandardSet(const File& folder) {
  const File* standard = folder.parent();
  return standard && standard->lowerName() == "standard" && standard->parent()->lowerName() == "1player" &&
         standard->find(fmt::format("../../../{}", ds::kStandardArchives));
}

}  // namespace

std::optional<std::string> whyUntouchable(Shelves& shelves, const fs::path& path) {
  if (path.native().starts_with(FileTree::kBuiltInRoot)) return "it is part of the built-in game";
  // Writing follows links, so it is their target that counts.
  std::error_code failure;
  const fs::path target = fs::weakly_canonical(fs::absolute(path), failure);
  const File* file = shelves.files.find(failure ? path : target);
  const File* folder = file && file->isFolder() ? file : shelves.files.find(target.parent_path());
  if (!file && !folder) return std::nullopt;
  if ((file && !file->isOnDisk()) || (folder && (folder->isZip() || !folder->isOnDisk())))
    return "it lies in a zip";
  if (!folder) return std::nullopt;
  if (isStandardSet(*folder)) return "it is part of the installed Lemmings DS";
  const dos::Edition* edition = shelves.edition(*folder);
  if (edition &&
      (file == folder || std::ranges::contains(edition->files(), upperCase(target.filename().native())))) {
    return fmt::format("it is part of the installed game {}", edition->title);
  }
  return std::nullopt;
}

std::optional<std::string> whyGuarded(Shelves& shelves, const fs::path& path) {
  if (std::optional<std::string> reason = whyUntouchable(shelves, path)) return reason;
  const File* file = shelves.files.find(path);
  const File* pack = file ? packAround(shelves, *file) : nullptr;
  if (pack && nativePackIn(shelves, *pack).playOnly) return playOnlyReason(pack->path());
  return std::nullopt;
}

void requireUnguarded(const fs::path& path) {
  Shelves present({});
  if (const std::optional<std::string> reason = whyGuarded(present, path)) {
    throw Error("{}: is not written, because {}; save a copy elsewhere", path.string(), *reason);
  }
}

std::string playOnlyReason(const fs::path& pack) {
  return fmt::format("{} is marked play-only (`lemmus pack unlock` clears the mark)", pack.string());
}

void requireReadableSize(const fs::path& path, ByteView content) {
  if (content.size() > kMaxFileBytes) {
    throw Error("{}: would be over the limit of {} MiB for a file", path.string(), kMaxFileBytes >> 20);
  }
}

void writeWithBackup(const fs::path& path, ByteView content) {
  requireReadableSize(path, content);
  std::error_code unknown;
  if (fs::is_regular_file(path, unknown)) {
    const Bytes old = readFile(path);
    if (std::ranges::equal(old, content)) return;
    if (!old.empty()) writeFile(backupOf(path), old);
  }
  writeFile(path, content);
}

void retire(const fs::path& path) {
  std::error_code failure;
  fs::rename(path, backupOf(path), failure);
  if (failure && failure != std::errc::no_such_file_or_directory) {
    throw Error("{}: cannot be removed ({}); check its folder's permissions", path.string(),
                failure.message());
  }
}

}  // namespace lemmus

#pragma once

#include <functional>

#include "formats/native/native_pack.hpp"
#include "game/packs/encoding.hpp"
#include "game/packs/pack.hpp"

namespace lemmus {

class File;

struct PackItem::Content {
  /// A section or chunk. For a level with a file of its own, empty unless that must be written.
  EncodedLevel encoded;
  std::string file;  ///< From the pack's folder. Empty for a new level, or one without a file of its own.
  std::optional<Level> level;  ///< Of one that is not on disk yet.
  std::optional<Replay> proof;
};

/// How one kind of pack lies on disk. It remembers what was there when it was read.
class PackFormat {
 public:
  virtual ~PackFormat() = default;

  /// Where its levels look for their graphics.
  virtual std::filesystem::path folderOf(const Pack& pack) const { return pack.path().parent_path(); }
  virtual EncodedLevel encode(const Library& library, const Level& level, const Destination& to,
                              Losses& losses) const = 0;
  virtual bool changedOnDisk(const Pack& pack) const = 0;
  virtual void write(const Pack& pack) const = 0;
};

struct OpenedPack {
  std::shared_ptr<const PackFormat> format;
  std::vector<PackItem> items;
  NativePack heading;  ///< Only its title and mark count.
};

// Each takes the pack's file or folder, or null for a new pack.
OpenedPack openDatPack(const File* file);
OpenedPack openRomPack(const File& file);
OpenedPack openLevelSet(const File* folder);
OpenedPack openNativePack(const File* file);

/// An item whose title `readTitle` gives, unless the level is damaged. Such a one can still be moved or
/// deleted.
PackItem storedItem(std::string origin, PackItem::Content content,
                    const std::function<std::string()>& readTitle);
/// Whether the file has other content than it had. A file that is not there counts as empty.
bool differsOnDisk(const std::filesystem::path& path, ByteView old);

}  // namespace lemmus

#pragma once

#include "game/packs/saving.hpp"

namespace lemmus {

enum class PackKind : std::uint8_t {
  Dat,       ///< `.dat`
  LevelSet,  ///< A folder of `.lds` files.
  Rom,       ///< `.gba`
  Native,    ///< A folder with a `pack.toml`.
};

class PackFormat;

/// One level of a pack, as that pack stores it.
struct PackItem {
  std::string title;
  std::string rating;  ///< Only a native pack has ratings.
  /// The LEVEL that loads it from disk. Empty for one that has been inserted, until the pack is saved.
  std::string origin;

  struct Content;
  std::shared_ptr<const Content> content;
};

/// A pack of any kind that is being changed. Nothing is written before `save`, and until then a copy is an
/// undo state. Levels that are only moved keep their bytes. Places count from 0. Errors name the pack and the
/// remedy.
class Pack {
 public:
  /// An existing pack, by its file or folder. A ROM need not have an appendix yet. Any other game, by its
  /// path or id, opens read-only.
  static Pack open(const Library& library, const std::filesystem::path& path);
  /// Any file as a ROM, wherever it lies and whatever it is called, to be changed and given to `saveAs`.
  static Pack copyOfRom(const Library& library, const std::filesystem::path& path);
  /// An empty one, where nothing lies yet. A ROM cannot be made from nothing.
  static Pack create(const std::filesystem::path& path, PackKind kind);
  /// The kind that a new pack at this path would have: by its extension, and a native one for a plain folder.
  static PackKind kindFor(const std::filesystem::path& path);

  PackKind kind() const { return kind_; }
  const std::filesystem::path& path() const { return path_; }
  const std::string& title() const { return title_; }
  const std::vector<PackItem>& items() const { return items_; }
  bool changed() const { return changed_; }
  bool playOnly() const { return playOnly_; }
  /// Why its levels cannot be changed, if they cannot. They can still be copied from.
  std::optional<std::string> whyReadOnly() const;

  /// The level at a place with its graphics, for a clipboard or another pack. It need not be playable.
  Level level(const Library& library, std::size_t place) const;
  /// Puts a level, with its graphics attached, before `place`, converting it if need be. It takes the rating
  /// of its neighbour unless one is given. `proof` is the path of a replay that a native pack keeps with it.
  Losses insert(const Library& library, std::size_t place, const Level& level, std::string_view rating = {},
                const std::optional<std::string>& proof = {});
  /// The same as `erase` and `insert`, but the level keeps its file name.
  Losses replace(const Library& library, std::size_t place, const Level& level);
  void erase(std::size_t place);
  /// Afterwards the level is at `to`.
  void move(std::size_t from, std::size_t to);
  /// These two are for native packs only.
  void setTitle(std::string title);
  void setPlayOnly(bool playOnly);

  /// Writes it, keeping what it replaces as NAME.bak, and refreshes the library. It is refused if the pack
  /// has changed on disk since it was opened.
  void save(Library& library);
  /// For a DAT pack or a ROM: writes it to another file, and leaves the first as it is.
  void saveAs(Library& library, const std::filesystem::path& path);

 private:
  Pack() = default;
  void requireChangeable() const;
  void requirePlace(std::size_t place, std::size_t limit) const;
  PackItem encoded(const Library& library, const Level& level, const PackItem::Content& old,
                   Losses& losses) const;
  void write(Library& library);

  PackKind kind_ = PackKind::Dat;
  std::filesystem::path path_;
  std::string title_;
  std::vector<PackItem> items_;
  /// Of levels that have gone again. Those inserted after them may count on their graphics files.
  std::vector<std::shared_ptr<const PackItem::Content>> retained_;
  bool playOnly_ = false;
  bool changed_ = false;
  std::optional<std::string> guard_;
  std::shared_ptr<const PackFormat> format_;
};

}  // namespace lemmus

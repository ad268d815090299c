#include "game/packs/pack.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/dos/editions.hpp"
#include "game/files/disk.hpp"
#include "game/library/addresses.hpp"
#include "game/library/native_levels.hpp"
#include "game/packs/guard.hpp"
#include "game/packs/pack_format.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFirstRating = "Levels";

/// Nothing if it is a game of some other sort, or no game at all.
std::optional<PackKind> packKindOf(Shelves& shelves, const File& file) {
  if (file.isFolder()) {
    const std::vector<Site> sites = sitesIn(file, shelves.edition(file));
    const bool set = std::ranges::contains(sites, GameKind::DsSet, &Site::kind);
    if (set || (sites.empty() && !file.isZip())) return PackKind::LevelSet;
    return std::nullopt;
  }
  switch (kindOfNamed(file)) {
    case FileKind::DosPack: return PackKind::Dat;
    case FileKind::Rom: return PackKind::Rom;
    case FileKind::NativePack: return PackKind::Native;
    default: return std::nullopt;
  }
}

OpenedPack openAs(PackKind kind, const File* file) {
  switch (kind) {
    case PackKind::Dat: return openDatPack(file);
    case PackKind::LevelSet: return openLevelSet(file);
    case PackKind::Rom: return openRomPack(*file);
    default: return openNativePack(file);
  }
}

std::string titleFromPath(const fs::path& path, PackKind kind) {
  const fs::path name = kind == PackKind::Native     ? path.parent_path().filename()
                        : kind == PackKind::LevelSet ? path.filename()
                                                     : path.stem();
  return printable(trimmed(name.native()));
}

/// The nearest place at which a level of this rating leaves each rating in one piece.
std::size_t placeInRating(const std::vector<PackItem>& items, std::size_t place, std::string_view rating) {
  const auto isIn = [&](const PackItem& item) { return item.rating == rating; };
  const auto first = std::ranges::find_if(items, isIn);
  if (first != items.end()) {
    return std::clamp<std::size_t>(place, first - items.begin(),
                                   std::find_if_not(first, items.end(), isIn) - items.begin());
  }
  while (place > 0 && place < items.size() && items[place].rating == items[place - 1].rating) ++place;
  return place;
}

std::string ratingAround(const std::vector<PackItem>& items, std::size_t place) {
  return items.empty() ? std::string(kFirstRating) : items[std::min(place, items.size() - 1)].rating;
}

}  // namespace

PackItem storedItem(std::string origin, PackItem::Content content,
                    const std::function<std::string()>& readTitle) {
  PackItem item{.origin = std::move(origin),
                .content = std::make_shared<PackItem::Content>(std::move(content))};
  try {
    item.title = printable(trimmed(readTitle()));
  } catch (const Error&) {
    item.title = "(cannot be read)";
  }
  return item;
}

bool differsOnDisk(const fs::path& path, ByteView old) {
  std::error_code unknown;
  return fs::exists(path, unknown) ? !std::ranges::equal(readFile(path), old) : !old.empty();
}

Pack Pack::open(const Library& library, const fs::path& path) {
  Shelves present({});
  const File* file = present.files.find(path);
  if (!file && !dos::editionNamed(path.native()) && path != kBuiltInId) present.files.at(path);
  if (const File* list = file ? file->find(kPackFileName) : nullptr) file = list;
  Pack pack;
  const std::optional<PackKind> kind = file ? packKindOf(present, *file) : std::nullopt;
  if (!kind) {
    const GameRef game = library.game(path.native());
    pack.path_ = game->source;
    pack.title_ = game->title;
    pack.guard_ =
        whyUntouchable(present, game->source).value_or("it is not a DAT pack, level set, ROM or native pack");
    for (const Rating& rating : game->ratings) {
      for (const LevelEntry& entry : rating.levels)
        pack.items_.push_back({entry.title, rating.title, entry.id});
    }
    return pack;
  }
  OpenedPack opened = openAs(*kind, file);
  pack.kind_ = *kind;
  pack.path_ = file->path();
  pack.title_ = opened.heading.title.empty() ? titleFromPath(pack.path_, *kind) : opened.heading.title;
  pack.items_ = std::move(opened.items);
  pack.playOnly_ = opened.heading.playOnly;
  pack.guard_ = whyUntouchable(present, pack.path_);
  pack.format_ = std::move(opened.format);
  return pack;
}

Pack Pack::copyOfRom(const Library& library, const fs::path& path) {
  const File& file = library.shelves().files.at(path);
  const FileKind kind = kindInPassing(file);
  if (kind != FileKind::Rom && kind != FileKind::Other) {
    throw Error("{}: is a level or a pack; name the ROM first, and the levels after it", file.path());
  }
  OpenedPack opened = openRomPack(file);
  Pack pack;
  pack.kind_ = PackKind::Rom;
  pack.path_ = file.path();
  pack.title_ = titleFromPath(pack.path_, pack.kind_);
  pack.items_ = std::move(opened.items);
  pack.format_ = std::move(opened.format);
  return pack;
}

Pack Pack::create(const fs::path& path, PackKind kind) {
  if (kind == PackKind::Rom)
    throw Error("{}: there is no such ROM; levels can only be added to one", path.string());
  Pack pack;
  pack.kind_ = kind;
  pack.path_ = fs::absolute(path).lexically_normal();
  if (!pack.path_.has_filename()) pack.path_ = pack.path_.parent_path();
  if (kind == PackKind::Native && pack.path_.filename() != kPackFileName) pack.path_ /= kPackFileName;
  pack.title_ = titleFromPath(pack.path_, kind);
  pack.format_ = openAs(kind, nullptr).format;
  pack.changed_ = true;
  requireUnguarded(pack.path_);
  if (pack.format_->changedOnDisk(pack))
    throw Error("{}: is there already; choose another name", path.string());
  return pack;
}

PackKind Pack::kindFor(const fs::path& path) {
  const std::string extension = lowerCase(path.extension().native());
  return extension == ".dat" ? PackKind::Dat : extension == ".gba" ? PackKind::Rom : PackKind::Native;
}

std::optional<std::string> Pack::whyReadOnly() const {
  return guard_ || !playOnly_ ? guard_ : playOnlyReason(path_);
}

void Pack::requireChangeable() const {
  if (const std::optional<std::string> reason = whyReadOnly()) {
    throw Error("{}: cannot be changed, because {}; copy its levels to another pack", path_.string(),
                *reason);
  }
}

void Pack::requirePlace(std::size_t place, std::size_t limit) const {
  if (place >= limit) throw Error("{}: has no level {}; it has {}", path_.string(), place + 1, items_.size());
}

Level Pack::level(const Library& library, std::size_t place) const {
  requirePlace(place, items_.size());
  const PackItem& item = items_[place];
  return item.content && item.content->level ? *item.content->level : library.loadUnfinished(item.origin);
}

PackItem Pack::encoded(const Library& library, const Level& level, const PackItem::Content& old,
                       Losses& losses) const {
  // A level that keeps its file may lie in a subfolder.
  Destination to{old.file.empty() ? format_->folderOf(*this)
                                  : (format_->folderOf(*this) / old.file).parent_path()};
  for (const PackItem& item : items_) {
    for (const Companion& companion : item.content->encoded.companions) to.pending.push_back(&companion);
  }
  PackItem::Content content{
      inFile(path_.native(), [&] { return format_->encode(library, level, to, losses); }), old.file, level,
      old.proof};
  requireReadableSize(path_, content.encoded.bytes);
  return storedItem({}, std::move(content), [&] { return level.title; });
}

Losses Pack::insert(const Library& library, std::size_t place, const Level& level, std::string_view rating,
                    const std::optional<std::string>& proof) {
  requireChangeable();
  requirePlace(place, items_.size() + 1);
  Losses losses;
  PackItem::Content start;
  if (proof && kind_ == PackKind::Native) {
    try {
      start.proof = parseReplay(asText(library.read(*proof)));
    } catch (const Error& error) {
      losses.push_back(fmt::format("Its replay {} is left out: {}", *proof, error.what()));
    }
  }
  PackItem item = encoded(library, level, start, losses);
  if (kind_ == PackKind::Native) {
    item.rating = rating.empty() ? ratingAround(items_, place) : rating;
    for (const PackItem& other : items_) {
      if (ratingId(other.rating) == ratingId(item.rating)) item.rating = other.rating;
    }
    place = placeInRating(items_, place, item.rating);
  }
  items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(place), std::move(item));
  changed_ = true;
  return losses;
}

Losses Pack::replace(const Library& library, std::size_t place, const Level& level) {
  requireChangeable();
  requirePlace(place, items_.size());
  Losses losses;
  PackItem item = encoded(library, level, *items_[place].content, losses);
  item.rating = items_[place].rating;
  std::swap(items_[place], item);
  retained_.push_back(std::move(item.content));
  changed_ = true;
  return losses;
}

void Pack::erase(std::size_t place) {
  requireChangeable();
  requirePlace(place, items_.size());
  retained_.push_back(items_[place].content);
  items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(place));
  changed_ = true;
}

void Pack::move(std::size_t from, std::size_t to) {
  requireChangeable();
  requirePlace(std::max(from, to), items_.size());
  PackItem item = items_[from];
  item.rating = items_[to].rating;
  items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(from));
  items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(to), std::move(item));
  changed_ = true;
}

void Pack::setTitle(std::string title) {
  requireChangeable();
  if (kind_ != PackKind::Native)
    throw Error("{}: only a native pack has a title of its own; rename it instead", path_.string());
  title_ = std::move(title);
  changed_ = true;
}

void Pack::setPlayOnly(bool playOnly) {
  if (guard_) requireChangeable();
  if (kind_ != PackKind::Native)
    throw Error("{}: only a native pack can be marked play-only", path_.string());
  playOnly_ = playOnly;
  changed_ = true;
}

void Pack::save(Library& library) {
  if (guard_) requireChangeable();
  requireUnguarded(path_);
  if (format_->changedOnDisk(*this)) {
    throw Error("{}: has been changed by another program since it was opened; open it again", path_.string());
  }
  write(library);
}

void Pack::saveAs(Library& library, const fs::path& path) {
  if (!format_ || (kind_ != PackKind::Dat && kind_ != PackKind::Rom)) {
    throw Error("{}: only a DAT pack or a ROM can be saved under another name", path_.string());
  }
  requireUnguarded(path);
  Pack copy = *this;
  copy.path_ = fs::absolute(path);
  copy.write(library);
  *this = std::move(copy);
}

void Pack::write(Library& library) {
  const fs::path folder = format_->folderOf(*this);
  std::vector<std::shared_ptr<const PackItem::Content>> contents = retained_;
  for (const PackItem& item : items_) contents.push_back(item.content);
  for (const auto& content : contents) {
    if (content->encoded.companions.empty()) continue;
    writeCompanions(content->file.empty() ? folder : (folder / content->file).parent_path(),
                    content->encoded.companions);
  }
  format_->write(*this);
  library.refresh();

  FileTree present;
  const File* file = present.find(path_);
  OpenedPack opened = openAs(kind_, file);
  items_ = std::move(opened.items);
  format_ = std::move(opened.format);
  retained_.clear();
  guard_.reset();
  changed_ = false;
}

}  // namespace lemmus

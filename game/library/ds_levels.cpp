#include "game/library/ds_levels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/ds/bundle.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"
#include "game/library/addresses.hpp"

namespace lemmus {
namespace {

/// From a level set up to the game's folder: SET, standard, 1player, levels.
constexpr int kFoldersAboveSet = 5;
constexpr std::size_t kBytesUpToTitleEnd = 7728;

struct Archive {
  TextureSet textures;
  Palette palette{};
};

/// An archive or object, in a folder or in a bundle.
struct DsFile {
  const File* file = nullptr;
  const ds::GraphicsFile* member = nullptr;

  explicit operator bool() const { return file || member; }
};

/// Each bundle has its own copy of a file, so those are known by their content.
template <typename T, typename Read, typename Weigh>
std::shared_ptr<const T> decoded(Shelves& shelves, DsFile source, ObjectKind kind, Read read, Weigh weigh) {
  if (source.file) {
    const auto decode = [&] {
      const Bytes content = source.file->read();
      return inFile(source.file->path(), [&] { return read(content); });
    };
    return shelves.cache.get<T>({source.file}, decode, weigh);
  }
  const Bytes& content = source.member->content;
  const std::uint64_t key =
      std::uint64_t{checksum(content)} << 32 | content.size() << 4 | static_cast<std::uint64_t>(kind);
  return inFile(source.member->path,
                [&] { return shelves.cache.get<T>({nullptr, key}, [&] { return read(content); }, weigh); });
}

std::shared_ptr<const Archive> decodedArchive(Shelves& shelves, DsFile source) {
  const auto read = [](ByteView content) {
    Archive archive;
    archive.textures = ds::readArchive(content, &archive.palette);
    return archive;
  };
  return decoded<Archive>(shelves, source, {}, read, [](const Archive& a) { return weightOf(a.textures); });
}

std::shared_ptr<const ObjectArt> decodedObject(Shelves& shelves, DsFile source, ObjectKind kind) {
  return decoded<ObjectArt>(
      shelves, source, kind, [&](ByteView content) { return ds::readObject(content, kind); },
      [](const ObjectArt& art) { return weightOf(art); });
}

bool hasCustomFiles(const File& folder) {
  return folder.find(ds::kCustomArchives) || folder.find(ds::kCustomObjects);
}

/// The Lemmings DS folder that a level set lies in, if any.
const File* dsFolderAbove(const File* folder) {
  for (int up = 0; folder && up <= kFoldersAboveSet; ++up, folder = folder->parent()) {
    if (isDsFolder(*folder)) return folder;
  }
  return nullptr;
}

/// The places in which one level's files are looked for.
class DsLookup {
 public:
  DsLookup(Shelves& shelves, const StyleName& style) : shelves_(&shelves), archiveName_(style.name) {
    const auto [path, number] = splitLevelNumber(style.source);
    set_ = shelves.files.find(style.source);
    if (const File* file = set_ || !number ? nullptr : shelves.files.find(path)) {
      const auto rom = romIn(shelves, *file);
      requireLevelNumber(*file, *number, rom->appendix.chunks.size());
      bundle_ = ds::readBundle(rom->appendix.chunks[*number - 1].bytes);
    }
    game_ = dsFolderAbove(set_);
  }

  DsFile archive() const {
    const auto [custom, standard] = ds::archivePaths(archiveName_);
    if (const DsFile own = bundle_ ? find(custom, true) : DsFile{set_ ? set_->find(custom) : nullptr})
      return own;
    const DsFile shared = find(standard, false);
    return shared ? shared : find(custom, true);
  }

  bool archiveIsAtSource() const {
    const auto [custom, standard] = ds::archivePaths(archiveName_);
    if (bundle_) return static_cast<bool>(archive());
    return (set_ && set_->find(custom)) || (game_ && game_->find(standard));
  }

  DsFile object(ObjectId id) const { return find(ds::objectPath(id), id.custom); }

  std::vector<ObjectId> objectsOnOffer() const {
    std::vector<ObjectId> ids;
    const auto add = [&](std::string_view name, bool custom) {
      if (const auto id = ds::objectOfFile(name.substr(name.rfind('/') + 1), custom)) ids.push_back(*id);
    };
    for (const bool custom : {true, false}) {
      if (bundle_) {
        for (const ds::GraphicsFile& member : bundle_->graphics) add(member.path, custom);
      } else if (const File* folder = find(custom ? ds::kCustomObjects : ds::kStandardObjects, custom).file) {
        for (const File* file : folder->children()) add(file->name(), custom);
      }
    }
    return ids;
  }

  /// A path under the level set's folder, or else one under the game's.
  DsFile find(std::string_view path, bool custom) const {
    if (bundle_) {
      const auto found = std::ranges::find_if(
          bundle_->graphics, [&](const auto& file) { return sameIgnoringCase(file.path, path); });
      return {nullptr, found == bundle_->graphics.end() ? nullptr : &*found};
    }
    if (const File* own = custom ? set_ : game_) {
      if (const File* file = own->find(path)) return {file};
    }
    for (const File* folder : custom ? lendingSets() : otherGames()) {
      if (const File* file = folder->find(path)) return {file};
    }
    return {};
  }

  std::string remedy() const {
    if (bundle_) return "the bundle lacks it, so append the level again";
    return fmt::format(
        "it is not under {} ({}); name the Lemmings DS folder or level set that has it with --data",
        set_ ? set_->path() : "the level's folder", shelves_->whereWeLooked());
  }

  const File* set() const { return set_; }

 private:
  std::vector<const File*> otherGames() const {
    std::vector<const File*> games;
    for (const File* folder : shelves_->dataFolders()) {
      const Survey& survey = shelves_->survey(*folder);
      games.insert(games.end(), survey.dsFolders.begin(), survey.dsFolders.end());
      if (const File* above = dsFolderAbove(folder)) games.push_back(above);
    }
    return games;
  }

  /// Custom numbers mean something else in each set. So a level that has strayed from its set borrows only
  /// from one that is itself a data path, or that has the level's archive.
  std::vector<const File*> lendingSets() const {
    std::vector<const File*> sets;
    if (set_ && hasCustomFiles(*set_)) return sets;
    const std::string archive = ds::archivePaths(archiveName_).front();
    for (const File* folder : shelves_->dataFolders()) {
      if (hasCustomFiles(*folder)) sets.push_back(folder);
      for (const Site& site : shelves_->survey(*folder).sites) {
        if (site.kind == GameKind::DsSet && site.file->find(archive)) sets.push_back(site.file);
      }
    }
    return sets;
  }

  Shelves* shelves_;
  std::string archiveName_;
  const File* set_ = nullptr;
  const File* game_ = nullptr;
  std::optional<ds::LevelFiles> bundle_;
};

Bytes levelOfChunk(const ds::RomChunk& chunk) {
  return chunk.bundle ? ds::readBundle(chunk.bytes).level : Bytes(chunk.bytes.begin(), chunk.bytes.end());
}

void attachArchive(Shelves& shelves, const DsLookup& lookup, const LevelDesign& level, Graphics& graphics) {
  const DsFile file = lookup.archive();
  if (!file) throw Error("needs the texture archive {}.LTA, but {}", level.style.name, lookup.remedy());
  const auto archive = decodedArchive(shelves, file);
  graphics.textures = {archive, &archive->textures};
}

void attachObject(Shelves& shelves, const DsLookup& lookup, ObjectId id, Graphics& graphics) {
  if (id.kind == ObjectKind::Numbered) throw Error("has an object of a DOS graphic set; remove it");
  const DsFile file = lookup.object(id);
  if (!file) throw Error("needs the object {}, but {}", ds::objectPath(id), lookup.remedy());
  graphics.objects[id] = decodedObject(shelves, file, id.kind);
}

}  // namespace

std::shared_ptr<const Rom> romIn(Shelves& shelves, const File& file) {
  const auto scan = [&] {
    Rom rom{file.read()};
    if (rom.content.empty()) throw Error("{}: is empty; get a new copy", file.path());
    rom.appendix = inFile(file.path(), [&] { return ds::scanRom(rom.content); });
    return rom;
  };
  return shelves.cache.get<Rom>({&file}, scan, [](const Rom& rom) { return rom.content.size(); });
}

std::string titleOfChunk(const ds::RomChunk& chunk) { return ds::readTitle(levelOfChunk(chunk)); }

std::string titleOfDsFile(const File& file) {
  const Bytes start = file.readStart(kBytesUpToTitleEnd);
  const bool plausible = start.size() == kBytesUpToTitleEnd && ds::looksLikeLevel(start);
  return inFile(file.path(), [&] { return plausible ? ds::readTitle(start) : ds::readLevel(start).title; });
}

Level readDsLevel(Shelves& shelves, const Address& address) {
  const File& file = *address.file;
  std::string source = file.parent()->path();
  Bytes content;
  if (address.kind == FileKind::Rom) {
    const auto rom = romIn(shelves, file);
    const ds::RomChunk& chunk = rom->appendix.chunks.at(address.number - 1);
    if (chunk.bundle) source = pathOf(address);
    content = inFile(pathOf(address), [&] { return levelOfChunk(chunk); });
  } else {
    content = file.read();
  }
  Level level = inFile(pathOf(address), [&] { return ds::readLevel(std::move(content)); });
  level.style.source = std::move(source);
  return level;
}

void attachDsGraphics(Shelves& shelves, Level& level, Offer offer) {
  const DsLookup lookup(shelves, level.style);
  Graphics graphics;
  const bool needsArchive = ds::usesArchive(level);
  if (needsArchive) attachArchive(shelves, lookup, level, graphics);

  const auto ifSound = [](const auto& attach) {
    try {
      attach();
    } catch (const Error&) {
      return;
    }
  };
  for (const ObjectId id : ds::objectsUsed(level)) {
    const auto attach = [&] { attachObject(shelves, lookup, id, graphics); };
    offer == Offer::Placed ? attach() : ifSound(attach);
  }
  if (offer == Offer::Everything) {
    if (!needsArchive) ifSound([&] { attachArchive(shelves, lookup, level, graphics); });
    for (const ObjectId id : lookup.objectsOnOffer())
      ifSound([&] { attachObject(shelves, lookup, id, graphics); });
  }
  level.graphics = std::move(graphics);
}

bool hasDsArchiveAtSource(Shelves& shelves, const StyleName& style) {
  return !style.source.empty() && DsLookup(shelves, style).archiveIsAtSource();
}

std::vector<std::string> findModules(Shelves& shelves, const Level& level) {
  const DsLookup lookup(shelves, level.style);
  std::vector<std::string> paths;
  const auto addFrom = [&](const File* folder) {
    if (!folder) return;
    for (const File* file : folder->children()) {
      if (file->has(".xm") && !file->name().starts_with('.')) paths.push_back(file->path());
    }
  };
  if (lookup.set()) addFrom(lookup.set()->find("custom_music_ingame"));
  if (paths.empty())
    addFrom(DsLookup(shelves, lookup.set() ? level.style : StyleName{})
                .find("music/standard_ingame", false)
                .file);
  return paths;
}

void addDsStyles(Shelves& shelves, const File& folder, std::vector<StyleChoice>& styles) {
  for (const std::string_view name : {ds::kStandardArchives, ds::kCustomArchives}) {
    const File* archives = folder.find(name);
    if (!archives) continue;
    for (const File* file : archives->children()) {
      if (!file->has(".lta")) continue;
      try {
        const std::string_view origin = name == ds::kCustomArchives ? trimmed(folder.name()) : "Lemmings DS";
        styles.push_back({printable(fmt::format("{}: {}", origin, file->stem())),
                          Rules::Ds,
                          {.name = std::string(file->stem()), .source = folder.path()},
                          decodedArchive(shelves, {file})->palette});
      } catch (const Error&) {
        continue;
      }
    }
  }
}

}  // namespace lemmus

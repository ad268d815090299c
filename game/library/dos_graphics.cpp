#include "game/library/dos_graphics.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/graphics.hpp"
#include "formats/dos/level_record.hpp"
#include "game/library/dos_levels.hpp"
#include "game/library/style_source.hpp"

namespace lemmus {
namespace {

constexpr int kChristmasSet = 9;

/// An original game's set, under the number that custom levels give it.
struct CustomNumber {
  int number;
  std::string_view edition;
  int set;
};
constexpr std::array<CustomNumber, 22> kCustomNumbers{{
    {0, "lemmings", 0},       {0, "lemmings-demo", 0},  {1, "lemmings", 1},  {2, "lemmings", 2},
    {3, "lemmings", 3},       {3, "lemmings-demo", 3},  {4, "lemmings", 4},  {5, "ohno", 0},
    {5, "ohno-demo", 0},      {5, "xmas91", 0},         {6, "ohno", 1},      {6, "ohno-demo", 1},
    {6, "holiday93", 1},      {6, "holiday94", 1},      {7, "ohno", 2},      {8, "ohno", 3},
    {9, "xmas91", 2},         {9, "xmas92", 2},         {9, "holiday93", 2}, {9, "holiday94", 2},
    {9, "holiday93-demo", 2}, {9, "holiday94-demo", 2},
}};

/// Where a level's graphics are looked for first.
struct Home {
  const File* folder = nullptr;
  /// If set, the level belongs to this game, and is never given another's graphics.
  const dos::Edition* edition = nullptr;
};

bool holdsSet(const File* folder, int set) {
  return folder && (folder->find(dos::groundFileName(set)) || folder->find(dos::pixelFileName(set)));
}

/// The installed game from which a lone record was taken unchanged, with that game's set numbers.
Home homeOfOriginal(Shelves& shelves, const Bytes& record) {
  using Origins = std::map<std::uint32_t, Home>;
  const auto& origins = shelves.cache.keep<Origins>({}, [&] {
    Origins found;
    for (const dos::Edition& edition : dos::editions()) {
      // The numbers of Lemmings are the custom numbers already.
      const File* folder = edition.rules == Rules::Lemmings ? nullptr : shelves.installed(edition);
      for (int number = 1; folder && number <= edition.levelCount(); ++number) {
        try {
          found.try_emplace(checksum(dosRecord(shelves, {folder, FileKind::Other, number})),
                            Home{folder, &edition});
        } catch (const Error&) {
          continue;
        }
      }
    }
    return found;
  });
  const auto origin = origins.find(checksum(record));
  return origin == origins.end() ? Home{} : origin->second;
}

Home homeOf(Shelves& shelves, const Level& level) {
  const StyleSource source = StyleSource::parse(level.style.source);
  const File* folder = shelves.files.find(source.path);
  if (folder && !folder->isFolder()) folder = nullptr;
  if (!source.edition) {
    const bool keepsItsSet = level.record && dos::setOf(*level.record) == level.style.set;
    const Home original =
        keepsItsSet && !holdsSet(folder, level.style.set) ? homeOfOriginal(shelves, *level.record) : Home{};
    return original.folder ? original : Home{folder};
  }
  if (!folder || shelves.edition(*folder) != source.edition) folder = shelves.installed(*source.edition);
  if (!folder) {
    throw Error("needs {} of {} ({}); name that game's folder with --data",
                dos::groundFileName(level.style.set), source.edition->title, shelves.whereWeLooked());
  }
  return {folder, source.edition};
}

const File& fileIn(Shelves& shelves, const File& folder, const std::string& name) {
  if (const File* file = folder.find(name)) return *file;
  const dos::Edition* edition = shelves.edition(folder);
  if (edition && std::ranges::contains(edition->files(), name)) return fileOfEdition(shelves, folder, name);
  throw Error("needs {}, which is not in {}; copy it there", name, folder.path());
}

DosSetFiles setIn(Shelves& shelves, const File& folder, int set) {
  return {&fileIn(shelves, folder, dos::groundFileName(set)),
          &fileIn(shelves, folder, dos::pixelFileName(set))};
}

/// A data path that is itself a folder of custom graphics, and has this file.
const File* namedFolderWith(Shelves& shelves, const std::string& name) {
  for (const File* folder : shelves.dataFolders()) {
    if (folder->find(name) && !shelves.edition(*folder)) return folder;
  }
  return nullptr;
}

Error lacksGraphics(Shelves& shelves, const Home& home, const std::string& files) {
  return Error(
      "needs {}, found neither in {} nor in an installed game ({}); copy the graphics beside the level, add "
      "their game with --data, or name the game whose numbers it uses, as in FILE@ohno",
      files, home.folder ? home.folder->path() : "its folder", shelves.whereWeLooked());
}

DosSetFiles setFor(Shelves& shelves, const Home& home, int set) {
  if (home.edition || holdsSet(home.folder, set)) return setIn(shelves, *home.folder, set);
  for (const CustomNumber& custom : kCustomNumbers) {
    const File* folder =
        custom.number == set ? shelves.installed(*dos::editionNamed(custom.edition)) : nullptr;
    if (folder) return setIn(shelves, *folder, custom.set);
  }
  if (const File* folder = namedFolderWith(shelves, dos::groundFileName(set)))
    return setIn(shelves, *folder, set);
  throw lacksGraphics(shelves, home, dos::groundFileName(set) + " and " + dos::pixelFileName(set));
}

const File& specialFor(Shelves& shelves, const Home& home, int special) {
  const std::string name = dos::specialFileName(special);
  if (home.edition || (home.folder && home.folder->find(name))) return fileIn(shelves, *home.folder, name);
  const dos::Edition& lemmings = dos::editions().front();
  const File* folder = special <= lemmings.specials ? shelves.installed(lemmings) : nullptr;
  if (!folder) folder = namedFolderWith(shelves, name);
  if (!folder) throw lacksGraphics(shelves, home, name);
  return fileIn(shelves, *folder, name);
}

std::shared_ptr<const dos::GraphicSet> decodedSet(Shelves& shelves, DosSetFiles files) {
  const auto decode = [&] {
    const Bytes packed = files.pixels->read();
    const dos::SetPixels pixels = inFile(files.pixels->path(), [&] { return dos::readSetPixels(packed); });
    const Bytes ground = files.ground->read();
    const std::string both = fmt::format("{} (with {})", files.ground->path(), files.pixels->name());
    return inFile(ground.size() < dos::kGroundSize ? files.ground->path() : both,
                  [&] { return dos::readGraphicSet(ground, pixels); });
  };
  return shelves.cache.get<dos::GraphicSet>({files.ground}, decode, [](const dos::GraphicSet& set) {
    std::size_t weight = weightOf(*set.graphics.textures);
    for (const auto& [id, art] : set.graphics.objects) weight += weightOf(*art);
    return weight;
  });
}

/// What `read` makes of a file's first section.
template <typename Pictures>
std::shared_ptr<const Pictures> decodedSection(Shelves& shelves, const File& file,
                                               Pictures (*read)(ByteView)) {
  static constexpr std::size_t kWeight = 150'000;
  const auto decode = [&] {
    const Bytes packed = file.read();
    return inFile(file.path(), [&] { return read(dos::unpackSection(packed, 0)); });
  };
  return shelves.cache.get<Pictures>({&file}, decode, [](const Pictures&) { return kWeight; });
}

/// The folders that may lend a custom level its lemmings and sounds, the best first.
std::vector<const File*> lendersFor(Shelves& shelves, const Home& home, bool christmas) {
  std::vector<const File*> folders{home.folder};
  for (const dos::Edition& edition : dos::editions()) {
    if (edition.isChristmas() == christmas) folders.push_back(shelves.installed(edition));
  }
  std::erase(folders, nullptr);
  return folders;
}

/// Null if there are none to be had, in which case the level is played with our own.
std::shared_ptr<const dos::LemmingPictures> lemmingsFor(Shelves& shelves, const Home& home, int set) {
  if (home.edition) {
    return decodedSection(shelves, fileOfEdition(shelves, *home.folder, dos::kMainFile), dos::readLemmings);
  }
  for (const File* folder : lendersFor(shelves, home, set == kChristmasSet)) {
    const File* file = folder->find(dos::kMainFile);
    if (!file) file = folder->find("CSTM.DAT");
    try {
      auto pictures = file ? decodedSection(shelves, *file, dos::readLemmings) : nullptr;
      if (pictures && (pictures->christmas || set != kChristmasSet)) return pictures;
    } catch (const Error&) {
      continue;  // Play does not depend on them.
    }
  }
  return nullptr;
}

}  // namespace

DosSetFiles findDosSet(Shelves& shelves, const Level& level) {
  return setFor(shelves, homeOf(shelves, level), level.style.set);
}

const File& findDosSpecial(Shelves& shelves, const Level& level) {
  return specialFor(shelves, homeOf(shelves, level), level.style.special);
}

std::optional<int> customNumberOf(Shelves& shelves, DosSetFiles set) {
  return decodedSet(shelves, set)->customNumber;
}

void attachDosGraphics(Shelves& shelves, Level& level) {
  const Home home = homeOf(shelves, level);
  const auto set = decodedSet(shelves, setFor(shelves, home, level.style.set));
  Graphics graphics = set->graphics;
  dos::TerrainColours colours = set->colours;
  if (level.style.special != 0) {
    const auto special =
        decodedSection(shelves, specialFor(shelves, home, level.style.special), dos::readSpecialPicture);
    graphics.special = {special, &special->picture};
    colours = special->colours;
  }
  const auto lemmings = lemmingsFor(shelves, home, level.style.set);
  if (lemmings) graphics.lemmings = {lemmings, &lemmings->sprites};
  const bool christmas = home.edition ? home.edition->isChristmas()
                         : lemmings   ? lemmings->christmas
                                      : level.style.set == kChristmasSet;
  level.graphics = std::move(graphics);
  level.palette = dos::levelPalette(colours, christmas);
}

std::optional<Bytes> findAdlib(Shelves& shelves, const Level& level) {
  const Home home = homeOf(shelves, level);
  const bool christmas = home.edition ? home.edition->isChristmas() : level.style.set == kChristmasSet;
  for (const bool flavour : {christmas, !christmas}) {
    for (const File* folder : lendersFor(shelves, home, flavour)) {
      if (const File* file = folder->find(dos::kSoundFile)) return file->read();
    }
    if (home.edition) break;
  }
  return std::nullopt;
}

void addDosStyles(Shelves& shelves, const File& folder, std::vector<StyleChoice>& styles) {
  const dos::Edition* edition = shelves.edition(folder);
  for (const File* file : folder.children()) {
    const std::string& name = file->lowerName();
    if (!name.starts_with("ground") || !name.ends_with("o.dat")) continue;
    const std::optional<int> number = parseInt(name.substr(6, name.size() - 11));
    if (!number) continue;
    try {
      const auto set = decodedSet(shelves, setIn(shelves, folder, *number));
      const std::string setName = set->name.empty() ? fmt::format("set {}", *number) : std::string(set->name);
      styles.push_back({printable(fmt::format("{}: {}", edition ? edition->title : folder.name(), setName)),
                        edition ? edition->rules : Rules::Holiday,
                        {.set = *number, .source = StyleSource{edition, folder.path()}.text()},
                        dos::levelPalette(set->colours, edition && edition->isChristmas())});
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace lemmus

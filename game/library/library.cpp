#include "game/library/library.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formats/ds/graphics_files.hpp"
#include "game/library/addresses.hpp"
#include "game/library/dos_graphics.hpp"
#include "game/library/dos_levels.hpp"
#include "game/library/ds_levels.hpp"
#include "game/library/listing.hpp"
#include "game/library/native_levels.hpp"
#include "game/library/style_source.hpp"

namespace lemmus {
namespace {

void attach(Shelves& shelves, Level& level, Offer offer) {
  if (level.isDos()) {
    attachDosGraphics(shelves, level);
  } else if (const auto style = findNativeStyle(shelves, level.style)) {
    level.graphics = style->graphics;
  } else {
    attachDsGraphics(shelves, level, offer);
  }
}

Level loadAt(Shelves& shelves, const Address& address, bool playable, Offer offer = Offer::Placed) {
  const bool fromDs = address.kind == FileKind::DsLevel || address.kind == FileKind::Rom;
  Level level = fromDs                                  ? readDsLevel(shelves, address)
                : address.kind == FileKind::NativeLevel ? readNativeLevel(shelves, *address.file)
                                                        : readDosLevel(shelves, address);
  if (address.file->isFolder()) {
    attachDosGraphics(shelves, level);  // What is wrong here is wrong with the game, and not with the level.
  }
  try {
    if (fromDs) {
      attachDsGraphics(shelves, level, offer);
      if (playable) ds::checkGraphics(level);
    } else if (!level.graphics.textures) {
      attach(shelves, level, offer);
    }
    if (playable) requirePlayable(level);
  } catch (const Error& error) {
    throw Error("{}: {}", idOf(shelves, address), error.what());
  }
  return level;
}

template <typename T>
void appendNew(std::vector<T>& to, const std::vector<T>& from) {
  const std::set<T> known(to.begin(), to.end());
  std::ranges::copy_if(from, std::back_inserter(to), [&](const T& item) { return !known.contains(item); });
}

void merge(Found& into, const Found& more) {
  appendNew(into.games, more.games);
  appendNew(into.problems, more.problems);
  appendNew(into.warnings, more.warnings);
}

Site builtInSite(Shelves& shelves) { return {GameKind::Native, &builtInPack(shelves)}; }

}  // namespace

Library::Library(std::vector<std::filesystem::path> data)
    : shelves_(std::make_unique<Shelves>(std::move(data))) {}
Library::Library(Library&&) noexcept = default;
Library& Library::operator=(Library&&) noexcept = default;
Library::~Library() = default;

Found Library::add(const std::filesystem::path& path) {
  std::vector<std::filesystem::path> data = shelves_->dataPaths();
  if (!std::ranges::contains(data, path)) data.push_back(path);
  shelves_ = std::make_unique<Shelves>(std::move(data));
  return gamesAt(*shelves_, path);
}

void Library::refresh() { shelves_ = std::make_unique<Shelves>(shelves_->dataPaths()); }

Found Library::all() const {
  Found found = gamesAt(*shelves_, fmt::format("{}/{}", FileTree::kBuiltInRoot, kBuiltinPackPath));
  for (const std::filesystem::path& path : shelves_->dataPaths()) merge(found, gamesAt(*shelves_, path));
  std::ranges::stable_sort(found.games, {}, [](const GameRef& game) {
    const dos::Edition* edition = dos::editionNamed(game->id);
    return game->kind == GameKind::BuiltIn ? -1
           : edition                       ? edition - dos::editions().data()
                                           : std::ssize(dos::editions());
  });
  return found;
}

GameRef Library::game(std::string_view idOrPath) const {
  if (sameIgnoringCase(idOrPath, kBuiltInId)) return gameAt(*shelves_, builtInSite(*shelves_));
  const dos::Edition* edition = dos::editionNamed(idOrPath);
  if (const File* folder = edition ? shelves_->installed(*edition) : nullptr) {
    return gameAt(*shelves_, siteAround(*shelves_, {folder}));
  }
  if (edition && !shelves_->files.find(idOrPath)) {
    throw Error(
        "the data of {} was not found ({}); name the folder or zip that holds {} with --data or LEMMUS_DATA",
        edition->title, shelves_->whereWeLooked(), edition->levelFile(0));
  }
  const Found found = gamesAt(*shelves_, idOrPath);
  if (found.games.empty()) throw Error("{}", found.problems.front());
  const auto exact = std::ranges::find(found.games, idOrPath, &Game::id);
  return exact == found.games.end() ? found.games.front() : *exact;
}

std::string Library::idOf(std::string_view level, const std::filesystem::path& folder) const {
  return lemmus::idOf(*shelves_, resolveLevel(*shelves_, level, folder));
}

LevelPlace Library::locate(std::string_view level) const {
  Address address = resolveLevel(*shelves_, level);
  const std::string graphics = std::exchange(address.graphics, "");
  const std::string id = lemmus::idOf(*shelves_, address);
  GameRef game = gameAt(*shelves_, siteAround(*shelves_, address));
  for (std::size_t rating = 0; rating < game->ratings.size(); ++rating) {
    const std::vector<LevelEntry>& levels = game->ratings[rating].levels;
    const std::size_t index = std::ranges::find(levels, id, &LevelEntry::id) - levels.begin();
    if (index == levels.size()) continue;
    if (graphics.empty()) return {game, rating, index};
    // The levels that follow it use the same game's graphics.
    auto renamed = std::make_shared<Game>(*game);
    for (LevelEntry& entry : renamed->ratings[rating].levels) entry.id += "@" + graphics;
    return {renamed, rating, index};
  }
  // The file is newer than our list of its folder.
  return {gameAt(*shelves_, {game->kind, address.file})};
}

Level Library::load(std::string_view level) const {
  return loadAt(*shelves_, resolveLevel(*shelves_, level), true);
}

Level Library::loadUnfinished(std::string_view level) const {
  return loadAt(*shelves_, resolveLevel(*shelves_, level), false);
}

Level Library::loadForEditing(std::string_view level) const {
  return loadAt(*shelves_, resolveLevel(*shelves_, level), false, Offer::Present);
}

void Library::attachAllGraphics(Level& level) const { attach(*shelves_, level, Offer::Everything); }

std::vector<StyleChoice> Library::styles() const {
  std::vector<const File*> folders{&shelves_->files.at(FileTree::kBuiltInRoot)};
  for (const dos::Edition& edition : dos::editions()) folders.push_back(shelves_->installed(edition));
  for (const File* data : shelves_->dataFolders()) {
    const Survey& survey = shelves_->survey(*data);
    folders.insert(folders.end(), survey.dsFolders.begin(), survey.dsFolders.end());
    for (const Site& site : survey.sites) {
      if (!site.edition) folders.push_back(site.file->isFolder() ? site.file : site.file->parent());
    }
  }
  std::vector<StyleChoice> styles;
  std::set<const File*> seen{nullptr};
  for (const File* folder : folders) {
    if (!seen.insert(folder).second) continue;
    try {
      addNativeStyles(*shelves_, *folder, styles);
      addDosStyles(*shelves_, *folder, styles);
      addDsStyles(*shelves_, *folder, styles);
    } catch (const Error&) {
      continue;  // A folder that cannot be listed offers nothing.
    }
  }
  return styles;
}

std::optional<Bytes> Library::adlibOf(const Level& level) const {
  return level.isDos() ? findAdlib(*shelves_, level) : std::nullopt;
}

std::vector<std::string> Library::modulesOf(const Level& level) const {
  if (level.isDos() || findNativeStyle(*shelves_, level.style)) return {};
  return findModules(*shelves_, level);
}

std::optional<std::string> Library::proofOf(std::string_view level) const {
  const Address address = resolveLevel(*shelves_, level);
  const File& file = *address.file;
  if (file.isFolder()) return std::nullopt;
  const File* proof = file.parent()->find(proofNameOf(address));
  return proof ? std::optional(proof->path()) : std::nullopt;
}

Bytes Library::read(const std::filesystem::path& path) const { return shelves_->files.at(path).read(); }

}  // namespace lemmus

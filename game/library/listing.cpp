#include "game/library/listing.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formats/dos/editions.hpp"
#include "formats/dos/level_record.hpp"
#include "game/library/addresses.hpp"
#include "game/library/dos_levels.hpp"
#include "game/library/ds_levels.hpp"
#include "game/library/native_levels.hpp"

namespace lemmus {
namespace {

std::string titleAt(Shelves& shelves, const Address& address) {
  switch (address.kind) {
    case FileKind::DsLevel: return titleOfDsFile(*address.file);
    case FileKind::NativeLevel: return titleOfNativeFile(*address.file);
    case FileKind::Rom: {
      const auto rom = romIn(shelves, *address.file);
      return inFile(pathOf(address), [&] { return titleOfChunk(rom->appendix.chunks[address.number - 1]); });
    }
    default: return dos::titleOf(dosRecord(shelves, address));
  }
}

LevelEntry faultyEntry(Game& game, std::string id, const Error& error) {
  // The levels of one damaged file are no more than one problem.
  const auto latest = std::span(game.problems).last(std::min<std::size_t>(game.problems.size(), 32));
  if (!std::ranges::contains(latest, error.what())) game.problems.emplace_back(error.what());
  return {std::move(id), "(cannot be read)", error.what()};
}

/// Adds a level to the game's last rating.
void addLevel(Shelves& shelves, Game& game, const Address& address) {
  std::string id = idOf(shelves, address);
  std::vector<LevelEntry>& levels = game.ratings.back().levels;
  try {
    std::string title = printable(trimmed(titleAt(shelves, address)));
    levels.push_back({std::move(id), std::move(title)});
  } catch (const Error& error) {
    levels.push_back(faultyEntry(game, std::move(id), error));
  }
}

Game emptyGame(GameKind kind, const File& file) {
  const std::string_view name = file.isFolder() && !file.isZip() ? file.name() : file.stem();
  return {.kind = kind, .id = file.path(), .title = printable(trimmed(name)), .source = file.path()};
}

void listEdition(Shelves& shelves, const Site& site, Game& game) {
  const dos::Edition& edition = *site.edition;
  const bool installed = shelves.installed(edition) == site.file;
  game.title = installed ? std::string(edition.title) : fmt::format("{} ({})", edition.title, game.title);
  if (installed) game.id = edition.id;
  game.hasLevelCodes = installed && !edition.isDemo();
  game.problems = damageIn(shelves, *site.file);
  int number = 0;
  for (const dos::EditionRating& rating : edition.ratings) {
    game.ratings.push_back({std::string(rating.name), std::string(rating.title)});
    for (int i = 0; i < rating.levels; ++i) addLevel(shelves, game, {site.file, FileKind::Other, ++number});
  }
}

void listNativePack(Shelves& shelves, const File& file, Game& game) {
  const NativePack& pack = nativePackIn(shelves, file);
  game.title = printable(pack.title.empty() ? file.parent()->name() : trimmed(pack.title));
  if (file.isBuiltIn()) game.id = kBuiltInId;
  game.hasLevelCodes = file.isBuiltIn();
  int number = 0;
  for (const NativeRating& rating : pack.ratings) {
    if (rating.levels.empty()) continue;
    std::string title = printable(rating.name);
    title.replace(0, 1, upperCase(title.substr(0, 1)));
    game.ratings.push_back({ratingId(rating.name), std::move(title)});
    for (const std::string& path : rating.levels) {
      ++number;
      try {
        addLevel(shelves, game, {&levelOfPack(file, path), FileKind::NativeLevel});
      } catch (const Error& error) {
        game.ratings.back().levels.push_back(faultyEntry(game, pathOf({&file, {}, number}), error));
      }
    }
  }
}

void listNumbered(Shelves& shelves, const File& file, Game& game) {
  const bool isRom = game.kind == GameKind::Rom;
  std::size_t count = 0;
  if (isRom) {
    const auto rom = romIn(shelves, file);
    count = rom->appendix.chunks.size();
    if (const auto warning = rom->appendix.warning()) {
      if (count == 0) throw Error("{}: {}", file.path(), *warning);
      game.warnings.push_back(fmt::format("{}: {}", file.path(), *warning));
    }
  } else {
    count = dosPackSize(shelves, file);
  }
  game.ratings.emplace_back();
  for (int number = 1; std::cmp_less_equal(number, count); ++number) {
    addLevel(shelves, game, {&file, isRom ? FileKind::Rom : FileKind::DosPack, number});
  }
}

void listLoose(Shelves& shelves, const File& folder, Game& game) {
  const FileKind kind = game.kind == GameKind::DsSet    ? FileKind::DsLevel
                        : game.kind == GameKind::Native ? FileKind::NativeLevel
                                                        : FileKind::DosLevel;
  game.ratings.emplace_back();
  for (const File* file : folder.children()) {
    if (kindInPassing(*file) == kind) addLevel(shelves, game, {file, kind});
  }
}

GameKind gameKindOf(FileKind kind) {
  switch (kind) {
    case FileKind::DsLevel: return GameKind::DsSet;
    case FileKind::Rom: return GameKind::Rom;
    case FileKind::NativeLevel:
    case FileKind::NativePack: return GameKind::Native;
    default: return GameKind::DosPack;
  }
}

bool holdsOneLevel(FileKind kind) {
  return kind == FileKind::DosLevel || kind == FileKind::DsLevel || kind == FileKind::NativeLevel;
}

Game listSite(Shelves& shelves, const Site& site) {
  const File& file = *site.file;
  Game game = emptyGame(file.isBuiltIn() ? GameKind::BuiltIn : site.kind, file);
  if (site.edition) {
    listEdition(shelves, site, game);
  } else if (file.isFolder()) {
    listLoose(shelves, file, game);
  } else if (const FileKind kind = kindOfNamed(file); holdsOneLevel(kind)) {
    game.ratings.emplace_back();
    addLevel(shelves, game, {&file, kind});
  } else if (kind == FileKind::NativePack) {
    listNativePack(shelves, file, game);
  } else {
    listNumbered(shelves, file, game);
  }
  return game;
}

/// A second copy of an original game stands for the first, unless it is damaged or its levels differ.
Site withoutDuplicate(Shelves& shelves, Site site) {
  const File* installed = site.edition ? shelves.installed(*site.edition) : nullptr;
  if (!installed || installed == site.file || !gameAt(shelves, site)->problems.empty()) return site;
  const Site first{site.kind, installed, site.edition};
  if (!gameAt(shelves, first)->problems.empty()) return site;
  for (int number = 1; number <= site.edition->levelCount(); ++number) {
    if (dosRecord(shelves, {installed, {}, number}) != dosRecord(shelves, {site.file, {}, number}))
      return site;
  }
  return first;
}

void addGame(Found& found, GameRef game) {
  found.problems.insert(found.problems.end(), game->problems.begin(), game->problems.end());
  found.warnings.insert(found.warnings.end(), game->warnings.begin(), game->warnings.end());
  if (!game->ratings.empty()) found.games.push_back(std::move(game));
}

void addSurvey(Shelves& shelves, const Survey& survey, Found& found) {
  found.warnings = survey.warnings;
  std::vector<Site> sites = survey.sites;
  const dos::Edition* last = std::to_address(dos::editions().end());
  std::ranges::stable_sort(sites, {}, [&](const Site& site) { return site.edition ? site.edition : last; });
  std::set<GameRef> seen;
  for (const Site& site : sites) {
    try {
      GameRef game = gameAt(shelves, withoutDuplicate(shelves, site));
      if (seen.insert(game).second) addGame(found, std::move(game));
    } catch (const Error& error) {
      // Most ROMs have nothing to do with Lemmings.
      (site.kind == GameKind::Rom ? found.warnings : found.problems).emplace_back(error.what());
    }
  }
}

}  // namespace

GameRef gameAt(Shelves& shelves, const Site& site) {
  return shelves.cache.keep<GameRef>({site.file, static_cast<std::uint64_t>(site.kind)},
                                     [&] { return std::make_shared<const Game>(listSite(shelves, site)); });
}

Site siteAround(Shelves& shelves, const Address& address) {
  const File& file = *address.file;
  if (const dos::Edition* edition = file.isFolder() ? shelves.edition(file) : nullptr) {
    return {edition->isDemo() ? GameKind::DosDemo : GameKind::Dos, &file, edition};
  }
  const GameKind kind = gameKindOf(address.kind);
  if (const File* pack = kind == GameKind::Native ? packAround(shelves, file) : nullptr) return {kind, pack};
  return {kind, holdsOneLevel(kindInPassing(file)) ? file.parent() : &file};
}

Found gamesAt(Shelves& shelves, const std::filesystem::path& path) {
  Found found;
  try {
    const File& file = shelves.files.at(path);
    if (file.isFolder()) {
      addSurvey(shelves, shelves.survey(file), found);
    } else {
      addGame(found, gameAt(shelves, {gameKindOf(kindOfNamed(file)), &file}));
    }
    if (found.games.empty() && found.problems.empty()) {
      throw Error(
          "{}: holds no levels; name a folder or zip with a DOS game (LEVEL000.DAT or DLVEL000.DAT), or "
          "with .lvl, .dat, .lds, .gba or .toml levels",
          file.path());
    }
  } catch (const Error& error) {
    found.problems.emplace_back(error.what());
  }
  return found;
}

}  // namespace lemmus

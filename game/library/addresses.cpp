#include "game/library/addresses.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/library/dos_levels.hpp"
#include "game/library/ds_levels.hpp"
#include "game/library/listing.hpp"
#include "game/library/native_levels.hpp"
#include "game/library/style_source.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

struct RatingSize {
  std::string name;
  int levels = 0;
};

std::vector<RatingSize> ratingsOf(const dos::Edition& edition) {
  std::vector<RatingSize> ratings;
  ratings.reserve(edition.ratings.size());
  for (const auto& rating : edition.ratings) ratings.push_back({std::string(rating.name), rating.levels});
  return ratings;
}

std::vector<RatingSize> ratingsOf(const NativePack& pack) {
  std::vector<RatingSize> ratings;
  ratings.reserve(pack.ratings.size());
  for (const auto& rating : pack.ratings) {
    ratings.push_back({ratingId(rating.name), static_cast<int>(rating.levels.size())});
  }
  return ratings;
}

/// The level's number within its whole game, from the parts of its id.
int numberInGame(const std::vector<RatingSize>& ratings, std::span<const std::string_view> id) {
  int before = 0;
  std::string names;
  for (const RatingSize& rating : ratings) {
    if (sameIgnoringCase(rating.name, id[1])) {
      const std::optional<int> number = parseInt(id[2]);
      if (number && *number >= 1 && *number <= rating.levels) return before + *number;
      throw Error("{}/{} has no level '{}'; its levels are numbered from 1 to {}", id[0], id[1], id[2],
                  rating.levels);
    }
    before += rating.levels;
    names += (names.empty() ? "" : ", ") + rating.name;
  }
  throw Error("{} has no rating '{}'; its ratings are {}", id[0], id[1], names);
}

Address inNativePack(Shelves& shelves, const File& pack, int number) {
  std::vector<const std::string*> paths;
  for (const NativeRating& rating : nativePackIn(shelves, pack).ratings) {
    for (const std::string& path : rating.levels) paths.push_back(&path);
  }
  requireLevelNumber(pack, number, paths.size());
  return {&levelOfPack(pack, *paths[number - 1]), FileKind::NativeLevel};
}

/// Nothing if the text does not have the form GAME/RATING/NUMBER with a game that we know.
std::optional<Address> resolveId(Shelves& shelves, std::string_view level) {
  const std::vector<std::string_view> id = split(level, '/');
  if (id.size() != 3 || id[2].find_first_of(".:") != std::string_view::npos) return std::nullopt;
  if (sameIgnoringCase(id[0], kBuiltInId)) {
    const File& pack = builtInPack(shelves);
    return inNativePack(shelves, pack, numberInGame(ratingsOf(nativePackIn(shelves, pack)), id));
  }
  const dos::Edition* edition = dos::editionNamed(id[0]);
  if (!edition) return std::nullopt;
  const int number = numberInGame(ratingsOf(*edition), id);
  if (const File* folder = shelves.installed(*edition)) return Address{folder, FileKind::Other, number};
  throw Error("{} needs the data of {} ({}); name the folder or zip that holds {} with --data or LEMMUS_DATA",
              level, edition->title, shelves.whereWeLooked(),
              edition->levelFile(edition->slotOf(number - 1).number / dos::kLevelsInFile));
}

/// The number may be left out where there is only one level.
int numberAmong(const File& file, std::optional<int> number, std::size_t count) {
  if (!number && count != 1) throw Error("{0}: holds {1} levels; name one, as in {0}:1", file.path(), count);
  requireLevelNumber(file, number.value_or(1), count);
  return number.value_or(1);
}

Address inFolder(Shelves& shelves, const File& folder, std::optional<int> number) {
  const dos::Edition* edition = shelves.edition(folder);
  if (edition && number && *number >= 1 && *number <= edition->levelCount()) {
    return {&folder, FileKind::Other, *number};
  }
  const Found found = gamesAt(shelves, folder.path());
  if (found.games.empty()) throw Error("{}", found.problems.front());
  std::vector<const LevelEntry*> levels;
  for (const GameRef& game : found.games) levels.append_range(game->levels());
  return resolveLevel(shelves, levels[numberAmong(folder, number, levels.size()) - 1]->id);
}

Address inPath(Shelves& shelves, const File& file, std::optional<int> number) {
  if (file.isFolder()) return inFolder(shelves, file, number);
  const FileKind kind = shelves.cache.keep<FileKind>({&file}, [&] { return kindOfNamed(file); });
  if (kind == FileKind::NativePack) {
    if (!number) throw Error("{0}: is a pack; name one of its levels, as in {0}:1", file.path());
    return inNativePack(shelves, file, *number);
  }
  if (kind != FileKind::DosPack && kind != FileKind::Rom) {
    requireLevelNumber(file, number.value_or(1), 1);
    return {&file, kind};
  }
  std::size_t count = 0;
  if (kind == FileKind::Rom) {
    const auto rom = romIn(shelves, file);
    count = rom->appendix.chunks.size();
    const auto warning = rom->appendix.warning();
    if (warning && std::cmp_greater(number.value_or(1), count)) throw Error("{}: {}", file.path(), *warning);
  } else {
    count = dosPackSize(shelves, file);
  }
  return {&file, kind, numberAmong(file, number, count)};
}

std::optional<Address> resolvePath(Shelves& shelves, std::string_view level, const fs::path& folder) {
  const auto find = [&](std::string_view path) {
    return path.empty() ? nullptr
                        : shelves.files.find(path.starts_with(FileTree::kBuiltInRoot) ? fs::path(path)
                                                                                      : folder / path);
  };
  const auto [path, number] = splitLevelNumber(level);
  // A file whose own name ends in ":N" comes second, so that the levels of a pack cost no failed search.
  if (const File* file = number ? find(path) : nullptr) return inPath(shelves, *file, number);
  if (const File* file = find(level)) return inPath(shelves, *file, std::nullopt);
  return std::nullopt;
}

}  // namespace

Address resolveLevel(Shelves& shelves, std::string_view level, const fs::path& folder) {
  if (std::optional<Address> address = resolveId(shelves, level)) return *address;
  if (std::optional<Address> address = resolvePath(shelves, level, folder)) return *address;

  const std::size_t at = level.rfind('@');
  const dos::Edition* edition =
      at == std::string_view::npos ? nullptr : dos::editionNamed(level.substr(at + 1));
  if (std::optional<Address> address =
          edition ? resolvePath(shelves, level.substr(0, at), folder) : std::nullopt) {
    if (address->kind != FileKind::DosLevel && address->kind != FileKind::DosPack) {
      throw Error("{}: only a .lvl file or a DAT pack can be given another game's graphics", level);
    }
    address->graphics = edition->id;
    return *address;
  }
  if (level.contains('\\')) {
    std::string slashed(level);
    std::ranges::replace(slashed, '\\', '/');
    return resolveLevel(shelves, slashed, folder);
  }
  throw Error("{}: there is no such level or file; `lemmus levels` lists the ids, such as lemmings/fun/1",
              (folder / level).lexically_normal().string());
}

std::string idOf(Shelves& shelves, const Address& address) {
  const File& file = *address.file;
  const dos::Edition* edition = file.isFolder() ? shelves.edition(file) : nullptr;
  if (edition && shelves.installed(*edition) == &file) {
    const auto [rating, level] = std::div(address.number - 1, edition->ratings.front().levels);
    return fmt::format("{}/{}/{}", edition->id, edition->ratings[rating].name, level + 1);
  }
  if (file.isBuiltIn()) {
    const File& pack = builtInPack(shelves);
    const std::string path =
        file.path().substr(std::min(pack.parent()->path().size() + 1, file.path().size()));
    for (const NativeRating& rating : nativePackIn(shelves, pack).ratings) {
      const auto found = std::ranges::find(rating.levels, path);
      if (found == rating.levels.end()) continue;
      return fmt::format("{}/{}/{}", kBuiltInId, ratingId(rating.name), found - rating.levels.begin() + 1);
    }
  }
  return address.graphics.empty() ? pathOf(address) : fmt::format("{}@{}", pathOf(address), address.graphics);
}

std::string pathOf(const Address& address) {
  return address.number == 0 ? address.file->path()
                             : fmt::format("{}:{}", address.file->path(), address.number);
}

std::string proofNameOf(const Address& address) {
  const std::string_view stem = address.file->stem();
  return address.number == 0 ? fmt::format("{}.replay", stem)
                             : fmt::format("{}-{}.replay", stem, address.number);
}

std::pair<std::string_view, std::optional<int>> splitLevelNumber(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const auto number = colon == std::string_view::npos ? std::nullopt : parseInt(text.substr(colon + 1));
  return {number ? text.substr(0, colon) : text, number};
}

std::string ratingId(std::string_view name) {
  std::string id = lowerCase(trimmed(name));
  std::ranges::replace(id, ' ', '-');
  return id;
}

}  // namespace lemmus

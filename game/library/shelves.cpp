#include "game/library/shelves.hpp"

#include <algorithm>

#include "formats/dos/editions.hpp"
#include "game/library/dos_levels.hpp"

namespace lemmus {
namespace {

/// Room for the largest ROM and the graphics of its levels.
constexpr std::size_t kCacheBudget = std::size_t{44} << 20;

struct DataFolders {
  std::vector<const File*> folders;
};

}  // namespace

Shelves::Shelves(std::vector<std::filesystem::path> data) : cache(kCacheBudget), data_(std::move(data)) {}

const std::vector<const File*>& Shelves::dataFolders() {
  const auto search = [&] {
    DataFolders found;
    for (const std::filesystem::path& path : data_) {
      try {
        const File& file = files.at(path);
        if (!file.children().empty()) found.folders.push_back(&file);
      } catch (const Error&) {
        continue;  // `Library::all` and `whereWeLooked` report it.
      }
    }
    return found;
  };
  return cache.keep<DataFolders>({}, search).folders;
}

const Survey& Shelves::survey(const File& folder) {
  return cache.keep<Survey>({&folder}, [&] { return surveyFolder(*this, folder); });
}

const dos::Edition* Shelves::edition(const File& folder) {
  return cache.keep<const dos::Edition*>({&folder}, [&] { return editionIn(folder); });
}

const File* Shelves::installed(const dos::Edition& edition) {
  return cache.keep<const File*>({&edition}, [&]() -> const File* {
    std::vector<const File*> copies;
    for (const File* folder : dataFolders()) {
      for (const Site& site : survey(*folder).sites) {
        if (site.edition == &edition) copies.push_back(site.file);
      }
    }
    if (copies.size() < 2) return copies.empty() ? nullptr : copies.front();
    const auto sound =
        std::ranges::find_if(copies, [&](const File* copy) { return damageIn(*this, *copy).empty(); });
    return sound == copies.end() ? copies.front() : *sound;
  });
}

std::string Shelves::whereWeLooked() {
  if (data_.empty()) return "no data folder is set";
  std::string places;
  for (const std::filesystem::path& path : data_) {
    places += places.empty() ? "looked in " : ", ";
    try {
      files.at(path).children();
      places += path.string();
    } catch (const Error& error) {
      places += error.what();
    }
  }
  return places;
}

std::size_t weightOf(const TextureSet& textures) {
  std::size_t weight = 0;
  for (const auto* list : {&textures.shallow, &textures.deep}) {
    for (const Texture& texture : *list) weight += sizeof texture + texture.picture.pixels.size();
  }
  return weight;
}

std::size_t weightOf(const ObjectArt& art) {
  return art.frames.size() *
         (sizeof(ObjectFrame) + static_cast<std::size_t>(art.size.width) * art.size.height);
}

void requireLevelNumber(const File& file, int number, std::size_t count) {
  if (number < 1 || static_cast<std::size_t>(number) > count) {
    throw Error("{}: has no level {}; its levels are numbered from 1 to {}", file.path(), number, count);
  }
}

}  // namespace lemmus

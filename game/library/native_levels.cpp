#include "game/library/native_levels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/native/native_level.hpp"
#include "game/library/ds_levels.hpp"
#include "game/library/style_source.hpp"

namespace lemmus {
namespace {

constexpr int kDeepestInPack = 4;

struct PackMembers {
  std::vector<const File*> sorted;
};

const File& builtInRoot(Shelves& shelves) { return shelves.files.at(FileTree::kBuiltInRoot); }

const File* styleFileUnder(const File* folder, std::string_view name) {
  const bool plain = name.find_first_of("/\\") == std::string_view::npos;
  return folder && plain ? folder->find(fmt::format("styles/{}.toml", name)) : nullptr;
}

std::shared_ptr<const NativeStyle> decodedStyle(Shelves& shelves, const File& folder, const File& file) {
  using Style = std::shared_ptr<const NativeStyle>;
  const FileSource files = [&folder](std::string_view path) -> std::optional<Bytes> {
    const File* found = folder.find(path);
    return found ? std::optional(found->read()) : std::nullopt;
  };
  return *shelves.cache.get<Style>(
      {&file}, [&] { return inFile(folder.path(), [&] { return readNativeStyle(file.stem(), files); }); },
      [](const Style& style) { return style ? weightOf(*style->graphics.textures) : 0; });
}

/// A file stores its source from its own folder. If it stores none, its style may lie beside it or its pack.
std::string absoluteSource(Shelves& shelves, const File& file, const StyleName& style) {
  StyleSource source = StyleSource::parse(style.source);
  if (!source.path.empty()) {
    source.path = (std::filesystem::path(file.parent()->path()) / source.path).lexically_normal();
    if (source.path.size() > 1 && source.path.ends_with('/')) source.path.pop_back();
  }
  if (!style.source.empty() || file.isBuiltIn()) return source.text();
  const File* folder = file.parent();
  for (int up = 0; folder && up < kDeepestInPack; ++up, folder = folder->parent()) {
    if ((up == 0 || folder->find(kPackFileName)) && styleFileUnder(folder, style.name)) return folder->path();
  }
  return styleFileUnder(&builtInRoot(shelves), style.name) ? "" : file.parent()->path();
}

}  // namespace

const File& builtInPack(Shelves& shelves) {
  return shelves.files.at(fmt::format("{}/{}", FileTree::kBuiltInRoot, kBuiltinPackPath));
}

const NativePack& nativePackIn(Shelves& shelves, const File& file) {
  return shelves.cache.keep<NativePack>({&file}, [&] {
    const Bytes text = file.read();
    return inFile(file.path(), [&] { return parseNativePack(asText(text)); });
  });
}

const File& levelOfPack(const File& pack, const std::string& path) {
  if (const File* file = pack.parent()->find(path); file && !file->isFolder()) return *file;
  throw Error("{}: names the level {}, which is missing; restore that file or take it off the list",
              pack.path(), path);
}

const File* packAround(Shelves& shelves, const File& level) {
  const File* folder = level.parent();
  for (int up = 0; folder && up < kDeepestInPack; ++up, folder = folder->parent()) {
    const File* pack = folder->find(kPackFileName);
    if (!pack) continue;
    const auto& members = shelves.cache.keep<PackMembers>({pack}, [&] {
      PackMembers found;
      try {
        for (const NativeRating& rating : nativePackIn(shelves, *pack).ratings) {
          for (const std::string& path : rating.levels) found.sorted.push_back(folder->find(path));
        }
      } catch (const Error&) {
        return PackMembers{};
      }
      std::ranges::sort(found.sorted);
      return found;
    });
    if (std::ranges::binary_search(members.sorted, &level)) return pack;
  }
  return nullptr;
}

std::string titleOfNativeFile(const File& file) {
  const Bytes text = file.read();
  return inFile(file.path(), [&] { return parseNativeFacts(asText(text)).title; });
}

Level readNativeLevel(Shelves& shelves, const File& file) {
  const Bytes text = file.read();
  const StyleFinder finder = [&](StyleName style) {
    style.source = absoluteSource(shelves, file, style);
    return findNativeStyle(shelves, style);
  };
  Level level = inFile(file.path(), [&] { return parseNativeLevel(asText(text), finder); });
  level.style.source = absoluteSource(shelves, file, level.style);
  return level;
}

std::shared_ptr<const NativeStyle> findNativeStyle(Shelves& shelves, const StyleName& style) {
  const File* folder = shelves.files.find(style.source);
  if (const File* own = styleFileUnder(folder, style.name)) return decodedStyle(shelves, *folder, *own);
  const File* builtIn = styleFileUnder(&builtInRoot(shelves), style.name);
  if (!builtIn || hasDsArchiveAtSource(shelves, style)) return nullptr;
  return decodedStyle(shelves, builtInRoot(shelves), *builtIn);
}

void addNativeStyles(Shelves& shelves, const File& folder, std::vector<StyleChoice>& styles) {
  const File* files = folder.find("styles");
  if (!files) return;
  for (const File* file : files->children()) {
    try {
      const auto style = file->has(".toml") ? decodedStyle(shelves, folder, *file) : nullptr;
      if (!style) continue;
      styles.push_back(
          {printable(fmt::format("{}: {}", folder.isBuiltIn() ? "Lemmus" : folder.name(), file->stem())),
           Rules::Ds,
           {.name = style->name, .source = folder.isBuiltIn() ? "" : folder.path()},
           style->palette});
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace lemmus

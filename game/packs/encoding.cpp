#include "game/packs/encoding.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/ds/conversion.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"
#include "formats/native/native_level.hpp"
#include "game/files/disk.hpp"
#include "game/library/addresses.hpp"
#include "game/library/ds_levels.hpp"
#include "game/library/native_levels.hpp"
#include "game/library/style_source.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

/// Whether the level finds its own archive and objects from that folder, with no data path.
bool findsGraphicsFrom(const Level& level, const fs::path& folder) {
  Shelves present({});
  Level moved = level;
  moved.style.source = fs::absolute(folder);
  try {
    attachDsGraphics(present, moved, Offer::Placed);
  } catch (const Error&) {
    return false;
  }
  const auto sameArt = [&](const Object& object) {
    return level.artOf(object) && *level.artOf(object) == *moved.artOf(object);
  };
  const auto& textures = level.graphics.textures;
  return std::ranges::all_of(level.objects, sameArt) &&
         (!moved.graphics.textures || (textures && *textures == *moved.graphics.textures));
}

bool showsTheSame(const ds::GraphicsFile& file, ByteView other) {
  const auto id = ds::objectOfFile(fs::path(file.path).filename().native(), true);
  try {
    return id ? ds::readObject(file.content, id->kind) == ds::readObject(other, id->kind)
              : ds::readArchive(file.content) == ds::readArchive(other);
  } catch (const Error&) {
    return false;
  }
}

/// Whether one of the names is taken there by other pictures.
bool clashes(const std::vector<ds::GraphicsFile>& files, const Destination& to) {
  FileTree present;
  return std::ranges::any_of(files, [&](const ds::GraphicsFile& file) {
    if (const File* there = present.find(to.folder / file.path)) return !showsTheSame(file, there->read());
    const auto pending = std::ranges::find(to.pending, file.path, &Companion::path);
    return pending != to.pending.end() && !showsTheSame(file, (*pending)->content);
  });
}

EncodedLevel withCompanions(ds::LevelFiles files) {
  EncodedLevel encoded{std::move(files.level)};
  for (ds::GraphicsFile& file : files.graphics)
    encoded.companions.push_back({file.path, std::move(file.content)});
  return encoded;
}

/// From the folder if the graphics lie in or next to it, because then the two tend to move together.
std::string sourceFrom(const fs::path& folder, std::string_view text) {
  StyleSource source = StyleSource::parse(text);
  std::error_code failure;
  const fs::path base = fs::weakly_canonical(fs::absolute(folder), failure);
  const fs::path relative = fs::path(source.path).lexically_relative(base);
  const bool near = !relative.empty() && std::ranges::count(relative, "..") <= 1;
  // The dot keeps a folder that is named like a game from being taken for that game.
  if (near) source.path = relative.native().starts_with('.') ? relative : "." / relative;
  return source.text();
}

}  // namespace

EncodedLevel encodeLds(const Level& level, const Destination& to, Losses& losses) {
  if (!level.isDos() && level.size == kLdsLevelSize && ds::obstaclesToWriting(level).empty()) {
    if (findsGraphicsFrom(level, to.folder)) {
      std::ranges::move(ds::lossesInWriting(level), std::back_inserter(losses));
      return {ds::writeLevel(level)};
    }
    Losses ifNamesAreKept;
    ds::LevelFiles files = ds::makeSelfContained(level, ds::Destination::Bundle, ifNamesAreKept);
    if (!clashes(files.graphics, to)) {
      std::ranges::move(ifNamesAreKept, std::back_inserter(losses));
      return withCompanions(std::move(files));
    }
  }
  return withCompanions(ds::makeSelfContained(level, ds::Destination::LevelSet, losses));
}

EncodedLevel encodeBundle(const Level& level, Losses& losses) {
  return {ds::writeBundle(ds::makeSelfContained(level, ds::Destination::Bundle, losses))};
}

EncodedLevel encodeNative(const Library& library, const Level& level, const Destination& to, Losses& losses) {
  const auto style = level.isDos() ? nullptr : findNativeStyle(library.shelves(), level.style);
  LevelDesign design = level.design();
  EncodedLevel encoded;
  // A bundle's place in its ROM can change, and a converted level's pictures lie nowhere yet.
  const bool inBundle =
      splitLevelNumber(level.style.source).second && !library.shelves().files.find(level.style.source);
  if (!level.isDos() && !style && (inBundle || level.style.source.empty()) && level.size == kLdsLevelSize) {
    encoded = encodeLds(level, to, losses);
    design = ds::readLevel(encoded.bytes).design();
    design.music = level.music;
    design.style.source = ".";
  } else {
    design.style.source = sourceFrom(to.folder, level.style.source);
  }
  const std::string text = formatNativeLevel(design, style.get());
  encoded.bytes.assign(text.begin(), text.end());
  return encoded;
}

void writeCompanions(const fs::path& folder, const std::vector<Companion>& companions) {
  FileTree present;
  for (const Companion& companion : companions) {
    const fs::path wanted = folder / companion.path;
    if (present.find(wanted)) continue;
    // The folder may be there in another letter case.
    const File* parent = present.find(wanted.parent_path());
    writeFile(parent ? parent->path() / wanted.filename() : wanted, companion.content);
  }
}

}  // namespace lemmus

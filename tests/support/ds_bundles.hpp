#pragma once

#include <algorithm>

#include "formats/ds/bundle.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"
#include "formats/ds/rom.hpp"

// Bundles and ROMs in memory, without the library.
namespace lemmus::test {

/// The level with the archive and objects that it names among these files. With `check`, a missing one that
/// it needs is an Error.
inline Level bundledLevel(ds::LevelFiles files, bool check = true) {
  Level level = ds::readLevel(std::move(files.level));
  const auto contentOf = [&](const std::string& path) {
    const auto found = std::ranges::find(files.graphics, path, &ds::GraphicsFile::path);
    return found == files.graphics.end() ? nullptr : &found->content;
  };
  for (const std::string& path : ds::archivePaths(level.style.name)) {
    const Bytes* file = level.graphics.textures ? nullptr : contentOf(path);
    if (file) level.graphics.textures = std::make_shared<TextureSet>(ds::readArchive(*file));
  }
  for (const ObjectId id : ds::objectsUsed(level)) {
    const Bytes* file = contentOf(ds::objectPath(id));
    if (file) level.graphics.objects[id] = std::make_shared<ObjectArt>(ds::readObject(*file, id.kind));
  }
  if (check) ds::checkGraphics(level);
  return level;
}

/// The ROM with these chunks after those that it has.
inline Bytes appendChunks(ByteView rom, std::span<const Bytes> chunks) {
  std::vector<Bytes> all;
  if (const auto appendix = ds::findAppendix(rom)) {
    for (const ds::RomChunk& chunk : appendix->chunks) all.emplace_back(std::from_range, chunk.bytes);
  }
  all.append_range(chunks);
  return ds::withChunks(rom, all);
}

}  // namespace lemmus::test

#pragma once

#include <string>
#include <vector>

#include "level/level.hpp"

namespace lemmus::ds {

struct GraphicsFile {
  std::string path;  ///< As from `archivePaths` or `objectPath`.
  Bytes content;
};

/// An `.lds` file with the archive and objects that it needs.
struct LevelFiles {
  Bytes level;
  std::vector<GraphicsFile> graphics;
};

/// The chunk of a ROM's appendix that holds these files.
Bytes writeBundle(const LevelFiles& files);
/// The paths come from the chunk: they are keys, and must never be written to.
LevelFiles readBundle(ByteView chunk);

}  // namespace lemmus::ds

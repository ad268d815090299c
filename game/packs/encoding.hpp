#pragma once

#include "game/packs/saving.hpp"

// A level as the bytes of each format, made to find its graphics from the folder where it is going.
namespace lemmus {

/// A graphics file that goes beside a level.
struct Companion {
  std::string path;  ///< From the level's folder. It is made by us, and never leaves that folder.
  Bytes content;
};

struct Destination {
  std::filesystem::path folder;
  /// Those of other levels that are yet to be written there.
  std::vector<const Companion*> pending;
};

struct EncodedLevel {
  Bytes bytes;
  std::vector<Companion> companions;
  /// What its id needs at the end to load it with its own graphics, such as "@ohno".
  std::string idSuffix;
};

EncodedLevel encodeDosRecord(const Library& library, const Level& level, const Destination& to,
                             Numbering numbering, Losses& losses);
/// The same as one section of a DAT pack.
EncodedLevel encodeDosSection(const Library& library, const Level& level, const Destination& to,
                              Numbering numbering, Losses& losses);
EncodedLevel encodeLds(const Level& level, const Destination& to, Losses& losses);
EncodedLevel encodeBundle(const Level& level, Losses& losses);
EncodedLevel encodeNative(const Library& library, const Level& level, const Destination& to, Losses& losses);

/// A file that is there already stays as it is.
void writeCompanions(const std::filesystem::path& folder, const std::vector<Companion>& companions);

}  // namespace lemmus

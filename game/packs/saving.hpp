#pragma once

#include "game/library/library.hpp"

// Saving one level. Files are replaced at once or not at all, and the one before is kept as NAME.bak.
// Each function refreshes the library, and throws an Error that names the file and the remedy.
namespace lemmus {

/// Sentences for the user, without a full stop, on what a format has changed or left out.
using Losses = std::vector<std::string>;

struct Saved {
  std::string id;  ///< The LEVEL that now loads it.
  Losses losses;
};

/// What to do about a DOS level whose set number stands for other graphics, or none, where it is saved.
enum class Numbering : std::uint8_t {
  Keep,         ///< Say so among the losses.
  Fit,          ///< Give it a number that does stand for its graphics, and copy those beside it if none does.
  FitIfEdited,  ///< An unchanged record keeps its bytes.
};

/// Why LEVEL cannot be saved over, so that only a copy can be saved: it is built in, or lies in an
/// installed game, a zip or a play-only pack. Nothing if it can.
std::optional<std::string> whyReadOnly(const Library& library, std::string_view level);

/// Saves a level, with its graphics attached, over LEVEL: a file, or one place in a pack or ROM.
Saved saveLevelOver(Library& library, const Level& level, std::string_view target);

/// Saves it in the format that the extension names: `.toml`, `.lvl`, `.dat` (a pack of this one level) or
/// `.lds`, beside which go any archive and objects that it would not find there.
Saved saveLevelAs(Library& library, const Level& level, const std::filesystem::path& path,
                  Numbering numbering = Numbering::FitIfEdited);

/// Saves a replay of `replay.level` as `.replay` or `.lrb`, by the extension.
void saveReplayAs(Library& library, const OpenReplay& replay, const std::filesystem::path& path);

/// Where the winning replay of LEVEL belongs, for `Library::proofOf` to find it.
std::filesystem::path proofPathOf(const Library& library, std::string_view level);

}  // namespace lemmus

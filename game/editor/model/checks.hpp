#pragma once

#include <span>

#include "game/editor/model/item.hpp"
#include "replay/playback.hpp"

namespace lemmus::editor {

enum class Severity : std::uint8_t {
  Unplayable,
  Odd,     ///< Allowed, but often a slip.
  Format,  ///< A file of the original game cannot hold it.
};

struct Warning {
  Severity severity = Severity::Odd;
  std::string text;
  Selection items;  ///< What it is about.
};

/// The gravest first. None of them stops the level from being edited.
std::vector<Warning> warningsOf(const Level& level, const Bitmap& terrain);

struct Statistic {
  std::string what;
  int count = 0;
  std::optional<int> limit;  ///< That of the DOS record, or of an `.lds` file.
};

std::vector<Statistic> statisticsOf(const Level& level, const Bitmap& terrain);

/// How the commands turn out in the level as it is now. Nothing if it cannot be played.
std::optional<Outcome> tryProof(const Level& level, const Bitmap& terrain, std::span<const Command> commands);

/// The level at its start, even if it is unfinished, for showing what the rules see.
Simulation startOfAny(const Level& level, const Bitmap& terrain);

}  // namespace lemmus::editor

#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sim/bit_plane.hpp"
#include "sim/lemming.hpp"

namespace lemmus {

enum class Ending : std::uint8_t { Time, Done, Nuke };

/// The nine cells of the DOS trigger map that a blocker's field hides.
struct CoveredCells {
  int owner = 0;
  std::array<std::uint8_t, 9> cells{};

  bool operator==(const CoveredCells&) const = default;
};

/// Everything that changes during a level.
struct State {
  Tick tick = 0;
  std::optional<Ending> ending;
  int rate = 0;
  SkillCounts skills;
  int releaseTimer = 0;
  int released = 0;
  int saved = 0;
  bool nuked = false;
  int nukeCursor = 0;
  std::vector<Lemming> lemmings;
  /// For each object, the update in which it last took a lemming, or 0.
  std::vector<Tick> sprung;
  BitPlane solid;
  BitPlane bricks;

  // DOS only.
  std::vector<std::uint8_t> cells;
  std::vector<CoveredCells> covered;

  bool operator==(const State&) const = default;
};

}  // namespace lemmus

#pragma once

#include <algorithm>
#include <bitset>
#include <optional>
#include <vector>

#include "base/limits.hpp"
#include "sim/bit_plane.hpp"
#include "sim/bricks.hpp"
#include "sim/dos/trigger_map.hpp"
#include "sim/ds/blocker_fields.hpp"
#include "sim/lemming.hpp"

namespace lemmus {

enum class Ending : std::uint8_t { Time, Done, Nuke };

/// A set of lemmings, by index.
using Cast = std::bitset<kMaxLemmings>;

/// What the rules say to an assignment. A refusal at steel is heard.
enum class Verdict : std::uint8_t { Accepted, Refused, RefusedAtSteel };

/// Everything that changes during a level.
struct State {
  Tick tick = 0;
  std::optional<Ending> ending;
  int rate = 0;
  SkillCounts skills;
  int releaseTimer = 0;
  int released = 0;
  int toRelease = 0;  ///< In all.
  int saved = 0;
  bool nuked = false;
  int nukeCursor = 0;
  std::vector<Lemming> lemmings;
  /// For each object, the update in which it last took a lemming, or 0.
  std::vector<Tick> sprung;
  /// Those that a search leaves out. In a real game, nobody.
  Cast absent;
  BitPlane solid;
  Bricks bricks;
  dos::TriggerMap triggers;  ///< Empty under `ds`.
  ds::BlockerFields fields;  ///< Empty in DOS.

  bool operator==(const State&) const = default;

  /// The place in `lemmings` of the first whose index is at least `index`.
  std::size_t placeFrom(int index) const {
    return std::ranges::lower_bound(lemmings, index, {}, &Lemming::index) - lemmings.begin();
  }
};

}  // namespace lemmus

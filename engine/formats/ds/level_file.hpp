#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "level/level.hpp"

// The `.lds` level file of Lemmings DS, version 7.
namespace lemmus::ds {

/// Whether the bytes begin like a level of any version of Lemmings DS. `readLevel` names a wrong version.
bool looksLikeLevel(ByteView file);

/// The level without its graphics, and with the file as its `record`. Only the structure is checked: see
/// `checkGraphics` and `requirePlayable` for the rest. Objects come grouped by kind, in the file's order.
Level readLevel(Bytes file);

/// Only the title, for lists. The rest of the file need not be there.
std::string readTitle(ByteView file);

/// The file for a `ds` level of 1600 x 168, with a preview, for which it needs its graphics. Whatever the
/// level shares with its `record` keeps its bytes. Throws an Error if `obstaclesToWriting` finds any.
///
/// The file names the level's style and objects as they are. For any other level, see `makeSelfContained`.
Bytes writeLevel(const Level& level);

/// How much of one of the file's tables a level takes.
struct Quota {
  std::string_view what;
  int used = 0;
  int limit = 0;
};
std::vector<Quota> quotasOf(const LevelDesign& level);

/// Why the file cannot hold the level, as sentences without a full stop. Empty if it can.
std::vector<std::string> obstaclesToWriting(const LevelDesign& level);
/// What `writeLevel` shortens or leaves out, in the same form.
std::vector<std::string> lossesInWriting(const LevelDesign& level);

}  // namespace lemmus::ds

#pragma once

#include "level/level.hpp"

// The level record of the DOS games, which is also the whole of a `.lvl` file.
namespace lemmus::dos {

inline constexpr std::size_t kRecordSize = 2048;
inline constexpr std::size_t kTitleSize = 32;
inline constexpr std::size_t kMaxPieces = 400;
/// Of objects, and also of steel areas.
inline constexpr int kSlots = 32;

/// Throws an Error if the bytes cannot be a record, and says what else they may be.
void requireRecord(ByteView file);
/// The title, without the blanks after it.
std::string titleOf(ByteView record);
/// The number of its graphic set.
int setOf(ByteView record);
/// The level without its graphics. The record does not say which rules it is played under.
Level readRecord(Bytes record, Rules rules);
/// Whatever the level shares with its `record` keeps its bytes. Throws an Error if there is an obstacle.
Bytes writeRecord(const Level& level);

/// Why a record cannot hold the level, as sentences without a full stop. Empty if it can.
std::vector<std::string> obstaclesToWriting(const LevelDesign& level);
/// What `writeRecord` changes or leaves out, and what the original game cannot play, in the same form.
std::vector<std::string> lossesInWriting(const LevelDesign& level);

/// The record with the numbers and title that ODDTABLE.DAT has for its slot.
Bytes withOddEntry(Bytes record, ByteView oddTable, int slot);
inline constexpr std::size_t kOddTableSize = 80 * 56;

}  // namespace lemmus::dos

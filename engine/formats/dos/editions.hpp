#pragma once

#include <functional>
#include <string>

#include "base/bytes.hpp"
#include "level/vocabulary.hpp"

// The six DOS games and the four demos: their files, their order of levels, and how to tell them apart.
namespace lemmus::dos {

inline constexpr std::string_view kMainFile = "MAIN.DAT";
inline constexpr std::string_view kSoundFile = "ADLIB.DAT";
inline constexpr std::string_view kOddTableFile = "ODDTABLE.DAT";
inline constexpr int kLevelsInFile = 8;

/// Section `number % 8` of level file `number / 8`.
struct Slot {
  int number = 0;
  bool odd = false;  ///< It takes its numbers and title from the odd table.
};

struct EditionRating {
  std::string_view name;
  std::string_view title;
  int levels = 0;
};

struct Edition {
  std::string_view id;
  std::string_view title;
  Rules rules = Rules::Lemmings;
  std::string_view levelPrefix = "LEVEL";
  /// For each level file, the checksum of its first record.
  std::vector<std::uint32_t> signatures;
  std::uint32_t mainChecksum = 0;  ///< Of the whole of MAIN.DAT.
  std::vector<int> sets;
  int specials = 0;
  std::vector<EditionRating> ratings;
  /// The slots of all ratings, with 100 added to the odd ones. Empty: they are in file order.
  std::vector<std::uint8_t> order;

  bool isDemo() const { return id.ends_with("-demo"); }
  bool isChristmas() const { return rules == Rules::Holiday; }
  int levelCount() const;
  /// `index` counts through all ratings, from 0.
  Slot slotOf(int index) const;
  std::string levelFile(int number) const;
  /// Every file that it needs, in upper case, the level files first.
  std::vector<std::string> files() const;
};

/// The two main games, the Holiday games, the Xmas games, and then the demos.
std::span<const Edition> editions();
/// Ignores letter case. Null for any other name.
const Edition* editionNamed(std::string_view id);

struct FolderView {
  std::function<bool(std::string_view name)> has;
  std::function<Bytes(std::string_view name)> read;  ///< May throw an Error.
};

/// The game that a folder holds, also if some of its files are missing or damaged. Null for custom levels.
const Edition* recogniseEdition(const FolderView& folder);

}  // namespace lemmus::dos

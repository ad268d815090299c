#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lemmus {

inline constexpr std::size_t kCodeLength = 10;
inline constexpr int kMaxSalt = 15;

/// A game that has level codes.
struct CodedGame {
  std::string_view id;
  std::string_view secret;
  std::span<const std::string_view> ratings;
  int levelsPerRating = 0;

  int levelCount() const { return static_cast<int>(ratings.size()) * levelsPerRating; }
  /// Such as "lemmings/fun/1" for index 0.
  std::string levelId(int index) const;
};

/// The six DOS games and `builtin`.
std::span<const CodedGame> codedGames();
/// Null if no game with codes has this id. Ignores case.
const CodedGame* codedGame(std::string_view id);

struct CodedLevel {
  const CodedGame* game = nullptr;
  int index = 0;  ///< From 0, through the ratings in order.
};

/// Absent unless this is the id of a level with codes, such as "ohno/tame/3". Ignores case.
std::optional<CodedLevel> codedLevel(std::string_view levelId);

/// What a code carries.
struct CodeContent {
  int index = 0;
  int percent = 100;  ///< Saved on the level before. Codes that players have found hold up to 127.
  int salt = 0;       ///< Taken from the code that was entered, and carried on by every later one.

  bool operator==(const CodeContent&) const = default;
};

/// Ten capital letters.
std::string makeCode(const CodedGame& game, CodeContent content);

/// Accepts what the real game accepts, in any letter case, but for an index that the game lacks.
/// Some games share codes, so a code does not tell its game.
std::optional<CodeContent> readCode(const CodedGame& game, std::string_view code);

}  // namespace lemmus

#include "level/level_code.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "base/geometry.hpp"
#include "base/text.hpp"

namespace lemmus {
namespace {

using namespace std::string_view_literals;

constexpr std::array kLemmingsRatings{"fun"sv, "tricky"sv, "taxing"sv, "mayhem"sv};
constexpr std::array kOhNoRatings{"tame"sv, "crazy"sv, "wild"sv, "wicked"sv, "havoc"sv};
constexpr std::array kXmasRatings{"xmas"sv};
constexpr std::array kHoliday93Ratings{"flurry"sv, "blizzard"sv};
constexpr std::array kHoliday94Ratings{"frost"sv, "hail"sv, "flurry"sv, "blizzard"sv};
constexpr std::array kBuiltinRatings{"stroll"sv, "hike"sv, "scramble"sv, "summit"sv};

// A secret must have a 0 wherever `kCodeBits` puts a bit, or its codes could not be read back.
constexpr std::array<CodedGame, 7> kCodedGames{{
    {"lemmings", "AJHLDHBBCJ", kLemmingsRatings, 30},
    {"ohno", "AHPTDHBBAD", kOhNoRatings, 20},
    {"xmas91", "AJHLDHBBCJ", kXmasRatings, 4},
    {"xmas92", "AJHLDHBBCJ", kXmasRatings, 4},
    {"holiday93", "AJHLDHBBAD", kHoliday93Ratings, 16},
    {"holiday94", "AJPLDHBBCD", kHoliday94Ratings, 16},
    {"builtin", "ABHDDPBEKG", kBuiltinRatings, 8},
}};

/// One bit of the content, and where it lies among the first seven letters before they are rotated.
struct CodeBit {
  int CodeContent::* field;
  int fieldBit;
  int letter;
  int letterBit;
};

constexpr auto kIndexField = &CodeContent::index;
constexpr auto kPercentField = &CodeContent::percent;
constexpr auto kSaltField = &CodeContent::salt;
constexpr std::array<CodeBit, 19> kCodeBits{{
    {kIndexField, 0, 0, 3},   {kIndexField, 1, 1, 2},   {kIndexField, 2, 2, 2},   {kIndexField, 3, 3, 0},
    {kIndexField, 4, 4, 1},   {kIndexField, 5, 5, 0},   {kIndexField, 6, 6, 2},   {kIndexField, 7, 6, 3},
    {kPercentField, 0, 0, 2}, {kPercentField, 1, 1, 0}, {kPercentField, 2, 2, 1}, {kPercentField, 3, 3, 1},
    {kPercentField, 4, 4, 3}, {kPercentField, 5, 5, 2}, {kPercentField, 6, 6, 0}, {kSaltField, 0, 0, 1},
    {kSaltField, 1, 2, 0},    {kSaltField, 2, 4, 0},    {kSaltField, 3, 5, 1},
}};

constexpr int kRotatedLetters = 7;
constexpr int kIndexLowLetter = 7;
constexpr int kIndexHighLetter = 8;
constexpr int kChecksumLetter = 9;

/// How many places to the right the first letters are rotated.
int codeRotation(int index) { return (8 - index % 8) % kRotatedLetters; }

char checksumLetter(const CodedGame& game, std::string_view code) {
  const int sum = std::accumulate(code.begin(), code.begin() + kChecksumLetter, 0);
  return static_cast<char>(game.secret[kChecksumLetter] + sum % 16);
}

}  // namespace

std::string CodedGame::levelId(int index) const {
  return fmt::format("{}/{}/{}", id, ratings[index / levelsPerRating], index % levelsPerRating + 1);
}

std::span<const CodedGame> codedGames() { return kCodedGames; }

const CodedGame* codedGame(std::string_view id) {
  for (const CodedGame& game : kCodedGames) {
    if (sameIgnoringCase(game.id, id)) return &game;
  }
  return nullptr;
}

std::optional<CodedLevel> codedLevel(std::string_view levelId) {
  const auto parts = split(levelId, '/');
  const CodedGame* game = parts.size() == 3 ? codedGame(parts[0]) : nullptr;
  if (!game) return std::nullopt;
  const auto rating = indexOfName(game->ratings, parts[1]);
  const auto number = parseInt(parts[2]);
  if (!rating || !number || *number < 1 || *number > game->levelsPerRating) return std::nullopt;
  return CodedLevel{game, static_cast<int>(*rating) * game->levelsPerRating + *number - 1};
}

std::string makeCode(const CodedGame& game, CodeContent content) {
  std::string code(game.secret);
  for (const CodeBit& bit : kCodeBits) {
    const int value = content.*bit.field >> bit.fieldBit & 1;
    code[bit.letter] = static_cast<char>(code[bit.letter] | value << bit.letterBit);
  }
  code[kIndexLowLetter] = static_cast<char>(code[kIndexLowLetter] + content.index % 16);
  code[kIndexHighLetter] = static_cast<char>(code[kIndexHighLetter] + content.index / 16);
  code[kChecksumLetter] = checksumLetter(game, code);
  const auto end = code.begin() + kRotatedLetters;
  std::rotate(code.begin(), end - codeRotation(content.index), end);
  return code;
}

std::optional<CodeContent> readCode(const CodedGame& game, std::string_view code) {
  std::string letters = upperCase(code);
  const auto isLetter = [](char c) { return c >= 'A' && c <= 'Z'; };
  if (letters.size() != kCodeLength || !std::ranges::all_of(letters, isLetter)) return std::nullopt;
  if (letters[kChecksumLetter] != checksumLetter(game, letters)) return std::nullopt;

  const auto digitAt = [&](int place) { return floorMod(letters[place] - game.secret[place], 16); };
  const int index = digitAt(kIndexLowLetter) + 16 * digitAt(kIndexHighLetter);
  std::rotate(letters.begin(), letters.begin() + codeRotation(index), letters.begin() + kRotatedLetters);
  // The real game never compares the other bits with the secret, and players' lists rely on that.
  CodeContent content{.percent = 0};
  for (const CodeBit& bit : kCodeBits) {
    content.*bit.field |= (letters[bit.letter] >> bit.letterBit & 1) << bit.fieldBit;
  }
  if (content.index != index || index >= game.levelCount()) return std::nullopt;
  return content;
}

}  // namespace lemmus

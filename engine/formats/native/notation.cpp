#include "formats/native/notation.hpp"

#include <algorithm>
#include <charconv>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/image/png.hpp"

namespace lemmus::native {
namespace {

constexpr std::size_t kColoursInLine = 16;
constexpr int kMaxOutlineCoordinate = 2 * kMaxLevelWidth;

Colour parseColour(std::string_view word) {
  const bool hidden = word.starts_with('~');
  const std::string_view digits = word.substr(hidden || word.starts_with('#') ? 1 : 0);
  unsigned value = 0;
  const char* begin = std::to_address(digits.begin());
  const char* end = begin + digits.size();
  if (digits.size() != 6 || std::from_chars(begin, end, value, 16).ptr != end) {
    throw Error("\"{}\" is not a colour; write six hexadecimal digits, such as ff8000", word);
  }
  const Colour colour = Colour::rgb(value >> 19 & 31, value >> 11 & 31, value >> 3 & 31);
  return hidden ? Colour{static_cast<std::uint16_t>(colour.bits & ~Colour::kOpaque)} : colour;
}

int digitValue(char c) {
  if (c == '.') return 0;
  if (c >= '0' && c <= '9') return c - '0';
  if ((c | 0x20) >= 'a' && (c | 0x20) <= 'f') return (c | 0x20) - 'a' + 10;
  throw Error("'{}' is not a hexadecimal digit or a dot", c);
}

}  // namespace

void parseColours(std::string_view text, std::span<Colour> colours) {
  const auto words = splitWords(text);
  if (words.size() > colours.size())
    throw Error("{} colours pass the limit of {}", words.size(), colours.size());
  std::ranges::fill(colours, Colour{});
  std::ranges::transform(words, colours.begin(), parseColour);
}

std::string formatColours(std::span<const Colour> colours) {
  while (!colours.empty() && colours.back() == Colour{}) colours = colours.first(colours.size() - 1);

  std::string text;
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const Colour colour = colours[i];
    if (i > 0) text += i % kColoursInLine == 0 ? '\n' : ' ';
    text += fmt::format("{}{:02x}{:02x}{:02x}", colour == colour.opaque() ? "" : "~", widened(colour.red()),
                        widened(colour.green()), widened(colour.blue()));
  }
  return text;
}

Bitmap parsePixels(std::string_view text, int digits) {
  const auto rows = splitWords(text);
  if (rows.empty()) return {};
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() != rows[0].size() || rows[y].size() % digits != 0) {
      throw Error("row {} has {} digits; all rows must be equal, with {} for each pixel", y + 1,
                  rows[y].size(), digits);
    }
  }
  Bitmap picture({static_cast<int>(rows[0].size()) / digits, static_cast<int>(rows.size())});
  std::uint8_t* pixel = picture.pixels.data();
  for (const std::string_view row : rows) {
    for (std::size_t i = 0; i < row.size(); i += digits) {
      const int first = digitValue(row[i]);
      *pixel++ = static_cast<std::uint8_t>(digits == 1 ? first : first << 4 | digitValue(row[i + 1]));
    }
  }
  return picture;
}

std::string formatPixels(const Bitmap& picture, int digits) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (int y = 0; y < picture.height; ++y) {
    for (const std::uint8_t pixel : std::span(picture.row(y), picture.width)) {
      if (digits == 2) text += pixel == 0 ? '.' : kDigits[pixel >> 4];
      text += pixel == 0 ? '.' : kDigits[pixel & 15];
    }
    text += '\n';
  }
  return text;
}

std::vector<Point> parsePoints(std::span<const std::string_view> words) {
  std::vector<Point> points;
  for (const std::string_view word : words) {
    const auto comma = word.find(',');
    const auto x = parseInt(word.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : parseInt(word.substr(comma + 1));
    if (!x || !y) throw Error("\"{}\" is not a pair of numbers; write it like 40,120 with no blank", word);
    if (std::min(*x, *y) < -kMaxOutlineCoordinate || std::max(*x, *y) > kMaxOutlineCoordinate) {
      throw Error("{} is beyond the limit of {}", word, kMaxOutlineCoordinate);
    }
    points.push_back({*x, *y});
  }
  return points;
}

int usualSlot(ObjectId id, std::size_t place) {
  switch (id.kind) {
    case ObjectKind::Numbered: return static_cast<int>(place);
    case ObjectKind::Trap:
    case ObjectKind::Hazard:
    case ObjectKind::Decoration: return id.number;
    default: return 0;
  }
}

}  // namespace lemmus::native

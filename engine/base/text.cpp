#include "base/text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <ranges>

namespace lemmus {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

char lowerLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
char upperLetter(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lowerLetter);
  return result;
}

std::string upperCase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), upperLetter);
  return result;
}

bool sameIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return lowerLetter(x) == lowerLetter(y); });
}

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const auto end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  while (!(text = trimmed(text)).empty()) {
    words.push_back(text.substr(0, text.find_first_of(kBlanks)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::vector<std::string_view> splitLines(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.emplace_back(text.begin(),
                       std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(lines.back().size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::optional<int> parseInt(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<std::size_t> indexOfName(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find_if(names, [&](auto known) { return sameIgnoringCase(known, name); });
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

std::string printable(std::string_view text) {
  std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text, '?'));
  std::ranges::replace_if(letters, [](char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }, '?');
  return utf8::utf32to8(letters);
}

std::string printableLines(std::string_view text) {
  return split(text, '\n') | std::views::transform(printable) | std::views::join_with('\n') |
         std::ranges::to<std::string>();
}

std::string clockText(int seconds) { return fmt::format("{}:{:02}", seconds / 60, seconds % 60); }

}  // namespace lemmus

#include "formats/native/fields.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/text.hpp"

namespace lemmus::native {
namespace {

// The parser takes far more memory than the text does, and recurses once for each dot in a key.
constexpr int kMaxValues = 2'000'000;
constexpr int kMaxKeyDots = 1000;

/// The place of the last character of the string or comment that begins at `start`.
std::size_t endOfQuote(std::string_view text, std::size_t start) {
  const char mark = text[start];
  if (mark == '#') return std::min(text.find('\n', start), text.size());
  const std::string_view close = text.substr(start, text.substr(start, 3) == std::string(3, mark) ? 3 : 1);
  std::size_t at = start + close.size();
  while (at < text.size() && !text.substr(at).starts_with(close))
    at += mark == '"' && text[at] == '\\' ? 2 : 1;
  at += close.size();
  while (close.size() == 3 && at < text.size() && text[at] == mark) ++at;
  return at - 1;
}

void requireModest(std::string_view text) {
  int values = 0;
  int dots = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"' || c == '\'' || c == '#') i = endOfQuote(text, i);
    values += c == ',' || c == '=' || c == '[' || c == '{' ? 1 : 0;
    dots += c == '.' ? 1 : 0;
    if (values <= kMaxValues && dots <= kMaxKeyDots) continue;
    const auto line = 1 + std::ranges::count(text.substr(0, i), '\n');
    if (dots > kMaxKeyDots)
      throw Error("line {}: the file passes the limit of {} dotted keys", line, kMaxKeyDots);
    throw Error("line {}: the file passes the limit of {} values", line, kMaxValues);
  }
}

toml::table parsedToml(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error("line 1: the file is in UTF-16; save it as UTF-8");
  }
  std::string clean;
  clean.reserve(text.size() + 1);
  for (const std::string_view line : splitLines(text)) clean.append(line).push_back('\n');
  requireModest(clean);
  try {
    return toml::parse(clean);
  } catch (const toml::parse_error& error) {
    // The library calls the line end that it meets in an open string a control character.
    const bool openString = error.description().contains("unescaped control");
    throw Error("line {}: {}", error.source().begin.line,
                openString ? "the closing quote is missing, or the text holds a control character"
                           : printable(error.description()));
  }
}

[[noreturn]] void failAt(const toml::node& node, std::string_view key, std::string_view cause) {
  throw Error("line {}: {}: {}", std::max(1U, node.source().begin.line), printable(key), printable(cause));
}

}  // namespace

void Fields::parse(std::string_view text, const Reader& read) { visit(parsedToml(text), read); }

void Fields::visit(const toml::table& table, const Reader& read) {
  Fields fields(table);
  read(fields);
  if (fields.skipRest_) return;
  for (const auto& [key, node] : table) {
    if (std::ranges::contains(fields.found_, &node)) continue;
    std::ranges::sort(fields.asked_);
    fields.asked_.erase(std::unique(fields.asked_.begin(), fields.asked_.end()), fields.asked_.end());
    failAt(node, key.str(),
           fmt::format("unknown or repeated key; here you can use {}", fmt::join(fields.asked_, ", ")));
  }
}

const toml::node* Fields::find(std::string_view key) {
  asked_.push_back(key);
  for (const auto& [name, node] : table_) {
    if (name.str().size() == key.size() && sameIgnoringCase(name.str(), key))
      return found_.emplace_back(&node);
  }
  return nullptr;
}

void Fields::fail(std::string_view key, std::string_view cause) const {
  const toml::node* node = table_.get(key);
  failAt(node ? *node : table_, key, cause);
}

void Fields::requireVersion(std::string_view kind) {
  const std::string key = fmt::format("lemmus-{}", kind);
  if (!has(key))
    throw Error("line 1: this is not a Lemmus {}, which begins with \"{} = {}\"", kind, key, kVersion);
  const int version = number(key, 0, {1, kMaxCoordinate});
  if (version > kVersion) {
    fail(key, fmt::format("version {} is newer than this program's {}; update Lemmus", version, kVersion));
  }
  asked_.clear();  // It would outlive `key`.
}

bool Fields::holdsText(std::string_view key) {
  const toml::node* node = find(key);
  return node && node->is_string();
}

void Fields::require(std::string_view key) {
  if (!has(key)) fail(key, "this key is missing");
}

bool Fields::flag(std::string_view key, bool fallback) {
  const toml::node* node = find(key);
  if (node && !node->is_boolean()) fail(key, "expected true or false, without quotes");
  return node ? node->as_boolean()->get() : fallback;
}

std::int64_t Fields::numberIn(const toml::node& node, std::string_view key, Range range) const {
  if (!node.is_integer()) fail(key, "expected a whole number, without quotes");
  const std::int64_t value = node.as_integer()->get();
  if (value < range.least || value > range.most) {
    failAt(node, key, fmt::format("{} is outside the limits of {} to {}", value, range.least, range.most));
  }
  return value;
}

std::int64_t Fields::wideNumber(std::string_view key, std::int64_t fallback, Range range) {
  const toml::node* node = find(key);
  return node ? numberIn(*node, key, range) : fallback;
}

std::vector<int> Fields::numbers(std::string_view key, std::size_t count, Range range) {
  std::vector<int> values;
  const toml::node* node = find(key);
  if (!node) return values;
  if (!node->is_array()) fail(key, "expected a list of numbers in square brackets");
  for (const toml::node& item : *node->as_array())
    values.push_back(static_cast<int>(numberIn(item, key, range)));
  if (count != 0 && values.size() != count) fail(key, fmt::format("expected {} numbers", count));
  return values;
}

std::string Fields::text(std::string_view key, std::string_view fallback) {
  const toml::node* node = find(key);
  if (node && !node->is_string()) fail(key, "expected text in quotes");
  return node ? node->as_string()->get() : std::string(fallback);
}

std::vector<std::string> Fields::texts(std::string_view key) {
  const toml::node* node = find(key);
  if (!node) return {};
  if (!node->is_array()) return {text(key)};
  std::vector<std::string> values;
  for (const toml::node& item : *node->as_array()) {
    if (!item.is_string()) failAt(item, key, "expected text in quotes");
    values.push_back(item.as_string()->get());
  }
  return values;
}

std::size_t Fields::choice(std::string_view key, std::span<const std::string_view> names,
                           std::size_t fallback) {
  if (!has(key)) return fallback;
  const std::string name = text(key);
  if (const auto index = indexOfName(names, trimmed(name))) return *index;
  if (names.empty()) fail(key, fmt::format("there is no \"{}\", nor any other", name));
  fail(key, fmt::format("there is no \"{}\"; choose from {}", name, fmt::join(names, ", ")));
}

void Fields::table(std::string_view key, const Reader& read) {
  const toml::node* node = find(key);
  if (node && !node->is_table()) fail(key, "expected keys and values in curly brackets");
  if (node) visit(*node->as_table(), read);
}

void Fields::eachTable(std::string_view key, const Reader& read) {
  const toml::node* node = find(key);
  if (!node) return;
  if (!node->is_array()) fail(key, "expected a list in square brackets");
  for (const toml::node& item : *node->as_array()) {
    if (!item.is_table()) failAt(item, key, "expected keys and values in curly brackets");
    visit(*item.as_table(), read);
  }
}

std::string quotedText(std::string_view text) {
  std::string result = "\"";
  std::size_t plainFrom = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<std::uint8_t>(text[i]);
    const auto next = static_cast<std::uint8_t>(i + 1 < text.size() ? text[i + 1] : 0);
    const bool wideControl = byte == 0xC2 && next >= 0x80 && next < 0xA0;
    const bool mark = byte == '"' || byte == '\\';
    if (!wideControl && !mark && byte >= 0x20 && byte != 0x7F) continue;
    result += printable(text.substr(plainFrom, i - plainFrom));
    result += mark ? std::string{'\\', text[i]} : fmt::format("\\u{:04X}", wideControl ? next : byte);
    i += wideControl ? 1 : 0;
    plainFrom = i + 1;
  }
  return result + printable(text.substr(plainFrom)) + '"';
}

bool staysInside(std::string_view path) {
  using namespace std::literals;
  return path.find_first_of("\\:\0"sv) == std::string_view::npos &&
         std::ranges::none_of(split(path, '/'), [](auto part) { return part.empty() || part == ".."; });
}

}  // namespace lemmus::native

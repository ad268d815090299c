#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"

// Keeps the library's header, which is slow to compile, in one file.
namespace toml {
inline namespace v3 {
// NOLINTBEGIN(readability-identifier-naming): the library's names.
class node;
class table;
// NOLINTEND(readability-identifier-naming)
}  // namespace v3
}  // namespace toml

namespace lemmus::native {

inline constexpr int kVersion = 1;

struct Range {
  std::int64_t least = -kMaxCoordinate;
  std::int64_t most = kMaxCoordinate;
};
inline constexpr Range kCount{0, kMaxCoordinate};
inline constexpr Range kByte{0, 255};

/// One TOML table being read. Every fault throws an Error that begins "line N: ".
class Fields {
 public:
  using Reader = std::function<void(Fields&)>;

  /// Parses `text` and hands it to `read`. A key that `read` never asks for is a fault, here and below.
  static void parse(std::string_view text, const Reader& read);

  /// Checks the line `lemmus-KIND = 1`.
  void requireVersion(std::string_view kind);
  /// Makes no fault of the keys that are left.
  void skipRest() { skipRest_ = true; }

  bool has(std::string_view key) { return find(key) != nullptr; }
  bool holdsText(std::string_view key);
  void require(std::string_view key);

  bool flag(std::string_view key, bool fallback = false);
  std::int64_t wideNumber(std::string_view key, std::int64_t fallback, Range range);
  int number(std::string_view key, int fallback = 0, Range range = {}) {
    return static_cast<int>(wideNumber(key, fallback, range));
  }
  /// Empty if the key is absent. A `count` other than 0 is required of it.
  std::vector<int> numbers(std::string_view key, std::size_t count, Range range = {});
  std::string text(std::string_view key, std::string_view fallback = {});
  /// A list of texts, or a single one.
  std::vector<std::string> texts(std::string_view key);
  /// The place of the key's text among `names`.
  std::size_t choice(std::string_view key, std::span<const std::string_view> names, std::size_t fallback = 0);

  void table(std::string_view key, const Reader& read);
  void eachTable(std::string_view key, const Reader& read);

  [[noreturn]] void fail(std::string_view key, std::string_view cause) const;
  /// Runs `work`, and blames any Error on the key.
  template <typename Work>
  auto blaming(std::string_view key, Work&& work) const {
    try {
      return work();
    } catch (const Error& error) {
      fail(key, error.what());
    }
  }

 private:
  explicit Fields(const toml::table& table) : table_(table) {}

  static void visit(const toml::table& table, const Reader& read);
  const toml::node* find(std::string_view key);
  std::int64_t numberIn(const toml::node& node, std::string_view key, Range range) const;

  const toml::table& table_;
  std::vector<std::string_view> asked_;
  std::vector<const toml::node*> found_;
  bool skipRest_ = false;
};

/// The text as a TOML string on one line.
std::string quotedText(std::string_view text);

/// Whether a path from a pack's folder stays inside it on every system.
bool staysInside(std::string_view path);

}  // namespace lemmus::native

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lemmus {

/// What a pack's file is called in its folder. Its own styles are in "styles/" beside it.
inline constexpr std::string_view kPackFileName = "pack.toml";
/// For `builtinFile`. The winning replay of "stroll/1.toml" is "stroll/1.replay".
inline constexpr std::string_view kBuiltinPackPath = "levels/pack.toml";

struct NativeRating {
  std::string name;
  /// Level files in playing order, by their paths from the pack's folder: with '/', and never leaving it.
  std::vector<std::string> levels;

  bool operator==(const NativeRating&) const = default;
};

struct NativePack {
  std::string title;
  std::string author;
  /// The editor and `lemmus pack` leave it alone until the mark is cleared.
  bool playOnly = false;
  std::vector<NativeRating> ratings;

  bool operator==(const NativePack&) const = default;
};

/// Throws an Error that begins "line N: ".
NativePack parseNativePack(std::string_view text);
std::string formatNativePack(const NativePack& pack);

enum class NativeKind { Level, Pack, Style, Other };

/// What a TOML file says that it is, by its `lemmus-level`, `lemmus-pack` or `lemmus-style` line.
/// It does not parse the file, and never throws.
NativeKind nativeKindOf(std::string_view text);

}  // namespace lemmus

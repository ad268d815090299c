#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "level/level.hpp"

namespace lemmus {

struct Paintbox;

/// Gives a file by its path in a pack, such as "styles/moon.toml", or nothing if there is no such file.
/// The path uses '/', is relative, and never holds "..".
using FileSource = std::function<std::optional<Bytes>(std::string_view path)>;

/// The FileSource of the built-in game: "levels/pack.toml", "styles/meadow.toml" and so on.
std::optional<Bytes> builtinFile(std::string_view path);
/// In alphabetical order.
std::vector<std::string> builtinStyleNames();

/// The graphics of a `ds` level, from a TOML file and any PNG files that it names.
struct NativeStyle {
  std::string name;
  Palette palette{};
  std::uint8_t arrowColour = 0;
  /// All its textures are `deep`, and their texels are palette indices.
  Graphics graphics;
  /// The materials in which a level can draw shapes of its own.
  std::shared_ptr<const Paintbox> paintbox;
};

/// Reads and draws "styles/NAME.toml", which takes some milliseconds. Null if there is no such file.
/// Throws an Error that begins with the path of the file at fault.
std::shared_ptr<const NativeStyle> readNativeStyle(std::string_view name, const FileSource& files);

/// Gives a `ds` level this style's name, palette, arrow colour and graphics.
void applyStyle(Level& level, const NativeStyle& style);

}  // namespace lemmus

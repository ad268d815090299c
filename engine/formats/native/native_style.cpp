#include "formats/native/native_style.hpp"

#include "base/assets.hpp"
#include "base/text.hpp"

namespace lemmus {

std::optional<Bytes> builtinFile(std::string_view path) {
  for (const Asset& asset : allAssets()) {
    if (sameIgnoringCase(asset.name, path)) return Bytes(asset.text.begin(), asset.text.end());
  }
  return std::nullopt;
}

std::vector<std::string> builtinStyleNames() {
  constexpr std::string_view kFolder = "styles/";
  constexpr std::string_view kExtension = ".toml";
  std::vector<std::string> names;
  for (const Asset& asset : allAssets()) {
    if (!asset.name.starts_with(kFolder) || !asset.name.ends_with(kExtension)) continue;
    names.emplace_back(
        asset.name.substr(kFolder.size(), asset.name.size() - kFolder.size() - kExtension.size()));
  }
  return names;
}

void applyStyle(Level& level, const NativeStyle& style) {
  level.style.name = style.name;
  level.palette = style.palette;
  level.arrowColour = style.arrowColour;
  level.graphics = style.graphics;
}

}  // namespace lemmus

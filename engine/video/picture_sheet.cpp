#include "video/picture_sheet.hpp"

#include <algorithm>

#include "base/assets.hpp"
#include "base/text.hpp"

namespace lemmus {

std::map<std::string_view, Bitmap> readPictureSheet(std::string_view asset, std::string_view letters) {
  std::map<std::string_view, Bitmap> pictures;
  const std::vector<std::string_view> lines = splitLines(assetText(asset));
  const auto nextBlank = [&](auto from) { return std::find(from, lines.end(), std::string_view{}); };
  for (auto blank = nextBlank(lines.begin()); lines.end() - blank > 2; blank = nextBlank(blank + 1)) {
    const std::vector<std::string_view> names = splitWords(blank[1]);
    for (const std::string_view line : std::span(blank + 2, nextBlank(blank + 1))) {
      const std::vector<std::string_view> rows = splitWords(line);
      for (std::size_t i = 0; i < names.size(); ++i) {
        Bitmap& picture = pictures[names[i]];
        picture.width = static_cast<int>(rows.at(i).size());
        ++picture.height;
        for (const char letter : rows[i])
          picture.pixels.push_back(static_cast<std::uint8_t>(letters.find(letter) + 1));
      }
    }
  }
  return pictures;
}

}  // namespace lemmus

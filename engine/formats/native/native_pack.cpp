#include "formats/native/native_pack.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/native/fields.hpp"

namespace lemmus {

NativePack parseNativePack(std::string_view text) {
  NativePack pack;
  native::Fields::parse(text, [&](native::Fields& file) {
    file.requireVersion("pack");
    pack.title = file.text("title");
    pack.author = file.text("author");
    pack.playOnly = file.flag("play_only");
    file.eachTable("ratings", [&](native::Fields& fields) {
      NativeRating& rating =
          pack.ratings.emplace_back(NativeRating{fields.text("name"), fields.texts("levels")});
      for (std::string& path : rating.levels) {
        std::ranges::replace(path, '\\', '/');
        if (!native::staysInside(path)) {
          fields.fail("levels",
                      fmt::format("\"{}\" is not inside the pack's folder; move the level there", path));
        }
      }
    });
  });
  return pack;
}

std::string formatNativePack(const NativePack& pack) {
  using native::quotedText;
  std::string text = fmt::format("lemmus-pack = {}\ntitle = {}\n", native::kVersion, quotedText(pack.title));
  if (!pack.author.empty()) text += fmt::format("author = {}\n", quotedText(pack.author));
  if (pack.playOnly) text += "play_only = true\n";
  for (const NativeRating& rating : pack.ratings) {
    text += fmt::format("\n[[ratings]]\nname = {}\nlevels = [\n", quotedText(rating.name));
    for (const std::string& path : rating.levels) text += fmt::format("  {},\n", quotedText(path));
    text += "]\n";
  }
  return text;
}

NativeKind nativeKindOf(std::string_view text) {
  constexpr std::array<std::string_view, 3> kKeys{"lemmus-level", "lemmus-pack", "lemmus-style"};
  for (const std::string_view line : splitLines(text)) {
    const auto kind = indexOfName(kKeys, trimmed(line.substr(0, line.find('='))));
    if (kind) return static_cast<NativeKind>(*kind);
  }
  return NativeKind::Other;
}

}  // namespace lemmus

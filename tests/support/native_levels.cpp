#include "support/native_levels.hpp"

#include "base/text.hpp"
#include "formats/native/native_level.hpp"
#include "game/files/disk.hpp"
#include "support/places.hpp"

namespace lemmus::test {

std::shared_ptr<const NativeStyle> builtinStyle(std::string_view name) {
  static std::map<std::string, std::shared_ptr<const NativeStyle>> styles;
  auto& style = styles[lowerCase(name)];
  if (!style) style = readNativeStyle(name, builtinFile);
  return style;
}

Level nativeLevel(std::string_view text) {
  return parseNativeLevel(text, [](const StyleName& style) { return builtinStyle(style.name); });
}

std::string tomlExample(std::string_view page, int number) {
  constexpr std::string_view kOpening = "```toml\n";
  const Bytes file = readFile(sourcePath("docs") / page);
  std::string_view rest = asText(file);
  for (int i = 0; i <= number; ++i) rest = rest.substr(rest.find(kOpening)).substr(kOpening.size());
  return std::string(rest.substr(0, rest.find("```")));
}

}  // namespace lemmus::test

#include "game/files/file_names.hpp"

#include "base/text.hpp"

namespace lemmus {

std::string safeFileName(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string name;
  for (const char c : lowerCase(text)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      name += c;
    } else if (!name.empty() && name.back() != '-' && c != '\'' && c != '`') {
      name += '-';
    }
    if (name.size() == kLongest) break;
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "untitled" : name;
}

bool isNamedLikeReplay(std::string_view path) {
  const std::string name = lowerCase(path);
  return name.ends_with(".replay") || name.ends_with(".lrb");
}

}  // namespace lemmus

#pragma once

#include <string>
#include <string_view>

namespace lemmus {

/// Any text as part of a file's name: short, never empty, and only lower-case letters, digits and dashes.
std::string safeFileName(std::string_view text);

/// It ends in `.replay` or `.lrb`, in any letter case.
bool isNamedLikeReplay(std::string_view path);

}  // namespace lemmus

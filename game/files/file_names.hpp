#pragma once

#include <string>
#include <string_view>

namespace lemmus {

/// Any text as part of a file's name: short, never empty, and only lower-case letters, digits and dashes.
std::string safeFileName(std::string_view text);

}  // namespace lemmus

#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace lemmus::cli {

// What `--json` prints. The JSON library is slow to compile, so only the file behind this header includes it.

using JsonObject = std::vector<std::pair<std::string, std::variant<int, std::string>>>;
using JsonArray = std::vector<JsonObject>;

/// Keys keep their order. Bytes that are not UTF-8 become U+FFFD.
void printJson(const JsonObject& object);
void printJson(const JsonArray& array);

}  // namespace lemmus::cli

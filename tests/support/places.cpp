#include "support/places.hpp"

#include <cstdlib>
#include <stdexcept>

namespace lemmus::test {
namespace fs = std::filesystem;

fs::path sourcePath(std::string_view relative) { return fs::path(LEMMUS_SOURCE_DIR) / relative; }

fs::path referencePath(std::string_view relative) {
  const char* named = std::getenv("LEMMUS_REFERENCE");
  return ((named ? fs::absolute(named) : sourcePath("../shared")) / relative).lexically_normal();
}

bool hasReferenceData() { return fs::exists(referencePath("golden")); }

TempFolder::TempFolder() {
  std::string pattern = fs::temp_directory_path() / "lemmus-test-XXXXXX";
  if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace lemmus::test

#pragma once

#include <filesystem>
#include <string_view>

namespace lemmus::test {

/// A path in the source tree.
std::filesystem::path sourcePath(std::string_view relative);

/// A path in the reference data: under LEMMUS_REFERENCE, or else `../shared` beside the source tree.
std::filesystem::path referencePath(std::string_view relative);
bool hasReferenceData();

/// An empty folder that lasts as long as this object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace lemmus::test

/// A test case that is reported as skipped when there is no reference data.
// NOLINTNEXTLINE(bugprone-macro-parentheses): doctest pastes the name into an expression.
#define REFERENCE_TEST(name) TEST_CASE(name* doctest::skip(!lemmus::test::hasReferenceData()))

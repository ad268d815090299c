#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace lemmus {

/// A versioned TOML file of the player's, which other copies of the program may be changing too.
///
/// Nothing here throws: what goes wrong is added to the warnings. A damaged file is set aside, and one from a
/// newer version is neither read nor written.
class ProfileFile {
 public:
  ProfileFile(std::filesystem::path path, std::vector<std::string>& warnings)
      : path_(std::move(path)), warnings_(warnings) {}

  /// Empty if there is nothing that can be read.
  toml::table read() const;
  /// The same, but it reports nothing and sets nothing aside.
  static toml::table peek(const std::filesystem::path& path);
  /// Applies `edit` to what the file holds now, so that all other keys survive. False if it was not saved.
  bool change(const std::function<void(toml::table&)>& edit) const;
  /// Reports a value that is ignored.
  void complain(const toml::node& value, std::string_view key, std::string_view wanted) const;

 private:
  toml::table parse() const;

  std::filesystem::path path_;
  std::vector<std::string>& warnings_;
};

/// The table under this key, made if need be.
toml::table& tableAt(toml::table& parent, std::string_view key);

/// TOML holds only UTF-8, and a path can be any bytes. Other text stays as it is.
std::string storedPath(std::string_view path);
std::string restoredPath(std::string_view stored);

}  // namespace lemmus

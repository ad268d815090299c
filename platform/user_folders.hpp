#pragma once

#include <filesystem>

namespace lemmus {

/// Where the player's files go. None of the folders need exist yet.
struct UserFolders {
  std::filesystem::path home;    ///< Where file lists begin.
  std::filesystem::path config;  ///< The settings.
  std::filesystem::path data;    ///< Progress, replays, save states, the player's levels.
  /// No file list goes above this folder.
  std::filesystem::path root = "/";

  /// By the XDG variables and HOME.
  static UserFolders ofThisUser();
  /// All of them inside one folder, which is also the root.
  static UserFolders within(const std::filesystem::path& folder);

  std::filesystem::path settingsFile() const { return config / "settings.toml"; }
  std::filesystem::path progressFile() const { return data / "progress.toml"; }
  std::filesystem::path replays() const { return data / "replays"; }
  std::filesystem::path states() const { return data / "states"; }
  std::filesystem::path levels() const { return data / "levels"; }
  std::filesystem::path recovery() const { return data / "recovery"; }
};

}  // namespace lemmus

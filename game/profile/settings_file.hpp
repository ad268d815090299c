#pragma once

#include <filesystem>

#include "game/profile/settings.hpp"

namespace lemmus {

/// The settings on disk. Nothing here throws: what goes wrong is added to the warnings.
class SettingsFile {
 public:
  SettingsFile(std::filesystem::path path, std::vector<std::string>& warnings)
      : path_(std::move(path)), warnings_(warnings) {}

  Settings load();
  /// Changes only what differs from the last load or save, so that two running copies keep each other's.
  void save(const Settings& settings);

 private:
  std::filesystem::path path_;
  std::vector<std::string>& warnings_;
  Settings known_;
};

/// What the player has added in the game and is still there, for commands that have no window. Changes
/// nothing.
std::vector<std::filesystem::path> rememberedData(const std::filesystem::path& settingsFile);

}  // namespace lemmus

#include "platform/user_folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace lemmus {
namespace {

/// The XDG specification has an empty or relative value ignored.
std::filesystem::path folderNamedBy(const char* variable, const std::filesystem::path& otherwise) {
  const char* value = std::getenv(variable);
  return value && *value == '/' ? value : otherwise;
}

}  // namespace

UserFolders UserFolders::ofThisUser() {
  const passwd* account = getpwuid(getuid());
  const auto home = folderNamedBy("HOME", account ? account->pw_dir : "/");
  return {home, folderNamedBy("XDG_CONFIG_HOME", home / ".config") / "lemmus",
          folderNamedBy("XDG_DATA_HOME", home / ".local/share") / "lemmus"};
}

UserFolders UserFolders::within(const std::filesystem::path& folder) {
  return {folder, folder / ".config/lemmus", folder / ".local/share/lemmus", folder};
}

}  // namespace lemmus

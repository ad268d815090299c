#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace lemmus::test {

/// Runs `work` in a process of its own, where it may change limits and rights.
class Child {
 public:
  explicit Child(const std::function<std::string()>& work);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Waits for what `work` returned. If it threw or crashed, the text begins "FAULT".
  std::string result();

 private:
  int process_ = 0;
  int pipe_ = -1;
};

enum class Killing : std::uint8_t { Killed, FinishedFirst, NotPossible };

/// Runs `work` in a process of its own, and kills that as it enters or leaves a system call for the nth time.
Killing killAtStep(int step, const std::function<void()>& work);

/// For a child: from now on file permissions apply, also if the tests run as root.
void loseRootRights();
/// For a child: from now on `folder` is "/", and nothing outside it can be reached. False if that is not
/// allowed.
bool confineTo(const std::filesystem::path& folder);

}  // namespace lemmus::test

#pragma once

#include <sys/types.h>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace lemmus {

/// A running ffmpeg that reads its standard input. No shell sees its arguments, and its complaints go to
/// stderr.
///
/// All of it throws an Error that says what to do.
class Ffmpeg {
 public:
  explicit Ffmpeg(std::vector<std::string> arguments);
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;
  ~Ffmpeg();

  void write(std::span<const std::byte> bytes);
  /// Ends the input and waits for the result.
  void finish();

 private:
  bool succeeded();

  pid_t process_ = 0;
  int input_ = -1;
};

/// Finds out at once, before any long work, whether ffmpeg can be started.
void requireFfmpeg();

}  // namespace lemmus

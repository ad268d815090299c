#include "game/cli/progress_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace lemmus::cli {

ProgressLine::ProgressLine()
    : onTerminal_(isatty(STDERR_FILENO) != 0), last_(std::chrono::steady_clock::now()) {}

ProgressLine::~ProgressLine() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

void ProgressLine::show(std::string_view text) {
  if (!onTerminal_) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now - last_ < std::chrono::milliseconds(200)) return;
  last_ = now;
  shown_ = true;
  fmt::print(stderr, "\r{}\x1b[K", text);
}

}  // namespace lemmus::cli

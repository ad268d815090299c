#pragma once

#include <chrono>
#include <mutex>
#include <string_view>

namespace lemmus::cli {

/// A line on the terminal that long work keeps rewriting, from any thread. It is gone when the work is, and
/// never appears in a pipe or for work that ends at once.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(std::string_view text);

 private:
  bool onTerminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point last_;
  std::mutex mutex_;
};

}  // namespace lemmus::cli

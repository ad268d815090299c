#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "support/places.hpp"

namespace lemmus::test {

/// Another program, which ends with this object at the latest.
class Process {
 public:
  /// Its standard output goes to a file.
  Process(std::vector<std::string> words, const std::filesystem::path& output);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Its exit status, or -1 if it has not ended well after a minute.
  int wait();

 private:
  int id_ = 0;
};

/// A private X server with an empty home folder, on which the real program gets real input from xdotool.
class Desktop {
 public:
  /// The size of the game's window here.
  static constexpr Size kWindow{512, 768};

  /// Whether Xvfb and xdotool are installed. If not, it says that the test is skipped.
  static bool available();

  Desktop();

  std::filesystem::path home() const { return scratch_ / "home"; }
  /// Such as "fr".
  void setKeyboardLayout(const std::string& layout);
  /// Starts `lemmus`, and waits for its window.
  void launch(const std::vector<std::string>& arguments);
  /// The exit status of `lemmus`.
  int waitForExit() { return game_->wait(); }
  /// Waits until the window's title names this screen. Returns the screen that it names in the end.
  std::string waitFor(const std::string& screen);

  void click(const std::vector<Point>& places);
  void press(const std::vector<std::string>& keys);
  void type(const std::string& text);

 private:
  std::vector<std::string> onDisplay(const std::string& program,
                                     const std::vector<std::string>& arguments) const;
  std::string xdotool(const std::vector<std::string>& arguments);

  TempFolder scratch_;
  Process server_;
  std::string display_;
  std::optional<Process> game_;
  std::string window_;
};

}  // namespace lemmus::test

#include "desktop.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"
#include "support/program.hpp"

namespace lemmus::test {
namespace {

/// The limit is generous, for a busy machine; a passing test never waits for it.
template <typename Condition>
bool eventually(const Condition& condition) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

std::string firstLineOf(const std::filesystem::path& file) {
  const Bytes content = readFile(file);
  return std::string(split(asText(content), '\n').front());
}

}  // namespace

Process::Process(std::vector<std::string> words, const std::filesystem::path& output) {
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  if (posix_spawnp(&id_, argv[0], &files, nullptr, argv.data(), environ) != 0) id_ = 0;
  posix_spawn_file_actions_destroy(&files);
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGTERM);
  wait();
}

int Process::wait() {
  if (id_ == 0) return -1;
  int status = 0;
  if (!eventually([&] { return waitpid(id_, &status, WNOHANG) != 0; })) {
    kill(id_, SIGKILL);
    waitpid(id_, &status, 0);
  }
  id_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool Desktop::available() {
  const bool found = Process({"Xvfb", "-help"}, "/dev/null").wait() == 0 &&
                     Process({"xdotool", "version"}, "/dev/null").wait() >= 0;
  if (!found) MESSAGE("Skipped: the tests of the real window need Xvfb and xdotool.");
  return found;
}

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "640x840x24", "-nolisten", "tcp", "-noreset"},
              scratch_ / "display") {
  if (!eventually([&] { return asText(readFile(scratch_ / "display")).ends_with('\n'); }))
    throw Error("Xvfb did not start");
  display_ = firstLineOf(scratch_ / "display");
}

std::vector<std::string> Desktop::onDisplay(const std::string& program,
                                            const std::vector<std::string>& arguments) const {
  std::vector<std::string> words{
      "env",
      "-i",
      "PATH=/usr/bin:/bin",
      "DISPLAY=:" + display_,
      "HOME=" + home().string(),
      "SDL_AUDIODRIVER=dummy",
      "SDL_RENDER_DRIVER=software",
      "SDL_FRAMEBUFFER_ACCELERATION=0",
      "LSAN_OPTIONS=suppressions='" + sourcePath("tests/window/system-leaks.txt").string() + "'",
      program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

std::string Desktop::xdotool(const std::vector<std::string>& arguments) {
  Process(onDisplay("xdotool", arguments), scratch_ / "answer").wait();
  return firstLineOf(scratch_ / "answer");
}

void Desktop::setKeyboardLayout(const std::string& layout) {
  if (Process(onDisplay("setxkbmap", {layout}), "/dev/null").wait() != 0) throw Error("setxkbmap failed");
}

void Desktop::launch(const std::vector<std::string>& arguments) {
  game_.emplace(onDisplay(programPath(), arguments), "/dev/null");
  if (!eventually(
          [&] { return !(window_ = xdotool({"search", "--onlyvisible", "--name", "^Lemmus"})).empty(); })) {
    throw Error("no window opened");
  }
  xdotool({"windowfocus", "--sync", window_});
}

std::string Desktop::waitFor(const std::string& screen) {
  std::string shown;
  eventually([&] {
    const std::string title = xdotool({"getwindowname", window_});
    shown = title == "Lemmus" ? "title" : title.substr(title.find(' ') + 1);
    return shown == screen || title.empty();
  });
  return shown;
}

void Desktop::click(const std::vector<Point>& places) {
  std::vector<std::string> words;
  for (const Point at : places) {
    words.insert(words.end(), {"mousemove", "--window", window_, std::to_string(at.x), std::to_string(at.y),
                               "mousedown", "1", "mouseup", "1", "sleep", "0.01"});
  }
  xdotool(words);
}

void Desktop::press(const std::vector<std::string>& keys) {
  std::vector<std::string> words{"key"};
  words.insert(words.end(), keys.begin(), keys.end());
  xdotool(words);
}

void Desktop::type(const std::string& text) { xdotool({"type", text}); }

}  // namespace lemmus::test

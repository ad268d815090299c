#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "support/places.hpp"

namespace lemmus::test {
namespace {

std::string wholeOutput(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

}  // namespace

std::filesystem::path programPath() {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename("lemmus");
}

ProgramResult runLemmus(const std::vector<std::string>& arguments,
                        const std::vector<std::string>& environment) {
  const TempFolder home;
  std::vector<std::string> words{"env", "-i", "PATH=/usr/bin:/bin", "HOME=" + home.path().string()};
  words.insert(words.end(), environment.begin(), environment.end());
  words.push_back(programPath());
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 1, (home / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, 2, (home / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, "env", &files, nullptr, argv.data(), nullptr);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw std::runtime_error("cannot start lemmus");

  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), wholeOutput(home / "out"),
          wholeOutput(home / "err")};
}

}  // namespace lemmus::test

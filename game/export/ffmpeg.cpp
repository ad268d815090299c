#include "game/export/ffmpeg.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <utility>

#include "base/error.hpp"

namespace lemmus {
namespace {

Error ffmpegFailure() {
  return Error("ffmpeg could not make the video; its own message is above. A GIF needs no ffmpeg");
}

}  // namespace

Ffmpeg::Ffmpeg(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-nostdin", "-loglevel", "error"});
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();

  // Unlike a pipe, a socket can report that the reader has gone without raising a signal.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw Error("cannot start ffmpeg: {}", std::strerror(errno));
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  const int fault = posix_spawnp(&process_, argv[0], &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  close(ends[0]);
  input_ = ends[1];
  if (fault == 0) return;
  close(input_);
  throw Error(
      "a video needs the program ffmpeg, which cannot be started ({}). Install it, on Debian with "
      "'apt install ffmpeg', or write a .gif",
      std::strerror(fault));
}

Ffmpeg::~Ffmpeg() { succeeded(); }

void Ffmpeg::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes = bytes.subspan(sent);
    } else if (errno != EINTR) {
      succeeded();
      throw ffmpegFailure();
    }
  }
}

void Ffmpeg::finish() {
  if (!succeeded()) throw ffmpegFailure();
}

bool Ffmpeg::succeeded() {
  if (input_ < 0) return false;
  close(std::exchange(input_, -1));
  int status = 0;
  return waitpid(process_, &status, 0) == process_ && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void requireFfmpeg() { Ffmpeg({"-version"}).finish(); }

}  // namespace lemmus

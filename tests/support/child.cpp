#include "support/child.hpp"

#include <sched.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <utility>

namespace lemmus::test {
namespace {

/// A child that crashes must not run doctest's handler, which would report it as the whole run's end.
pid_t forkPlainly() {
  std::fflush(nullptr);
  const pid_t process = fork();
  if (process < 0) throw std::runtime_error("cannot fork");
  if (process == 0) {
    for (const int fault : {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTERM}) std::signal(fault, SIG_DFL);
  }
  return process;
}

}  // namespace

Child::Child(const std::function<std::string()>& work) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  process_ = forkPlainly();
  if (process_ == 0) {
    std::string text;
    try {
      text = work();
    } catch (const std::exception& error) {
      text = std::string("FAULT: ") + error.what();
    }
    _exit(write(ends[1], text.data(), text.size()) == std::ssize(text) ? 0 : 1);
  }
  close(ends[1]);
  pipe_ = ends[0];
}

Child::~Child() {
  if (process_ > 0) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  close(pipe_);
}

std::string Child::result() {
  std::string text;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = read(pipe_, buffer.data(), buffer.size())) > 0;)
    text.append(buffer.data(), count);
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return status == 0 ? text : "FAULT: wait status " + std::to_string(status);
}

Killing killAtStep(int step, const std::function<void()>& work) {
  const pid_t process = forkPlainly();
  if (process == 0) {
    if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) _exit(1);
    raise(SIGSTOP);
    work();
    _exit(0);
  }
  int status = 0;
  waitpid(process, &status, 0);
  if (!WIFSTOPPED(status)) return Killing::NotPossible;
  for (int done = 0; done < step; ++done) {
    ptrace(PTRACE_SYSCALL, process, nullptr, nullptr);
    waitpid(process, &status, 0);
    if (!WIFSTOPPED(status)) return Killing::FinishedFirst;
  }
  kill(process, SIGKILL);
  waitpid(process, &status, 0);
  return Killing::Killed;
}

void loseRootRights() {
  constexpr uid_t kNobody = 65534;
  if (geteuid() == 0 && setuid(kNobody) != 0) throw std::runtime_error("cannot give up root");
}

bool confineTo(const std::filesystem::path& folder) {
  if (geteuid() != 0 && unshare(CLONE_NEWUSER) != 0) return false;
  return chroot(folder.c_str()) == 0 && chdir("/") == 0;
}

}  // namespace lemmus::test

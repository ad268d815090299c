#pragma once

#include <doctest/doctest.h>
#include <sys/resource.h>

#include <csignal>

#include "support/child.hpp"

// What can go wrong during a save.
namespace lemmus::test {

/// Kills `save` at each of its steps in turn, after `prepare` and before `check`.
inline void killThroughout(const std::function<void()>& prepare, const std::function<void()>& save,
                           const std::function<void()>& check) {
  int step = 0;
  for (auto outcome = Killing::Killed; outcome == Killing::Killed; ++step) {
    prepare();
    outcome = killAtStep(step, save);
    if (outcome == Killing::NotPossible) {
      MESSAGE("Skipped: this system does not allow ptrace.");
      return;
    }
    CAPTURE(step);
    check();
  }
  CHECK(step > 10);
}

/// For a child: runs `work` as on a disk that is full once a file has this many bytes.
inline void withRoomFor(rlim_t bytes, const std::function<void()>& work) {
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit room{};
  getrlimit(RLIMIT_FSIZE, &room);
  const rlimit little{bytes, room.rlim_max};
  setrlimit(RLIMIT_FSIZE, &little);
  work();
  setrlimit(RLIMIT_FSIZE, &room);
}

}  // namespace lemmus::test

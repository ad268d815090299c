#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "solve/solver.hpp"

namespace lemmus {

/// A search for a win, on threads of its own. It starts when it is made, and stops at once when it is
/// destroyed.
class SolverThreads {
 public:
  struct Options {
    SolveGoal goal = SolveGoal::Win;
    std::chrono::duration<double> time{10};
    int jobs = 1;
    std::uint64_t seed = 0;
  };

  SolverThreads(Simulation game, Options options);

  /// Its goal is reached, or its time is up.
  bool finished() const { return running_ == 0; }
  /// Returns early if it finishes.
  void waitFor(std::chrono::milliseconds time) const;
  /// So far.
  Solution best() const;

 private:
  void search(const std::stop_token& stop, std::uint64_t seed);

  Simulation game_;
  SolveGoal goal_;
  std::chrono::steady_clock::time_point deadline_;
  std::atomic<int> running_;
  std::atomic<bool> reached_ = false;
  mutable std::mutex mutex_;
  mutable std::condition_variable ended_;
  Solution best_;
  std::vector<std::jthread> threads_;  ///< Last, so that they end before what they use.
};

}  // namespace lemmus

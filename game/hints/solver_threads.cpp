#include "game/hints/solver_threads.hpp"

namespace lemmus {

using SearchClock = std::chrono::steady_clock;

SolverThreads::SolverThreads(Simulation game, Options options)
    : game_(std::move(game)),
      goal_(options.goal),
      deadline_(SearchClock::now() + std::chrono::duration_cast<SearchClock::duration>(options.time)),
      running_(options.jobs) {
  for (int job = 0; job < options.jobs; ++job) {
    threads_.emplace_back(
        [this, seed = options.seed * 1000 + job](const std::stop_token& stop) { search(stop, seed); });
  }
}

void SolverThreads::waitFor(std::chrono::milliseconds time) const {
  std::unique_lock lock(mutex_);
  ended_.wait_for(lock, time, [this] { return finished(); });
}

Solution SolverThreads::best() const {
  const std::scoped_lock lock(mutex_);
  return best_;
}

void SolverThreads::search(const std::stop_token& stop, std::uint64_t seed) {
  const auto keepGoing = [&](std::uint64_t) {
    return !reached_ && !stop.stop_requested() && SearchClock::now() < deadline_;
  };
  const auto keep = [this](const Solution& solution) {
    const std::scoped_lock lock(mutex_);
    if (solution.isBetterThan(best_, goal_)) best_ = solution;
    if (isFinal(best_, goal_, game_)) reached_ = true;
  };
  solveFrom(game_, {goal_, seed, keepGoing, keep});
  const std::scoped_lock lock(mutex_);
  --running_;
  ended_.notify_all();
}

}  // namespace lemmus

#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "sim/simulation.hpp"

namespace lemmus::solve {

/// Counts a search's work in steps, each about one turn of one lemming, and asks now and then whether to go
/// on. A search has no clock, so with the same seed it always goes the same way.
class Effort {
 public:
  using KeepGoing = std::function<bool(std::uint64_t steps)>;

  explicit Effort(KeepGoing keepGoing) : keepGoing_(std::move(keepGoing)) {}

  std::uint64_t steps() const { return steps_; }
  void spend(std::uint64_t steps) { steps_ += steps; }
  void spendOnTicks(const Simulation& game, Tick ticks) { spend(ticks * (game.lemmings().size() + 2)); }

  /// Copies a game, and counts that.
  void copy(const Simulation& from, Simulation& to) {
    to = from;
    spend(from.solid().bytes() / 64);
  }

  bool exhausted() {
    if (!stopped_ && steps_ >= nextQuestion_) {
      nextQuestion_ = steps_ + kStepsBetweenQuestions;
      stopped_ = !keepGoing_(steps_);
    }
    return stopped_;
  }

 private:
  static constexpr std::uint64_t kStepsBetweenQuestions = 200'000;

  KeepGoing keepGoing_;
  std::uint64_t steps_ = 0;
  std::uint64_t nextQuestion_ = 1;
  bool stopped_ = false;
};

}  // namespace lemmus::solve

#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <thread>

#include "replay/timeline.hpp"

namespace lemmus {

/// A way to win, from the present moment or from an earlier one.
struct Hint {
  enum class Source : std::uint8_t {
    Now,      ///< It goes on from where the player is. `commands` may be empty: then waiting wins.
    Earlier,  ///< The player must go back to `from`, keeping the commands before it and those stamped with
              ///< it.
    Proof,    ///< The level's own replay: `from` is 0, and none of the player's commands is kept.
  };

  Source source = Source::Now;
  Tick from = 0;
  /// All that is still to be done, in order, at exact ticks from `from` on.
  std::vector<Command> commands;
};

/// Looks for a hint beside the game, which it never holds up. Destroying it cancels it within a millisecond
/// or so.
class HintSearch {
 public:
  /// Asked now and then, on the search's thread, whether one try may go on after this many steps of work.
  /// Tests count steps; `forSeconds` is for players.
  using Budget = std::function<bool(std::uint64_t steps)>;
  /// Makes the budget of one try, given its share of a whole search from 0 to 1.
  using Budgets = std::function<Budget(double share)>;
  static Budgets forSeconds(double seconds);

  /// Searches from `timeline.now()`; commands after that tick are ignored. If that fails it tries earlier
  /// moments, the latest first, and at last offers `proof` if that wins. It keeps no reference to its
  /// arguments.
  HintSearch(const Timeline& timeline, std::optional<std::vector<Command>> proof,
             Budgets budgets = forSeconds(12));

  bool finished() const { return shared_->finished; }
  /// From 0 to 1.
  double progress() const { return shared_->progress; }
  /// Once it has finished: the hint, if it found one.
  std::optional<Hint> result() const { return finished() ? shared_->hint : std::nullopt; }

 private:
  struct Shared {
    std::atomic<bool> finished = false;
    std::atomic<double> progress = 0;
    std::optional<Hint> hint;
  };

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::jthread thread_;
};

}  // namespace lemmus

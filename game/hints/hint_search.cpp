#include "game/hints/hint_search.hpp"

#include <algorithm>
#include <chrono>

#include "solve/solver.hpp"

namespace lemmus {
namespace {

constexpr double kShareOfNow = 0.4;

/// The moments to go back to, the latest first: ever further back, just before a command or not, and the
/// start.
std::vector<Tick> earlierMoments(std::span<const Command> given, Tick now) {
  std::vector<Tick> moments{0};
  for (std::size_t back = 1; back <= given.size() && back <= 4; back *= 2)
    moments.push_back(given[given.size() - back].tick - 1);
  for (const Tick back : {5 * kTicksPerSecond, 20 * kTicksPerSecond}) moments.push_back(now - back);
  std::erase_if(moments, [now](Tick tick) { return tick < 0 || tick >= now; });
  std::ranges::sort(moments, std::greater());
  moments.erase(std::unique(moments.begin(), moments.end()), moments.end());
  return moments;
}

}  // namespace

HintSearch::Budgets HintSearch::forSeconds(double seconds) {
  return [seconds](double share) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds * share);
    return [deadline](std::uint64_t) { return std::chrono::steady_clock::now() < deadline; };
  };
}

HintSearch::HintSearch(const Timeline& timeline, std::optional<std::vector<Command>> proof, Budgets budgets) {
  const Tick now = timeline.now().tick();
  const std::vector<Command>& all = timeline.commands();
  std::vector<Command> given(all.begin(), std::ranges::upper_bound(all, now, {}, &Command::tick));
  thread_ = std::jthread([shared = shared_, start = timeline.start(), given = std::move(given), now,
                          proof = std::move(proof),
                          budgets = std::move(budgets)](const std::stop_token& stop) {
    std::vector<Tick> moments = earlierMoments(given, now);
    const double shareOfEarlier =
        (1 - kShareOfNow) / static_cast<double>(std::max<std::size_t>(1, moments.size()));
    moments.insert(moments.begin(), now);
    for (const Tick moment : moments) {
      if (shared->hint || stop.stop_requested()) break;
      Simulation game = start;
      playUntil(game, given, moment);
      giveCommands(game, given);
      const double share = moment == now ? kShareOfNow : shareOfEarlier;
      const Budget budget = budgets(share);
      Solution solution = solveFrom(
          game, {.keepGoing = [&](std::uint64_t steps) { return !stop.stop_requested() && budget(steps); }});
      if (solution.won)
        shared->hint = {moment == now ? Hint::Source::Now : Hint::Source::Earlier, moment,
                        std::move(solution.commands)};
      shared->progress = shared->progress + share;
    }
    if (!shared->hint && proof && playToEnd(start, *proof).won)
      shared->hint = {Hint::Source::Proof, 0, *proof};
    shared->finished = true;
  });
}

}  // namespace lemmus

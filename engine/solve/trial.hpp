#pragma once

#include "solve/problem.hpp"

namespace lemmus::solve {

/// What became of one lemming.
struct Fate {
  enum class Kind : std::uint8_t { Unseen, Dead, Blocking, Stranded, Saved };

  Kind kind = Kind::Unseen;
  int nearest = std::numeric_limits<int>::max();  ///< To an exit, at any time.
  Tick firstSeen = 0;
  Tick lastSeen = 0;
  bool guessed = false;  ///< Taken from a lemming like it.

  bool wasSeen() const { return nearest != Fate{}.nearest; }
  bool wasWatched() const { return wasSeen() && !guessed; }
};

/// How a plan turns out.
struct Trial {
  std::vector<Fate> fates;  ///< By index. Those that were left out are unseen.
  int saved = 0;
  /// When the last builder, tunneller or bomb was done.
  Tick workEnds = 0;
};

/// Plays a plan to its end in `game`, which has been staged, and may be under way.
Trial runTrial(Problem& problem, Simulation& game, const Plan& plan);

/// Plays a plan with its actors and a sample of the crowd, which stands for the rest. Nothing if the crowd is
/// too small for that, or if the plan may be near a win.
std::optional<Trial> runSampledTrial(Problem& problem, Simulation& game, const Plan& plan);

/// From 0 to 1: being saved counts most, then being alive, then having come near.
double worthOf(const Problem& problem, const Fate& fate);

/// How lemmings would fare that entered once a trial is over. It tells a good route that the crowd has not
/// yet been brought along from a bad one.
struct Latecomers {
  double worth = 0;  ///< From 0 to 1, over all entrances.
  /// The places in `Simulation::newcomers` from which there is no way yet.
  std::vector<int> cutOff;
};

Latecomers sendLatecomers(Problem& problem, const Simulation& game, Simulation& scratch);

}  // namespace lemmus::solve

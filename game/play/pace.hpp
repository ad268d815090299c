#pragma once

#include "game/app/frame_input.hpp"
#include "game/profile/settings.hpp"
#include "level/level.hpp"

namespace lemmus::play {

enum class Speed : std::uint8_t { Slow, Normal, Fast, Turbo };

constexpr double factorOf(Speed speed) {
  constexpr std::array kFactors{0.25, 1.0, 4.0, 20.0};
  return kFactors[static_cast<std::size_t>(speed)];
}

/// Updates for each real second at normal speed.
inline double paceOf(const Level& level, TickRate rate) {
  // A superlemming level waits for one timer interrupt in DOS and not five; at 17 a second, it takes 20 ms.
  const double haste = rate == TickRate::MeasuredDos ? 5.0 : 50.0 / kTicksPerSecond;
  return ticksPerSecond(rate, level.rules) * (level.superlemming ? haste : 1.0);
}

/// Turns the uneven times of frames into whole steps, losing no part of one.
class Metronome {
 public:
  int stepsIn(Seconds elapsed, double stepsPerSecond) {
    // Without the nudge, sixty sixtieths can fall just short of one.
    constexpr double kNudge = 1e-6;
    owed_ += elapsed.count() * stepsPerSecond;
    const int steps = static_cast<int>(owed_ + (owed_ < 0 ? -kNudge : kNudge));
    owed_ -= steps;
    return steps;
  }

 private:
  double owed_ = 0;
};

}  // namespace lemmus::play

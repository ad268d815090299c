#include "game/profile/settings.hpp"

namespace lemmus {

double ticksPerSecond(TickRate rate, Rules rules) {
  // Lemmings DS runs a tick on every third picture of its display.
  constexpr double kLemmingsDs = 59.8261 / 3;
  switch (rate) {
    case TickRate::MeasuredDos: return 14.57;
    case TickRate::Seventeen: return kTicksPerSecond;
    case TickRate::LemmingsDs: return kLemmingsDs;
    case TickRate::Relaxed: return 10;
    case TickRate::Standard: break;
  }
  return rules == Rules::Ds ? kLemmingsDs : kTicksPerSecond;
}

}  // namespace lemmus

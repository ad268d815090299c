#include "game/play/transport.hpp"

#include <ranges>
#include <utility>

#include "game/sound/sound.hpp"

namespace lemmus::play {

Transport::Transport(Context& context, const Level& level, Attempt& attempt, Debris& debris)
    : context_(context), level_(level), attempt_(attempt), debris_(debris) {}

int Transport::run(Seconds elapsed, Holds holds) {
  holds_ = holds;
  const double pace = paceOf(level_, context_.settings.tickRate);
  const double factor = factorOf(presentSpeed());
  if (holds.rewind) {
    constexpr double kRewindHaste = 2;
    if (const int ticks = metronome_.stepsIn(elapsed, pace * factor * kRewindHaste); ticks > 0)
      stepBack(ticks);
    return 0;
  }
  if (standsStill()) return 0;
  const int ticks = metronome_.stepsIn(elapsed, pace * factor);
  Events events;
  for (int i = 0; i < ticks; ++i) {
    advance(events);
    if (attempt_.now().tick() != pauseAt) continue;
    paused = true;
    break;
  }
  announce(events);
  return ticks;
}

void Transport::advance(Events& events) {
  settle();
  if (attempt_.now().over()) {
    ++overtime_;
    return;
  }
  Events fresh;
  attempt_.step(&fresh);
  debris_.hear(fresh);
  events.insert(events.end(), fresh.begin(), fresh.end());
}

void Transport::announce(const Events& events) {
  if (!events.empty()) context_.sound.hear(events, view);
}

void Transport::stepForward(Tick ticks) {
  if (ticks > 1) return attempt_.seek(attempt_.now().tick() + ticks);
  paused = paused || !holds_.pause;
  Events events;
  advance(events);
  announce(events);
}

void Transport::stepBack(Tick ticks) {
  paused = true;
  attempt_.rewindTo(attempt_.now().tick() - ticks, undoes());
}

void Transport::toLastAssignment() {
  const Tick now = attempt_.now().tick();
  for (const Command& command : std::views::reverse(attempt_.given())) {
    // Browsing keeps the assignments of this tick, so it must go further to get anywhere.
    if (std::holds_alternative<Assign>(command.order) && (command.tick < now || undoes())) {
      return stepBack(now - command.tick);
    }
  }
}

void Transport::restart() {
  attempt_.rewindTo(0, !editing);
  paused = editing && paused;
  speed = Speed::Normal;
}

bool Transport::give(const Order& order) {
  Events events;
  const bool given = attempt_.give(order, editing, &events);
  announce(events);
  return given;
}

void Transport::settle() {
  if (std::exchange(jumpsSeen_, attempt_.jumps()) == attempt_.jumps()) return;
  overtime_ = 0;
  debris_.clear();
  if (level_.isDos()) debris_.hear(attempt_.recentEvents(Debris::kLifetime));
}

bool Transport::finished() const {
  // Long enough to reach for the rewind.
  constexpr Tick kLinger = kTicksPerSecond;
  const Simulation& now = attempt_.now();
  return now.over() && overtime_ >= kLinger && !debris_.flying(now.tick() + overtime_);
}

}  // namespace lemmus::play

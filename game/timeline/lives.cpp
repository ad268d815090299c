#include "game/timeline/lives.hpp"

#include <utility>

namespace lemmus::play {

void Lives::study(const Attempt& attempt, int budget) {
  if (std::exchange(revision_, attempt.revision()) != attempt.revision()) {
    game_ = attempt.start();
    lives_.assign(game_->total(), {});
    giveCommands(*game_, attempt.commands());
  }
  const Tick last = lastTick(*game_, attempt.commands());
  Events events;
  while (budget > 0 && !game_->over() && game_->tick() < last) {
    events.clear();
    game_->step(&events);
    giveCommands(*game_, attempt.commands());
    note(events);
    budget -= 1 + static_cast<int>(game_->lemmings().size());
  }
}

void Lives::note(const Events& events) {
  for (const Lemming& lemming : game_->lemmings()) {
    auto& stages = lives_[lemming.index].stages;
    // A step up is part of walking.
    const Action action = lemming.action == Action::Jump ? Action::Walk : lemming.action;
    if (stages.empty() || stages.back().action != action) stages.push_back({game_->tick(), action});
  }
  for (const Event& event : events) {
    if (event.kind != EventKind::Saved && event.kind != EventKind::Died) continue;
    lives_[event.lemming].end = game_->tick();
    lives_[event.lemming].saved = event.kind == EventKind::Saved;
  }
}

}  // namespace lemmus::play

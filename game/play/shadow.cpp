#include "game/play/shadow.hpp"

#include <algorithm>

#include "replay/playback.hpp"

namespace lemmus::play {
namespace {

constexpr Tick kLongestShadow = 40 * kTicksPerSecond;

/// For how long a lemming may walk before its shadow ends. Lasting skills act only later.
Tick patienceFor(Skill skill) {
  return (skill == Skill::Climber || skill == Skill::Floater ? 8 : 1) * kTicksPerSecond;
}

void noteTerrain(Shadow& shadow, Point start, const BitPlane& before, const BitPlane& after) {
  // No tool or blast reaches further from a lemming's feet.
  constexpr int kReach = 16;
  Rect area = Rect::at(start, {1, 1});
  for (const Lemming& lemming : shadow.path) area = area.joined(Rect::at(lemming.position(), {1, 1}));
  area = area.grown(kReach).clipped(before.bounds());
  for (int x = before.nextDifference(after, area.x); x < area.endX();
       x = before.nextDifference(after, x + 1)) {
    for (int y = area.y; y < area.endY(); ++y) {
      if (before.at({x, y}) != after.at({x, y}))
        (after.at({x, y}) ? shadow.built : shadow.removed).push_back({x, y});
    }
  }
}

}  // namespace

std::optional<Shadow> shadowOf(const Simulation& now, Assign assign, std::span<const Command> later) {
  if (now.over() || !now.accepts(assign)) return std::nullopt;
  Simulation copy = now;
  copy.apply(assign);
  Shadow shadow;
  Events events;
  for (Tick idle = 0;
       idle < patienceFor(assign.skill) && copy.tick() - now.tick() < kLongestShadow && !copy.over();) {
    events.clear();
    copy.step(&events);
    giveCommands(copy, later);
    const Lemming* lemming = copy.find(assign.lemming);
    if (!lemming) {
      shadow.saved = std::ranges::any_of(events, [&](const Event& event) {
        return event.kind == EventKind::Saved && event.lemming == assign.lemming;
      });
      shadow.dies = !shadow.saved;
      break;
    }
    shadow.path.push_back(*lemming);
    if (lemming->fuse == 0 && (lemming->action == Action::Walk || lemming->action == Action::Block)) ++idle;
  }
  shadow.until = copy.tick();
  noteTerrain(shadow, now.find(assign.lemming)->position(), now.solid(), copy.solid());
  return shadow;
}

}  // namespace lemmus::play

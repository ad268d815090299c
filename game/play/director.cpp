#include "game/play/director.hpp"

#include <algorithm>

namespace lemmus::play {
namespace {

/// Only this many commands either way are looked at, so that a long replay costs no more.
constexpr std::ptrdiff_t kCommandsInSight = 100;

const Lemming* assigneeOf(const Command& command, const Simulation& now) {
  const auto* assign = std::get_if<Assign>(&command.order);
  return assign ? now.find(assign->lemming) : nullptr;
}

const Lemming* nearestToExit(const Level& level, const Simulation& now) {
  const Lemming* nearest = nullptr;
  int least = 0;
  for (const Object& object : level.objects) {
    const ObjectArt* art = level.artOf(object);
    if (!art || (object.id.kind != ObjectKind::Exit && art->effect != Effect::Exit)) continue;
    for (const Lemming& lemming : now.lemmings()) {
      const int distance = std::abs(lemming.x - object.at.x) + std::abs(lemming.y - object.at.y);
      if (lemming.action == Action::Block || (nearest && distance >= least)) continue;
      nearest = &lemming;
      least = distance;
    }
  }
  return nearest || now.lemmings().empty() ? nearest : &now.lemmings().front();
}

const Lemming* starOf(const Level& level, const Simulation& now, std::span<const Command> commands) {
  constexpr Tick kLead = 2 * kTicksPerSecond;
  constexpr Tick kLinger = kTicksPerSecond;
  const auto next = std::ranges::upper_bound(commands, now.tick(), {}, &Command::tick);
  const Lemming* coming = nullptr;
  for (const Command& command : std::span(next, std::min(kCommandsInSight, commands.end() - next))) {
    coming = assigneeOf(command, now);
    if (coming && command.tick - now.tick() <= kLead) return coming;
    if (coming) break;
  }
  for (auto command = next; command != commands.begin() && next - command < kCommandsInSight;) {
    const Lemming* lemming = assigneeOf(*--command, now);
    if (!lemming) continue;
    const bool busy =
        lemming->fuse > 0 || (lemming->action != Action::Walk && lemming->action != Action::Block);
    if (busy || now.tick() - command->tick <= kLinger) return lemming;
    break;
  }
  return coming ? coming : nearestToExit(level, now);
}

std::optional<Point> actionAt(const Level& level, const Simulation& now, std::span<const Command> commands) {
  if (const Lemming* star = starOf(level, now, commands)) return star->position();
  const auto entrance = std::ranges::find_if(level.objects, isEntrance);
  if (now.released() > 0 || entrance == level.objects.end()) return std::nullopt;
  return level.releasePointOf(*entrance);
}

}  // namespace

Point firstViewOf(const Level& level, int viewWidth) {
  constexpr int kDosHalfView = 160;
  constexpr int kHalfEntrance = 32;
  const int slack = std::max(0, kDosHalfView - viewWidth / 2);
  Point middle = level.firstView;
  for (const Object& object : level.objects) {
    const int offset = level.releasePointOf(object).x - middle.x;
    if (!isEntrance(object) || std::abs(offset) > kDosHalfView) continue;
    const int reach = std::max(0, viewWidth / 2 - kHalfEntrance);
    middle.x += std::clamp(offset - std::clamp(offset, -reach, reach), -slack, slack);
    break;
  }
  return middle;
}

void followAction(Camera& camera, Size view, const Level& level, const Simulation& now,
                  std::span<const Command> commands) {
  const std::optional<Point> action = actionAt(level, now, commands);
  if (!action) return;
  // The view rests while the action stays in its middle third.
  const auto glide = [](int place, int extent) {
    const int beyond = place - std::clamp(place, extent / 3, 2 * extent / 3);
    return beyond / 6 + std::clamp(beyond, -1, 1);
  };
  const Point place = camera.toSurface(*action);
  camera.scroll = camera.scroll + Point{glide(place.x, view.width), glide(place.y, view.height)};
  camera.confine(level.size, view);
}

void cutToAction(Camera& camera, Size view, const Level& level, const Simulation& now,
                 std::span<const Command> commands) {
  if (const std::optional<Point> action = actionAt(level, now, commands)) camera.centreOn(*action, view);
  camera.confine(level.size, view);
}

}  // namespace lemmus::play

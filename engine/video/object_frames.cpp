#include <algorithm>

#include "sim/simulation.hpp"
#include "video/scenery.hpp"

namespace lemmus {
namespace {

constexpr int kShutFrame = 1;
/// The last update after which an entrance is still shut.
constexpr Tick kDosEntranceShut = 34;
constexpr Tick kDsEntranceShut = 38;

int entranceFrame(int shutFrame, int frames, Tick sinceShut) {
  const int frame = shutFrame + std::max(0, sinceShut);
  return frame < frames ? frame : 0;
}

int dosFrame(const ObjectArt& art, Tick tick, std::optional<Tick> sprung) {
  const int frames = static_cast<int>(art.frames.size());
  switch (art.animation) {
    case Animation::Loop: return (art.startFrame + tick) % frames;
    case Animation::Entrance: return entranceFrame(art.startFrame, frames, tick - kDosEntranceShut);
    case Animation::Trap: return sprung && tick - *sprung + 1 < frames ? tick - *sprung + 1 : 0;
    default: return art.startFrame;
  }
}

/// A run of a `ds` object's frames.
struct FrameRun {
  const ObjectArt& art;
  int first = 0;
  int count = 0;

  int end() const { return std::min(first + count, static_cast<int>(art.frames.size())); }
  Tick durationOf(int frame) const { return std::max(1, art.frames[frame].duration); }
  std::int64_t length() const {
    std::int64_t sum = 0;
    for (int frame = first; frame < end(); ++frame) sum += durationOf(frame);
    return sum;
  }
  int frameAt(std::int64_t ticks) const {
    ticks %= std::max<std::int64_t>(1, length());
    int frame = first;
    while (frame + 1 < end() && ticks >= durationOf(frame)) ticks -= durationOf(frame++);
    return frame;
  }
};

int dsFrame(const ObjectArt& art, ObjectKind kind, Tick tick, std::optional<Tick> sprung) {
  if (kind == ObjectKind::Entrance) {
    return entranceFrame(kShutFrame, static_cast<int>(art.frames.size()), tick - kDsEntranceShut);
  }
  const FrameRun idle{art, 0, art.idleFrames};
  if (!sprung) return idle.frameAt(std::max(0, tick - 1));
  const FrameRun action{art, art.idleFrames, art.actionFrames};
  const Tick since = tick - *sprung;
  return since < action.length() ? action.frameAt(since) : idle.frameAt(since - action.length());
}

}  // namespace

int objectFrame(const Level& level, int object, const Simulation* simulation) {
  const Object& placed = level.objects[object];
  const ObjectArt* art = level.artOf(placed);
  if (!art || art->frames.empty()) return 0;
  int frame = art->startFrame;
  if (simulation) {
    const std::optional<Tick> sprung = simulation->lastSprung(object);
    frame = level.isDos() ? dosFrame(*art, simulation->tick(), sprung)
                          : dsFrame(*art, placed.id.kind, simulation->tick(), sprung);
  }
  return std::clamp(frame, 0, static_cast<int>(art->frames.size()) - 1);
}

}  // namespace lemmus

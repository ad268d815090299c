#include "replay/trace.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/bytes.hpp"

namespace lemmus {
namespace {

constexpr Tick kTicksBetweenChecks = 16;
constexpr std::size_t kPartBytes = 1 << 16;

/// The checksum of the solid mask, which is worked out again only when the terrain has changed.
class TerrainChecksum {
 public:
  explicit TerrainChecksum(const BitPlane& solid) : seen_(solid), mask_(solid.size()) {
    for (int x = 0; x < mask_.width; ++x) copyColumn(solid, x);
    crc_ = checksum(mask_.pixels);
  }

  std::uint32_t of(const BitPlane& solid) {
    if (solid == seen_) return crc_;
    for (int x = 0; (x = solid.nextDifference(seen_, x)) < mask_.width; ++x) copyColumn(solid, x);
    seen_ = solid;
    return crc_ = checksum(mask_.pixels);
  }

 private:
  void copyColumn(const BitPlane& solid, int x) {
    for (int y = 0; y < mask_.height; ++y) mask_.at(x, y) = solid.downFrom(x, y) & 1;
  }

  BitPlane seen_;
  Bitmap mask_;
  std::uint32_t crc_ = 0;
};

class TraceLines {
 public:
  explicit TraceLines(const Simulation& game) : game_(game), terrain_(game.solid()), shown_(game.total()) {}

  std::string text;

  void addChanges(const Events& events) {
    auto event = events.begin();
    const auto addGoneBefore = [&](int index) {
      for (; event != events.end(); ++event) {
        if (event->kind != EventKind::Saved && event->kind != EventKind::Died) continue;
        if (event->lemming > index) break;
        add("{} gone {} {}\n", game_.tick(), event->lemming,
            event->kind == EventKind::Saved ? "saved" : "dead");
      }
    };
    for (const Lemming& l : game_.lemmings()) {
      addGoneBefore(l.index);
      const Look look{l.action, l.dx == -1 ? 'L' : 'R'};
      if (std::exchange(shown_[l.index], look) == look) continue;
      add("{} lem {} {} {} {} {}\n", game_.tick(), l.index, nameOf(l.action), l.x, l.y, look.second);
    }
    addGoneBefore(game_.total());
  }

  void addCheck() {
    Bytes positions;
    for (const Lemming& l : game_.lemmings()) {
      for (const int byte : {l.x, l.x >> 8, l.y, l.y >> 8})
        positions.push_back(static_cast<std::uint8_t>(byte));
    }
    add("{} check {} {:08x} {:08x}\n", game_.tick(), game_.lemmings().size(), checksum(positions),
        terrain_.of(game_.solid()));
  }

  void addEnd() {
    add("end {} saved {} of {} needed {} {}\n", game_.tick(), game_.saved(), game_.total(), game_.needed(),
        game_.over() ? nameOf(*game_.ending()) : "limit");
  }

 private:
  using Look = std::pair<Action, char>;

  template <typename... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(text), format, std::forward<Args>(args)...);
  }

  const Simulation& game_;
  TerrainChecksum terrain_;
  std::vector<Look> shown_;
};

}  // namespace

bool writeTrace(Simulation simulation, std::span<const Command> commands,
                const std::function<void(std::string_view)>& write) {
  TraceLines lines(simulation);
  const Tick last = lastTick(simulation, commands);
  Events events;
  bool checked = false;
  while (simulation.tick() < last) {
    giveCommands(simulation, commands);
    if (simulation.over()) break;
    events.clear();
    simulation.step(&events);
    lines.addChanges(events);
    checked = simulation.tick() % kTicksBetweenChecks == 0;
    if (checked) lines.addCheck();
    if (lines.text.size() >= kPartBytes) write(std::exchange(lines.text, {}));
  }
  if (!checked) lines.addCheck();
  lines.addEnd();
  write(lines.text);
  return simulation.won();
}

}  // namespace lemmus

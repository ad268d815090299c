#include "video/particles.hpp"

#include <array>
#include <cstdlib>

#include "video/noise.hpp"

namespace lemmus {
namespace {

/// Speeds are in 64ths of a pixel an update.
struct Grain {
  Point start;
  int sideways = 0;
  int upward = 0;

  constexpr Point after(Tick ticks, int gravity) const {
    return start + Point{floorDiv(sideways * ticks, 64),
                         floorDiv(gravity * ticks * (ticks + 1) / 2 - upward * ticks, 64)};
  }
};

constexpr auto kDosGrains = [] {
  std::array<Grain, 80> grains;
  for (int i = 0; Grain& grain : grains) {
    const int lift = noise(i, 4, 64);
    // The cube makes most rise gently and a few shoot up.
    grain = {{noise(i, 0, 15) - 7, noise(i, 1, 15) - 12},
             noise(i, 2, 220) + noise(i, 3, 220) - 220,
             60 + lift * lift * lift / 480};
    ++i;
  }
  return grains;
}();

constexpr auto kDsGrains = [] {
  std::array<Grain, 72> grains;
  for (int i = 0; Grain& grain : grains) {
    grain = {{}, noise(i, 5, 540) - 270, noise(i, 6, 660)};
    ++i;
  }
  return grains;
}();

}  // namespace

void Debris::hear(const Events& events) {
  for (const Event& event : events) {
    if (event.kind != EventKind::Crater) continue;
    std::erase_if(craters_, [&](const Event& crater) { return event.tick - crater.tick >= kLifetime; });
    craters_.push_back(event);
  }
}

void Debris::draw(Surface target, Point origin, Tick now, const Palette& palette, int thinning) const {
  constexpr std::array kColours{4, 15, 14, 13, 12, 11, 10, 9, 8, 11, 10, 9, 8, 7, 6, 2};
  constexpr int kGravity = 12;
  constexpr int kReach = 127;
  for (const Event& crater : craters_) {
    const Tick age = now - crater.tick;
    const Point centre = crater.at - origin;
    if (age < 0 || age >= kLifetime || !target.bounds().grown(kReach).contains(centre)) continue;
    for (std::size_t i = 0; i < kDosGrains.size(); i += thinning) {
      const Point offset = kDosGrains[i].after(age, kGravity);
      if (std::abs(offset.x) > kReach || std::abs(offset.y) > kReach) continue;
      target.plot(centre + offset, palette[kColours[i % kColours.size()]].opaque());
    }
  }
}

void drawDust(Surface target, Point origin, const Lemming& lemming, const Palette& terrainColours,
              const Palette16& lemmingColours, int thinning) {
  constexpr int kGravity = 37;
  constexpr std::size_t kLemmingColours = 2;
  for (std::size_t i = 0; i < kDsGrains.size(); i += thinning) {
    const std::size_t which = i % (kLemmingColours + 16);
    const Colour colour =
        which < kLemmingColours ? lemmingColours[1 + which] : terrainColours[1 + which - kLemmingColours];
    target.plot(lemming.position() - origin + kDsGrains[i].after(lemming.n + 1, kGravity), colour.opaque());
  }
}

}  // namespace lemmus

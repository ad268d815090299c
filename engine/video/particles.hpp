#pragma once

#include <vector>

#include "sim/event.hpp"
#include "sim/lemming.hpp"
#include "video/surface.hpp"

namespace lemmus {

/// The debris of DOS explosions. Its paths are fixed, so the same craters always give the same picture.
class Debris {
 public:
  /// For how many updates the debris of a crater flies.
  static constexpr Tick kLifetime = 52;

  /// Notes the craters among the events, which are in order of time.
  void hear(const Events& events);
  void clear() { craters_.clear(); }
  bool flying(Tick now) const { return !craters_.empty() && now - craters_.back().tick < kLifetime; }

  /// `origin` is the level pixel at the surface's corner. Only every `thinning`th particle is drawn.
  void draw(Surface target, Point origin, Tick now, const Palette& palette, int thinning) const;

 private:
  std::vector<Event> craters_;
};

/// The dust of a lemming that explodes under the `ds` rules, which stays on the field while that flies.
void drawDust(Surface target, Point origin, const Lemming& lemming, const Palette& terrainColours,
              const Palette16& lemmingColours, int thinning);

}  // namespace lemmus

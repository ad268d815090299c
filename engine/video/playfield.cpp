#include "video/playfield.hpp"

#include <algorithm>

#include "sim/simulation.hpp"

namespace lemmus {

Playfield::Playfield(const Level& level, Bitmap terrain, const Simulation& start)
    : beforePlay_(std::move(terrain)),
      pixels_(beforePlay_),
      brickColour_(level.isDos() ? kDosBrickColour : kDsBrickColour),
      solid_(start.solid()),
      bricks_(start.bricks()) {}

bool Playfield::follow(const Simulation& simulation) {
  bool changed = false;
  const auto repaint = [&](BitPlane& shown, const BitPlane& wanted) {
    int x = shown.nextDifference(wanted, 0);
    if (x >= pixels_.width) return;
    for (; x < pixels_.width; x = shown.nextDifference(wanted, x + 1)) paintColumn(x, simulation);
    shown = wanted;
    changed = true;
  };
  repaint(solid_, simulation.solid());
  repaint(bricks_, simulation.bricks());
  return changed;
}

void Playfield::paintColumn(int x, const Simulation& simulation) {
  constexpr int kRowsAtOnce = 32;
  for (int top = 0; top < pixels_.height; top += kRowsAtOnce) {
    std::uint32_t solid = simulation.solid().downFrom(x, top);
    std::uint32_t bricks = simulation.bricks().downFrom(x, top);
    for (int y = top; y < std::min(top + kRowsAtOnce, pixels_.height); ++y, solid >>= 1, bricks >>= 1) {
      const std::uint8_t colour = (bricks & 1) != 0 ? brickColour_ : beforePlay_.at(x, y);
      pixels_.at(x, y) = (solid & 1) != 0 ? colour : 0;
    }
  }
}

}  // namespace lemmus

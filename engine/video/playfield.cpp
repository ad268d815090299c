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
  const BitPlane& solid = simulation.solid();
  int x = solid_.nextDifference(solid, 0);
  if (x >= pixels_.width && bricks_ == simulation.bricks()) return false;

  for (; x < pixels_.width; x = solid_.nextDifference(solid, x + 1)) paintColumn(x, simulation);
  // A brick can also be laid on ground that was solid already.
  for (const int first : bricks_.differences(simulation.bricks())) {
    for (x = first; x < std::min(first + Bricks::kTile, pixels_.width); ++x) paintColumn(x, simulation);
  }
  solid_ = solid;
  bricks_ = simulation.bricks();
  return true;
}

void Playfield::paintColumn(int x, const Simulation& simulation) {
  constexpr int kRowsAtOnce = Bricks::kTile;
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

#include "video/physics_view.hpp"

#include <utility>

#include "sim/simulation.hpp"

namespace lemmus {
namespace {

enum class Shown : std::uint8_t { Solid, Steel, OneWay, Exit, Trap, Water, Fire, Blocker };

constexpr Colour keyColour(Shown what) { return kPhysicsKeys[std::to_underlying(what)].colour; }

bool onChevron(Point p, bool pointsLeft) {
  const int column = pointsLeft ? floorMod(p.x, 8) : 7 - floorMod(p.x, 8);
  const int fromTip = column - std::abs(floorMod(p.y, 8) - 4);
  return floorMod(p.y, 8) != 0 && (fromTip == 1 || fromTip == 2);
}

Colour groundColour(const Physics& physics, Point p) {
  Colour colour = keyColour(Shown::Solid);
  if (physics.steel) {
    colour = keyColour(Shown::Steel);
  } else if (physics.oneWayLeft || physics.oneWayRight) {
    const bool arrow =
        (physics.oneWayLeft && onChevron(p, true)) || (physics.oneWayRight && onChevron(p, false));
    colour = mixed(keyColour(Shown::OneWay), kBlack, arrow ? 0 : 8);
  } else if (!physics.solid) {
    return kBlack;
  }
  // In DOS, steel and one-way cells also cover empty pixels.
  return physics.solid ? colour : mixed(colour, kBlack, 12);
}

std::optional<Colour> triggerColour(const Physics& physics) {
  if (physics.exit) return keyColour(Shown::Exit);
  if (physics.trap) return keyColour(Shown::Trap);
  if (physics.water) return keyColour(Shown::Water);
  if (physics.fire) return keyColour(Shown::Fire);
  if (physics.pushLeft || physics.pushRight) return keyColour(Shown::Blocker);
  if (physics.blockerBody) return mixed(keyColour(Shown::Blocker), kBlack, 8);
  return std::nullopt;
}

}  // namespace

void drawPhysics(Surface target, Point origin, const Simulation& simulation) {
  std::vector<Physics> row(target.width());
  for (int y = 0; y < target.height(); ++y) {
    simulation.physicsAlong(origin + Point{0, y}, row);
    Colour colour;
    for (int x = 0; x < target.width(); ++x) {
      const Physics& physics = row[x];
      if (x == 0 || physics.oneWayLeft || physics.oneWayRight || physics != row[x - 1]) {
        const Colour ground = groundColour(physics, origin + Point{x, y});
        const std::optional<Colour> trigger = triggerColour(physics);
        colour = trigger ? mixed(ground, *trigger, 12) : ground;
      }
      target.at(x, y) = colour;
    }
  }
}

}  // namespace lemmus

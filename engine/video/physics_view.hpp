#pragma once

#include <array>
#include <string_view>

#include "video/surface.hpp"

namespace lemmus {

class Simulation;

struct PhysicsKey {
  std::string_view name;
  Colour colour;
};

/// What the colours of the physics view mean.
inline constexpr std::array kPhysicsKeys{
    PhysicsKey{"solid", Colour::rgb(14, 11, 8)},   PhysicsKey{"steel", Colour::rgb(21, 23, 26)},
    PhysicsKey{"one-way", Colour::rgb(27, 22, 4)}, PhysicsKey{"exit", Colour::rgb(4, 30, 8)},
    PhysicsKey{"trap", Colour::rgb(31, 5, 24)},    PhysicsKey{"water", Colour::rgb(5, 13, 31)},
    PhysicsKey{"fire", Colour::rgb(31, 7, 2)},     PhysicsKey{"blocker", Colour::rgb(4, 25, 25)},
};

/// Covers the surface with what the rules see, from the level pixel `origin` on.
void drawPhysics(Surface target, Point origin, const Simulation& simulation);

}  // namespace lemmus

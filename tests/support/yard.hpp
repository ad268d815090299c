#pragma once

#include <random>

#include "sim/simulation.hpp"

namespace lemmus::test {

/// Two walled floors, one above the other, with the entrance over the upper and the exit on the lower, so a
/// digger wins it. It has 20 of each skill. Terrain is colour 9, the entrance 5 and the exit 6.
Level yard(Rules rules, int lemmings = 10);

/// Any order that a player might give now, accepted or not.
Order randomOrder(std::mt19937& random, const Simulation& now);

}  // namespace lemmus::test

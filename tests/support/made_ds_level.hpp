#pragma once

#include <cstdint>

#include "level/level.hpp"

namespace lemmus::test {

/// A `ds` level of 1600 x 168 with made-up graphics, and with pieces and objects of every kind and flag.
Level randomDsLevel(std::uint32_t seed, int pieces = 40);

/// A DOS level with made-up graphics: objects 0 to 7 are an exit, the entrance, a picture, the two one-way
/// walls, water, a trap and fire.
Level randomDosLevel(std::uint32_t seed, int pieces = 40);

}  // namespace lemmus::test

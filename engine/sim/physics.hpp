#pragma once

namespace lemmus {

/// What the rules see at a pixel, whatever it looks like.
struct Physics {
  bool solid = false;
  bool steel = false;
  bool oneWayLeft = false;
  bool oneWayRight = false;
  bool exit = false;
  bool trap = false;
  bool water = false;
  bool fire = false;
  bool pushLeft = false;
  bool pushRight = false;
  bool blockerBody = false;

  bool operator==(const Physics&) const = default;
};

}  // namespace lemmus

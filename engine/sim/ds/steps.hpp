#pragma once

#include "sim/ds/walking.hpp"

namespace lemmus::ds {

inline constexpr int kFatalDrop = 62;

/// Whether a turn can meet an exit, a trap, water or a hazard.
enum class Zones : bool { Far, Near };

/// Whether the tests for water and hazards follow a step.
enum class Turn : bool { GoesOn, IsOver };

// One step of each of the other actions.

/// Also a floater's step.
template <Zones kZones>
Turn fall(World& world, Lemming& l);

Turn climb(World& world, Lemming& l);
void hoist(Lemming& l);

void build(World& world, Lemming& l);
void shrug(Lemming& l);

void bash(World& world, Lemming& l);
void mine(World& world, Lemming& l);
Turn dig(World& world, Lemming& l);

/// The step of any final action.
void leave(World& world, Lemming& l);

}  // namespace lemmus::ds

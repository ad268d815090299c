#pragma once

#include "sim/ds/fixtures.hpp"
#include "sim/state.hpp"

namespace lemmus::ds {

Verdict judge(const Fixtures& fixtures, const State& state, const Lemming& l, Skill skill);
void assign(State& state, Lemming& l, Skill skill);

}  // namespace lemmus::ds

#pragma once

#include "sim/state.hpp"

namespace lemmus::dos {

Verdict judge(const State& state, const Lemming& l, Skill skill);
void assign(State& state, Lemming& l, Skill skill, Rules rules);

}  // namespace lemmus::dos

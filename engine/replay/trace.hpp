#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "replay/playback.hpp"

namespace lemmus {

/// Plays the commands to the end and hands the trace to `write`, a part at a time. Returns whether it won.
bool writeTrace(Simulation simulation, std::span<const Command> commands,
                const std::function<void(std::string_view)>& write);

}  // namespace lemmus

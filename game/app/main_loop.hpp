#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "game/app/context.hpp"

namespace lemmus {

/// Runs the game in a window until it ends. `begin` pushes the first screens; it is called before the window
/// opens, so an Error from it reaches the terminal. `data` is searched besides what the player has added.
void runInWindow(const std::vector<std::filesystem::path>& data, const std::function<void(Context&)>& begin);

}  // namespace lemmus

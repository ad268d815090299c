#pragma once

#include <cstddef>

namespace lemmus {

// Input beyond these limits is refused at once.
inline constexpr std::size_t kMaxFileBytes = std::size_t{32} << 20;
inline constexpr int kMaxLemmings = 999;
inline constexpr int kMaxLevelWidth = 4096;
inline constexpr int kMaxLevelHeight = 1024;
inline constexpr int kMaxCommands = 1'000'000;
inline constexpr int kMaxTicks = 10'000'000;
/// Readers refuse positions and sizes beyond this, either way, so that sums of them never overflow.
inline constexpr int kMaxCoordinate = 1'000'000;

}  // namespace lemmus

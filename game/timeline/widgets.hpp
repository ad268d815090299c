#pragma once

#include <cstdint>
#include <string>

#include "replay/playback.hpp"

namespace lemmus::play {

// The timeline's widgets flow: each goes on the line of the one before if it fits there.

/// As IM_COL32 makes it.
inline constexpr std::uint32_t kBadText = 0xFF6070FF;

/// Makes the next widget flow, given a text that is as wide.
void flowFor(const std::string& text);
bool flowButton(const std::string& label, const std::string& help, bool enabled = true);
/// True when the number has been changed: on Enter, or else as it is typed.
bool flowNumber(const char* id, int& number, const std::string& help, bool waitForEnter = true);
void colouredText(const std::string& text, bool good);

/// Such as "705 ticks, 0:41".
std::string durationText(const Outcome& outcome);

}  // namespace lemmus::play

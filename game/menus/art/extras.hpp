#pragma once

#include "game/app/frame_input.hpp"
#include "level/vocabulary.hpp"
#include "video/surface.hpp"

namespace lemmus {

// The lemmings and fireworks that liven up the menus. They are functions of time, and obey no rules.

/// They move once in this time, so a menu at rest need draw no more often.
inline constexpr Seconds kExtrasPeriod{1.0 / 15};
int extrasTick(Seconds now);

/// One of our lemmings, whose feet are in the given pixel. `frame` counts round.
void drawExtra(Surface target, Action action, int frame, Point feet, Direction facing = Direction::Right);

/// Lemmings that stroll both ways along the landscape's ground.
void drawStrollers(Surface target, Seconds now);

void drawFireworks(Surface target, Seconds now);

/// The job that shows a skill.
Action actionShowing(Skill skill);

}  // namespace lemmus

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/controls/bindings.hpp"

namespace lemmus {

/// Two screens of 256 x 192, or one that fills the window.
enum class ScreenLayout : std::uint8_t { Ds, Wide };
enum class Scaling : std::uint8_t { Whole, Fitted };
/// Lemmings DS's ways of giving a skill: skill then lemming, hold and press a shoulder, lemming then skill.
enum class ControlStyle : std::uint8_t { Tapper, Holder, Tactics };
/// `Standard` is 17 ticks a second under DOS rules and 19.94 under `ds`. The others hold for every level.
enum class TickRate : std::uint8_t { Standard, MeasuredDos, Seventeen, LemmingsDs, Relaxed };

/// Change them through `Context::settings`; the App saves and applies them at the end of the frame.
struct Settings {
  ScreenLayout layout = ScreenLayout::Ds;
  Scaling scaling = Scaling::Whole;
  bool fullScreen = false;
  bool reducedFlashing = false;

  int musicVolume = 70;  ///< Percent.
  int effectsVolume = 80;

  ControlStyle style = ControlStyle::Tapper;
  bool holdToPause = true;  ///< The shoulders pause while held; otherwise they switch the pause.
  int tapMargin = 1;        ///< Screen pixels around a lemming that still hit it, 0 to 9.
  bool edgeScrolling = true;
  bool capturePointer = false;
  bool unpauseOnAssign = false;
  TickRate tickRate = TickRate::Standard;
  bool rewindUndoes = true;  ///< Otherwise it only browses.
  bool skillShadows = false;
  bool allLevelsOpen = false;

  /// The folders and files that the player has added, as absolute paths.
  std::vector<std::string> data;
  Bindings bindings;

  bool operator==(const Settings&) const = default;
};

/// Before fast forward and the superlemming's speed.
double ticksPerSecond(TickRate rate, Rules rules);

}  // namespace lemmus

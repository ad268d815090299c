#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "level/vocabulary.hpp"

namespace lemmus {

/// Something that the player can ask for, whichever key or button is bound to it.
enum class Control : std::uint8_t {
  // In menus, also those inside a level.
  Up,
  Down,
  Left,
  Right,
  Accept,
  Back,
  PreviousTab,
  NextTab,
  PageUp,
  PageDown,

  // In a level.
  Climber,
  Floater,
  Bomber,
  Blocker,
  Builder,
  Basher,
  Miner,
  Digger,
  PreviousSkill,
  NextSkill,
  RateDown,
  RateUp,
  Pause,
  FastForward,
  Nuke,
  Restart,
  LevelMenu,  ///< Offers leaving, and every aid, so that a device with few buttons reaches them all.
  ScrollLeft,
  ScrollRight,
  ScrollUp,
  ScrollDown,
  ZoomIn,
  ZoomOut,
  PointerLeft,
  PointerRight,
  PointerUp,
  PointerDown,
  Assign,  ///< A click, at the pointer.
  PreviousLemming,
  NextLemming,
  PickLeft,  ///< While one of these three is held, only such lemmings are picked.
  PickRight,
  PickWalker,
  LeftShoulder,  ///< The DS's L and R, whose use depends on the `ControlStyle`.
  RightShoulder,

  // The aids.
  StepBack,
  StepForward,
  SecondBack,
  SecondForward,
  TenSecondsBack,
  TenSecondsForward,
  LastAssignment,
  Rewind,
  RewindMode,
  SlowMotion,
  Turbo,
  SaveState,
  LoadState,
  NextSlot,
  SaveReplay,
  TakeOver,
  Shadows,
  PhysicsView,
  Ruler,
  Inspect,
  Timeline,
  Hint,

  // Everywhere; the App itself acts on these.
  Help,
  FullScreen,
  SwitchLayout,
};
inline constexpr std::size_t kControlCount = static_cast<std::size_t>(Control::SwitchLayout) + 1;

/// A key can serve one control in menus and another in a level. Screens hear both, and ignore one.
enum class ControlScope : std::uint8_t { Menu, Level, Everywhere };

struct ControlFacts {
  Control control;
  std::string_view name;   ///< In the settings file.
  std::string_view label;  ///< For the player.
  std::string_view defaults;
};

/// All of them, in the order of `Control`.
std::span<const ControlFacts> allControls();
const ControlFacts& factsOf(Control control);
ControlScope scopeOf(Control control);

constexpr Control controlOf(Skill skill) {
  return static_cast<Control>(static_cast<int>(Control::Climber) + static_cast<int>(skill));
}

}  // namespace lemmus

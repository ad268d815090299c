#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/app/frame_input.hpp"

namespace lemmus::play {

/// The panel's cells, from the left.
inline constexpr std::array kPanelCells{
    Control::LevelMenu, Control::Rewind,  Control::ZoomIn,  Control::FastForward,
    Control::RateDown,  Control::RateUp,  Control::Climber, Control::Floater,
    Control::Bomber,    Control::Blocker, Control::Builder, Control::Basher,
    Control::Miner,     Control::Digger,  Control::Pause,   Control::Nuke};

struct AidButton {
  Control control;
  std::string_view label;
  int width;
};

/// A row of small buttons, away from the level.
inline constexpr std::array kAidButtons{AidButton{Control::TenSecondsBack, "-10s", 25},
                                        AidButton{Control::SecondBack, "-1s", 21},
                                        AidButton{Control::StepBack, "-1", 18},
                                        AidButton{Control::StepForward, "+1", 18},
                                        AidButton{Control::SecondForward, "+1s", 22},
                                        AidButton{Control::TenSecondsForward, "+10s", 27},
                                        AidButton{Control::LastAssignment, "◀ Skill", 34},
                                        AidButton{Control::RewindMode, "", 50},
                                        AidButton{Control::Hint, "Hint", 25}};

/// The skill that a control chooses, if it is one of those eight.
std::optional<Skill> skillOf(Control control);

/// Where everything is on the play screen. With a top screen, the map and the aids are on that.
struct Layout {
  Layout(Size page, bool withTop);

  bool operator==(const Layout&) const = default;
  Rect cell(std::size_t index) const;
  Rect cell(Control control) const;
  Rect aid(std::size_t index) const;
  /// The panel's cell or the aid's button at this point.
  std::optional<Control> buttonAt(ScreenPoint point) const;
  bool inView(ScreenPoint point) const { return !point.onTop && view.contains(point.at); }
  bool onMap(ScreenPoint point) const { return point.onTop == hasTop && map.contains(point.at); }

  bool hasTop;
  Rect view;
  Rect cells;
  Rect map;
  Rect aids;
  /// The counts and the clock.
  Rect status;
};

}  // namespace lemmus::play

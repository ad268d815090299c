#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "game/controls/bindings.hpp"

namespace lemmus {

using Seconds = std::chrono::duration<double>;

/// A pixel of the game's picture.
struct ScreenPoint {
  Point at;            ///< A point in the bars around the picture gives the nearest pixel.
  bool onTop = false;  ///< On the DS layout's upper screen.
  bool inside = true;  ///< False in the bars.

  bool operator==(const ScreenPoint&) const = default;
};

struct ControlEvent {
  Control control = Control::Accept;
  bool down = true;
  bool repeat = false;  ///< Made up by the App, some ten times a second, for a control that stays held.
};

/// The mouse, or a finger. The first finger down is `Left`, and a second beside it is `Right`.
struct PointerEvent {
  Phase phase = Phase::Move;
  ScreenPoint where;
  MouseButton button = MouseButton::Left;
  bool touch = false;
};

/// A key or button also comes as itself, just before the controls that it is bound to.
using Gesture = std::variant<ControlEvent, PointerEvent, WheelTurned, KeyEvent, PadEvent, TextTyped>;

/// What the player did since the last frame, less what went to the panels.
struct FrameInput {
  Seconds now{};
  Seconds elapsed{};              ///< Since the last frame, but at most a quarter of a second.
  std::vector<Gesture> gestures;  ///< In order.

  /// Absent if the mouse is outside the window or on a panel, and between touches.
  std::optional<ScreenPoint> pointer;
  Modifiers modifiers;
  bool focused = true;
  Device device = Device::Mouse;  ///< The one last used.
  std::array<float, kControlCount> strengths{};

  /// From 0 to 1; only a stick or a trigger gives values between.
  float strength(Control control) const { return strengths[std::to_underlying(control)]; }
  bool held(Control control) const { return strength(control) >= 0.5F; }
  /// It went down in this frame. Repeats do not count.
  bool pressed(Control control) const;
};

}  // namespace lemmus

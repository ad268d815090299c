#pragma once

#include <set>

#include "game/app/viewport.hpp"

namespace lemmus {

/// What the panels keep for themselves in a frame.
struct Claims {
  bool pointer = false;
  bool keys = false;
};

/// Turns the window's events into what screens hear, and keeps track of what is held.
class InputMapper {
 public:
  const FrameInput& map(std::span<const InputEvent> events, Seconds now, const Bindings& bindings,
                        const Viewport& viewport, Claims claims);
  const FrameInput& last() const { return input_; }
  /// A control is held, and so will repeat.
  bool holding() const { return repeating_.has_value(); }
  /// So that a new screen hears nothing more of the press that opened it.
  void forgetHeld();

 private:
  struct Held {
    Button button;
    std::vector<Control> controls;
    float strength = 0;
    bool down = false;
  };
  struct Finger {
    std::int64_t id = 0;
    MouseButton button = MouseButton::Left;
  };

  void take(const KeyEvent& key);
  void take(const TextTyped& text);
  void take(const MouseEvent& mouse);
  void take(const MouseLeft& left);
  void take(const WheelTurned& wheel);
  void take(const TouchEvent& touch);
  void take(const PadEvent& pad);
  void take(const FocusChanged& focus);
  /// The App deals with these.
  void take(const FileDropped& /*drop*/) {}
  void take(const WindowResized& /*resize*/) {}
  void take(const CloseRequested& /*close*/) {}

  void point(Phase phase, Point at, MouseButton button, bool touch);
  void setStrength(const Button& button, float strength);
  void repeatHeld();

  // Of the frame being mapped.
  const Bindings* bindings_ = nullptr;
  Viewport viewport_;
  Claims claims_;

  FrameInput input_;
  std::vector<Held> held_;
  std::optional<Button> repeating_;
  Seconds nextRepeat_{};
  std::optional<Point> pointerInWindow_;
  std::set<MouseButton> pointerButtons_;
  std::vector<Finger> fingers_;
};

}  // namespace lemmus

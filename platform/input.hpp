#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "base/geometry.hpp"

namespace lemmus {

/// A key. One that types a character is that character's lower-case code point on the user's layout (see
/// `keyOf`), but the row of digits is always digits. The others are named here, with SDL's numbers.
enum class Key : std::uint32_t {
  None = 0,
  Backspace = 8,
  Tab = 9,
  Enter = 13,
  Escape = 27,
  Space = 32,
  Delete = 127,
  /// Plus a USB usage number: any key that types nothing.
  Silent = 1U << 30,
  CapsLock = Silent + 57,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  F9,
  F10,
  F11,
  F12,
  PrintScreen,
  ScrollLock,
  Pause,
  Insert,
  Home,
  PageUp,
  End = Silent + 77,
  PageDown,
  Right,
  Left,
  Down,
  Up,
  NumLock,
  KeypadDivide,
  KeypadMultiply,
  KeypadMinus,
  KeypadPlus,
  KeypadEnter,
  Keypad1,
  Keypad9 = Keypad1 + 8,
  Keypad0,
  KeypadPeriod,
  LeftCtrl = Silent + 224,
  LeftShift,
  LeftAlt,
  LeftSuper,
  RightCtrl,
  RightShift,
  RightAlt,
  RightSuper,
};

/// The key that types this lower-case letter, digit or sign.
constexpr Key keyOf(char32_t character) { return static_cast<Key>(character); }

struct Modifiers {
  bool ctrl = false;
  bool shift = false;
  bool alt = false;

  bool operator==(const Modifiers&) const = default;
};

enum class MouseButton : std::uint8_t { Left, Right, Middle, Back, Forward };

/// The triggers, and each direction of each stick, count as buttons that can be pressed part of the way.
enum class PadButton : std::uint8_t {
  A,
  B,
  X,
  Y,
  Select,
  Guide,
  Start,
  LeftStick,
  RightStick,
  LeftShoulder,
  RightShoulder,
  Up,
  Down,
  Left,
  Right,
  LeftStickLeft,
  LeftStickRight,
  LeftStickUp,
  LeftStickDown,
  RightStickLeft,
  RightStickRight,
  RightStickUp,
  RightStickDown,
  LeftTrigger,
  RightTrigger,
};

enum class Phase : std::uint8_t { Down, Move, Up };

// Positions and sizes are in the window's real pixels.

struct KeyEvent {
  Key key = Key::None;
  bool down = true;
  Modifiers modifiers;
  bool repeat = false;
};

struct TextTyped {
  std::string text;  ///< UTF-8.
};

struct MouseEvent {
  Phase phase = Phase::Move;
  Point at;
  MouseButton button = MouseButton::Left;
};

struct MouseLeft {};

struct WheelTurned {
  Point by;  ///< In notches; y is positive away from the user.
};

struct TouchEvent {
  Phase phase = Phase::Down;
  Point at;
  std::int64_t finger = 0;
};

struct PadEvent {
  PadButton button = PadButton::A;
  float strength = 1;  ///< From 0, which is released, to 1. A stick's dead zone is already taken off.
};

struct FileDropped {
  std::string path;
};

struct FocusChanged {
  bool focused = true;
};

struct WindowResized {
  Size size;
};

struct CloseRequested {};

using InputEvent = std::variant<KeyEvent, TextTyped, MouseEvent, MouseLeft, WheelTurned, TouchEvent, PadEvent,
                                FileDropped, FocusChanged, WindowResized, CloseRequested>;

}  // namespace lemmus

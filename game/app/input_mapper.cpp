#include "game/app/input_mapper.hpp"

#include <algorithm>
#include <utility>

namespace lemmus {
namespace {

constexpr Seconds kLongestFrame{0.25};
constexpr Seconds kFirstRepeat{0.36};
constexpr Seconds kRepeatPeriod{0.08};
// A stick that trembles at the threshold must not press again and again.
constexpr float kPressStrength = 0.5F;
constexpr float kReleaseStrength = 0.3F;

}  // namespace

bool FrameInput::pressed(Control control) const {
  return std::ranges::any_of(gestures, [&](const Gesture& gesture) {
    const auto* event = std::get_if<ControlEvent>(&gesture);
    return event && event->control == control && event->down && !event->repeat;
  });
}

const FrameInput& InputMapper::map(std::span<const InputEvent> events, Seconds now, const Bindings& bindings,
                                   const Viewport& viewport, Claims claims) {
  input_.elapsed = bindings_ ? std::clamp(now - input_.now, Seconds{}, kLongestFrame) : Seconds{};
  input_.now = now;
  input_.gestures.clear();
  bindings_ = &bindings;
  viewport_ = viewport;
  claims_ = claims;

  for (const InputEvent& event : events) std::visit([&](const auto& each) { take(each); }, event);
  repeatHeld();

  input_.pointer.reset();
  if (pointerInWindow_ && (!claims.pointer || !pointerButtons_.empty())) {
    input_.pointer = viewport.toScreen(*pointerInWindow_);
  }
  input_.strengths.fill(0);
  for (const Held& held : held_) {
    for (const Control control : held.controls) {
      float& strength = input_.strengths[std::to_underlying(control)];
      strength = std::max(strength, held.strength);
    }
  }
  return input_;
}

void InputMapper::forgetHeld() {
  for (Held& held : held_) held.controls.clear();
  repeating_.reset();
  pointerButtons_.clear();
}

void InputMapper::take(const KeyEvent& key) {
  input_.modifiers = key.modifiers;
  if (key.down && claims_.keys) {
    // A text field has no use for these, so saving and testing work while the cursor is in one.
    const bool command = (key.key >= Key::F1 && key.key <= Key::F12) ||
                         (key.modifiers.ctrl && !key.modifiers.alt && key.key == keyOf('s'));
    if (command) input_.gestures.emplace_back(key);
    return;
  }
  if (key.down) input_.device = Device::Keyboard;
  input_.gestures.emplace_back(key);
  if (!key.repeat) setStrength(key.key, key.down ? 1 : 0);
}

void InputMapper::take(const TextTyped& text) {
  if (!claims_.keys) input_.gestures.emplace_back(text);
}

void InputMapper::take(const MouseEvent& mouse) {
  if (mouse.phase == Phase::Down || pointerInWindow_ != mouse.at) input_.device = Device::Mouse;
  pointerInWindow_ = mouse.at;
  point(mouse.phase, mouse.at, mouse.button, false);
  if (mouse.phase == Phase::Up) setStrength(mouse.button, 0);
  if (mouse.phase == Phase::Down && !claims_.pointer) setStrength(mouse.button, 1);
}

void InputMapper::take(const MouseLeft& /*left*/) { pointerInWindow_.reset(); }

void InputMapper::take(const WheelTurned& wheel) {
  if (!claims_.pointer) input_.gestures.emplace_back(wheel);
}

void InputMapper::take(const TouchEvent& touch) {
  input_.device = Device::Touch;
  auto finger = std::ranges::find(fingers_, touch.finger, &Finger::id);
  if (finger == fingers_.end()) {
    if (touch.phase != Phase::Down || fingers_.size() == 2) return;
    const bool second = !fingers_.empty() && fingers_[0].button == MouseButton::Left;
    finger = fingers_.insert(finger, {touch.finger, second ? MouseButton::Right : MouseButton::Left});
  }
  const MouseButton button = finger->button;
  if (button == MouseButton::Left || touch.phase != Phase::Move) point(touch.phase, touch.at, button, true);
  if (button == MouseButton::Left) pointerInWindow_ = touch.at;
  if (touch.phase == Phase::Up) fingers_.erase(finger);
  if (touch.phase == Phase::Up && button == MouseButton::Left) pointerInWindow_.reset();
}

void InputMapper::take(const PadEvent& pad) {
  if (pad.strength >= kPressStrength) input_.device = Device::Gamepad;
  input_.gestures.emplace_back(pad);
  setStrength(pad.button, pad.strength);
}

void InputMapper::take(const FocusChanged& focus) {
  input_.focused = focus.focused;
  if (focus.focused) return;
  // The releases will go to another window.
  while (!held_.empty()) setStrength(Button(held_.back().button), 0);
  while (!pointerButtons_.empty()) {
    point(Phase::Up, pointerInWindow_.value_or(Point{}), *pointerButtons_.begin(), !fingers_.empty());
  }
  fingers_.clear();
  input_.modifiers = {};
}

void InputMapper::point(Phase phase, Point at, MouseButton button, bool touch) {
  // A drag belongs to whoever had its press.
  bool heard = !claims_.pointer || !pointerButtons_.empty();
  if (phase == Phase::Down) heard = heard && pointerButtons_.insert(button).second;
  if (phase == Phase::Up) heard = pointerButtons_.erase(button) > 0;
  if (heard) input_.gestures.emplace_back(PointerEvent{phase, viewport_.toScreen(at), button, touch});
}

void InputMapper::setStrength(const Button& button, float strength) {
  auto held = std::ranges::find(held_, button, &Held::button);
  if (held == held_.end()) {
    held = held_.insert(held, {button, bindings_->controlsOf(button, input_.modifiers)});
  }
  held->strength = strength;
  const bool down = strength >= (held->down ? kReleaseStrength : kPressStrength);
  if (std::exchange(held->down, down) != down) {
    for (const Control control : held->controls) input_.gestures.emplace_back(ControlEvent{control, down});
    if (down && !held->controls.empty()) {
      repeating_ = button;
      nextRepeat_ = input_.now + kFirstRepeat;
    } else if (repeating_ == button) {
      repeating_.reset();
    }
  }
  if (strength <= 0) held_.erase(held);
}

void InputMapper::repeatHeld() {
  if (!repeating_ || input_.now < nextRepeat_) return;
  nextRepeat_ = input_.now + kRepeatPeriod;
  for (const Control control : std::ranges::find(held_, *repeating_, &Held::button)->controls) {
    input_.gestures.emplace_back(ControlEvent{control, true, true});
  }
}

}  // namespace lemmus

#include "game/play/play_input.hpp"

#include <utility>

namespace lemmus::play {
namespace {

/// A press that lasts longer than this is a hold.
constexpr Seconds kHoldTime{0.3};

/// A frame's part of a hold. One that stalls must not turn a tap into a hold.
Seconds heldIn(const FrameInput& input) { return std::min(input.elapsed, kHoldTime / 5); }

/// How often in a second a held control acts; 0 for once.
int repeatsOf(Control control) {
  switch (control) {
    case Control::RateDown:
    case Control::RateUp: return 30;
    case Control::StepBack:
    case Control::StepForward: return 12;
    case Control::SecondBack:
    case Control::SecondForward:
    case Control::TenSecondsBack:
    case Control::TenSecondsForward:
    case Control::PreviousLemming:
    case Control::NextLemming: return 6;
    default: return 0;
  }
}

PickFilter filterAfter(PickFilter filter) {
  if (filter.facing == Direction::Left) return {Direction::Right};
  if (filter.facing) return {.walkers = true};
  return filter.walkers ? PickFilter{} : PickFilter{Direction::Left};
}

}  // namespace

PlayInput::PlayInput(Session& session, const Layout& layout, std::function<void(MenuChoice)> passOn)
    : session_(session),
      layout_(layout),
      passOn_(std::move(passOn)),
      hand_(session, layout),
      menu_(session, layout) {}

Holds PlayInput::take(const FrameInput& input) {
  hand_.readFilter(input);
  keySpent_ = false;
  for (const Gesture& gesture : input.gestures) {
    if (!std::holds_alternative<ControlEvent>(gesture)) keySpent_ = false;
    if (keySpent_) continue;
    const bool wasOpen = menu_.isOpen();
    wasOpen ? takeInMenu(gesture) : takeInLevel(gesture, input);
    keySpent_ = wasOpen != menu_.isOpen();
  }
  if (menu_.isOpen()) return {.pause = true};

  repeatHeld(input);
  session_.scroller.glide(input.strength(Control::ScrollRight) - input.strength(Control::ScrollLeft),
                          input.strength(Control::ScrollDown) - input.strength(Control::ScrollUp),
                          input.elapsed);
  hand_.move(input);
  const Settings& settings = session_.context.settings;
  const bool shoulder = input.held(Control::LeftShoulder) || input.held(Control::RightShoulder);
  return {holdsFast(input), holds(input, Control::Rewind),
          settings.style == ControlStyle::Holder ? hand_.restsOnLevel() : shoulder && settings.holdToPause};
}

void PlayInput::letGo() {
  hand_.letGo();
  repeating_.reset();
}

void PlayInput::takeInMenu(const Gesture& gesture) {
  const std::optional<MenuChoice> choice = menu_.take(gesture);
  if (!choice) return;
  if (choice == MenuChoice(MenuAction::NextFilter)) {
    session_.lastingFilter = filterAfter(session_.lastingFilter);
  } else if (const Control* control = std::get_if<Control>(&*choice); control && *control != Control::Help) {
    press(*control);
  } else {
    passOn_(*choice);
  }
}

void PlayInput::takeInLevel(const Gesture& gesture, const FrameInput& input) {
  if (const auto* control = std::get_if<ControlEvent>(&gesture)) takeControl(*control, input);
  if (const auto* pointer = std::get_if<PointerEvent>(&gesture)) pressButton(hand_.take(*pointer));
  if (const auto* wheel = std::get_if<WheelTurned>(&gesture)) {
    constexpr int kPixelsPerNotch = 24;
    if (wheel->by.y != 0) zoom(wheel->by.y > 0 ? 1 : -1);
    session_.scroller.moveBy({wheel->by.x * kPixelsPerNotch, 0});
  }
}

void PlayInput::takeControl(const ControlEvent& event, const FrameInput& input) {
  if (event.repeat) return;
  if (event.control == Control::Assign) return pressButton(hand_.takeAssignKey(event.down));
  if (!event.down || scopeOf(event.control) != ControlScope::Level) return;
  if (event.control == Control::LeftShoulder) return pressShoulder(input.held(Control::RightShoulder));
  if (event.control == Control::RightShoulder) return pressShoulder(input.held(Control::LeftShoulder));
  // A pad's buttons lie close together.
  if (event.control == Control::Restart && input.device == Device::Gamepad &&
      !session_.confirmed(Control::Restart, "Once more to restart.")) {
    return;
  }
  press(event.control);
}

void PlayInput::pressButton(std::optional<Control> button) {
  if (!button) return;
  // The panel has one button for zooming, so that goes round.
  if (button == Control::ZoomIn && session_.scroller.camera().zoom == kMaxZoom) return zoom(-3);
  press(*button);
}

void PlayInput::press(Control control) {
  if (repeatsOf(control) > 0 && std::exchange(repeating_, control) != control) heldFor_ = {};
  switch (control) {
    case Control::LevelMenu: letGo(); return menu_.open();
    case Control::Hint: return passOn_(control);
    case Control::ZoomIn: return zoom(1);
    case Control::ZoomOut: return zoom(-1);
    case Control::PreviousLemming: return hand_.selectNeighbour(-1);
    case Control::NextLemming: return hand_.selectNeighbour(1);
    default: session_.act(control);
  }
}

void PlayInput::pressShoulder(bool otherIsHeld) {
  const Settings& settings = session_.context.settings;
  if (settings.style == ControlStyle::Holder) {
    hand_.assignMarked();
  } else if (!settings.holdToPause) {
    session_.act(Control::Pause);
  } else if (otherIsHeld) {
    session_.act(Control::StepForward);
  }
}

void PlayInput::zoom(int step) {
  const Point anchor = hand_.inLevel() ? hand_.position()->at : layout_.view.centre();
  session_.scroller.zoom(step, anchor - layout_.view.corner());
}

bool PlayInput::holds(const FrameInput& input, Control control) const {
  return input.held(control) || hand_.heldButton() == control;
}

void PlayInput::repeatHeld(const FrameInput& input) {
  if (repeating_ && !holds(input, *repeating_)) repeating_.reset();
  if (!repeating_) return;
  heldFor_ += heldIn(input);
  if (heldFor_ < kHoldTime) return;
  for (int i = repeats_.stepsIn(input.elapsed, repeatsOf(*repeating_)); i > 0; --i) press(*repeating_);
}

bool PlayInput::holdsFast(const FrameInput& input) {
  // A tap switches fast forward; a hold lasts until it is let go, and also runs a paused game.
  if (holds(input, Control::FastForward)) return (fastFor_ += heldIn(input)) > kHoldTime;
  if (std::exchange(fastFor_, {}) > kHoldTime) session_.transport.speed = Speed::Normal;
  return false;
}

}  // namespace lemmus::play

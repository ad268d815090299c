#include "platform/event_reader.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace lemmus {
namespace {

static_assert(static_cast<SDL_Keycode>(Key::F12) == SDLK_F12);
static_assert(static_cast<SDL_Keycode>(Key::PageUp) == SDLK_PAGEUP);
static_assert(static_cast<SDL_Keycode>(Key::KeypadPeriod) == SDLK_KP_PERIOD);
static_assert(static_cast<SDL_Keycode>(Key::RightSuper) == SDLK_RGUI);
static_assert(static_cast<int>(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

constexpr float kStickDeadZone = 0.22F;
constexpr SDL_Keycode kLastLatinLetter = 0x24F;

Key keyOfSymbol(const SDL_Keysym& symbol) {
  const int place = symbol.scancode;
  // AZERTY has its digits on Shift, and Cyrillic or Greek keyboards lack the default letters.
  if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) {
    return keyOf(U'0' + (place - SDL_SCANCODE_1 + 1) % 10);
  }
  if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && symbol.sym > kLastLatinLetter) {
    return keyOf(U'a' + place - SDL_SCANCODE_A);
  }
  return static_cast<Key>(symbol.sym == SDLK_UNKNOWN ? SDL_SCANCODE_TO_KEYCODE(place) : symbol.sym);
}

KeyEvent keyEventOf(const SDL_KeyboardEvent& key) {
  const int held = key.keysym.mod;
  return {keyOfSymbol(key.keysym),
          key.state == SDL_PRESSED,
          {(held & KMOD_CTRL) != 0, (held & KMOD_SHIFT) != 0, (held & KMOD_LALT) != 0},
          key.repeat != 0};
}

std::optional<MouseButton> mouseButtonOf(int number) {
  switch (number) {
    case SDL_BUTTON_LEFT: return MouseButton::Left;
    case SDL_BUTTON_RIGHT: return MouseButton::Right;
    case SDL_BUTTON_MIDDLE: return MouseButton::Middle;
    case SDL_BUTTON_X1: return MouseButton::Back;
    case SDL_BUTTON_X2: return MouseButton::Forward;
    default: return {};
  }
}

void readWindowEvent(const SDL_WindowEvent& event, Size pixels, std::vector<InputEvent>& out) {
  switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: out.emplace_back(FocusChanged{true}); break;
    case SDL_WINDOWEVENT_FOCUS_LOST: out.emplace_back(FocusChanged{false}); break;
    case SDL_WINDOWEVENT_LEAVE: out.emplace_back(MouseLeft{}); break;
    case SDL_WINDOWEVENT_SIZE_CHANGED: out.emplace_back(WindowResized{pixels}); break;
    default: break;
  }
}

}  // namespace

void EventReader::read(const SDL_Event& event, Size pixels, Size points, std::vector<InputEvent>& out) {
  const auto mouseAt = [&](int x, int y) {
    return Point{x * pixels.width / std::max(1, points.width),
                 y * pixels.height / std::max(1, points.height)};
  };
  const auto touch = [&](Phase phase) {
    const Point at{static_cast<int>(event.tfinger.x * static_cast<float>(pixels.width)),
                   static_cast<int>(event.tfinger.y * static_cast<float>(pixels.height))};
    // A laptop's touchpad reports fingers too, besides moving the mouse.
    if (SDL_GetTouchDeviceType(event.tfinger.touchId) == SDL_TOUCH_DEVICE_DIRECT) {
      out.emplace_back(TouchEvent{phase, at, event.tfinger.fingerId});
    }
  };
  switch (event.type) {
    case SDL_QUIT: out.emplace_back(CloseRequested{}); break;
    case SDL_WINDOWEVENT: readWindowEvent(event.window, pixels, out); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: out.emplace_back(keyEventOf(event.key)); break;
    case SDL_TEXTINPUT: out.emplace_back(TextTyped{event.text.text}); break;
    case SDL_MOUSEMOTION:
      out.emplace_back(MouseEvent{Phase::Move, mouseAt(event.motion.x, event.motion.y)});
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (const auto button = mouseButtonOf(event.button.button)) {
        out.emplace_back(MouseEvent{event.button.state == SDL_PRESSED ? Phase::Down : Phase::Up,
                                    mouseAt(event.button.x, event.button.y), *button});
      }
      break;
    case SDL_MOUSEWHEEL: out.emplace_back(WheelTurned{{event.wheel.x, event.wheel.y}}); break;
    case SDL_FINGERDOWN: touch(Phase::Down); break;
    case SDL_FINGERMOTION: touch(Phase::Move); break;
    case SDL_FINGERUP: touch(Phase::Up); break;
    case SDL_DROPFILE: out.emplace_back(FileDropped{SdlHandle<char>(event.drop.file).get()}); break;
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    default: readPad(event, out);
  }
}

void EventReader::readPad(const SDL_Event& event, std::vector<InputEvent>& out) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
          SDL_GameControllerOpen(event.cdevice.which));
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.erase(event.cdevice.which);
      for (const auto& held : strengths_) setStrength(held.first, 0, out);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        setStrength(static_cast<PadButton>(event.cbutton.button), event.cbutton.state, out);
      }
      break;
    case SDL_CONTROLLERAXISMOTION: readAxis(event.caxis, out); break;
    default: break;
  }
}

void EventReader::readAxis(const SDL_ControllerAxisEvent& axis, std::vector<InputEvent>& out) {
  const float tilt = static_cast<float>(axis.value) / SDL_JOYSTICK_AXIS_MAX;
  const auto set = [&](PadButton first, int offset, float amount) {
    setStrength(static_cast<PadButton>(static_cast<int>(first) + offset),
                std::clamp((amount - kStickDeadZone) / (1 - kStickDeadZone), 0.0F, 1.0F), out);
  };
  if (axis.axis <= SDL_CONTROLLER_AXIS_RIGHTY) {
    set(PadButton::LeftStickLeft, 2 * axis.axis, -tilt);
    set(PadButton::LeftStickLeft, 2 * axis.axis + 1, tilt);
  } else {
    set(PadButton::LeftTrigger, axis.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, tilt);
  }
}

void EventReader::setStrength(PadButton button, float strength, std::vector<InputEvent>& out) {
  if (std::exchange(strengths_[button], strength) != strength) out.emplace_back(PadEvent{button, strength});
}

}  // namespace lemmus

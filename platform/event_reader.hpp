#pragma once

#include <map>
#include <vector>

#include "platform/input.hpp"
#include "platform/sdl_handle.hpp"

namespace lemmus {

/// Turns SDL's events into ours, and opens gamepads as they are plugged in.
class EventReader {
 public:
  /// `pixels` is the window's real size, and `points` its size as SDL measures the mouse.
  void read(const SDL_Event& event, Size pixels, Size points, std::vector<InputEvent>& out);

 private:
  void readPad(const SDL_Event& event, std::vector<InputEvent>& out);
  void readAxis(const SDL_ControllerAxisEvent& axis, std::vector<InputEvent>& out);
  void setStrength(PadButton button, float strength, std::vector<InputEvent>& out);

  std::map<SDL_JoystickID, SdlHandle<SDL_GameController>> pads_;
  std::map<PadButton, float> strengths_;
};

}  // namespace lemmus

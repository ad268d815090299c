#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "platform/input.hpp"

struct ImDrawData;

namespace lemmus {

/// 15-bit pixels with red lowest, and the part of the window that they are stretched over.
struct WindowPicture {
  const std::uint16_t* pixels = nullptr;
  Size size;
  int pitch = 0;  ///< In pixels.
  Rect place;
};

/// All that the window shows in one frame.
struct WindowLook {
  std::string title;
  bool fullScreen = false;
  bool capturePointer = false;
  int pointerScale = 1;  ///< Window pixels for each of the mouse arrow's; 0 hides it.
  double brightness = 1;
  std::vector<WindowPicture> pictures;
  /// Drawn over the pictures. Each of its textures is a `PanelPicture`.
  const ImDrawData* panels = nullptr;
};

class Window {
 public:
  /// Opens at the largest multiple of `unit` that suits the desktop. Throws an Error if there is no display.
  explicit Window(Size unit);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  Size size() const;
  /// Gives a window that the player has not resized a new shape.
  void reshape(Size unit);
  /// From one picture of the display to the next.
  std::chrono::duration<double> refreshPeriod() const;

  /// What has happened since the last call. If nothing has, it waits up to `patience` for it.
  std::vector<InputEvent> events(std::chrono::duration<double> patience);
  void show(const WindowLook& look);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The desktop's clipboard, while a window is open.
std::string desktopClipboard();
void setDesktopClipboard(const std::string& text);

}  // namespace lemmus

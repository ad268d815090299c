#pragma once

#include <filesystem>
#include <string_view>

#include "game/app/frame_input.hpp"
#include "game/app/viewport.hpp"

namespace lemmus {

class Context;

/// What fills the window. Screens form a stack, and only the top one runs.
///
/// A frame calls `viewport`, `update`, `panels` and `draw`, in that order. An Error that escapes from any of
/// them becomes a notice, and the game goes on.
class Screen {
 public:
  explicit Screen(Context& context) : context_(context) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// One word, such as "title" or "play". The window's title and the tests use it.
  virtual std::string_view name() const = 0;

  /// By default, the layout of the settings in the whole window. A screen with panels leaves room for them.
  virtual Viewport viewport(Size window) const;
  virtual void update(const FrameInput& input) = 0;
  /// Paints all of `context().pages`: the hidden page and any top screen. The App adds notices, and flips.
  virtual void draw() = 0;

  /// While this holds, `panels` is called inside a Dear ImGui frame of the window's size. What ImGui wants of
  /// the mouse, and the keys while a text field is active, do not reach `update`.
  virtual bool hasPanels() const { return false; }
  virtual void panels() {}

  /// It has become the top screen: at first, and whenever the one above it has gone.
  virtual void shown() {}
  /// The player wants to close the window. Screens are asked from the top down; those above the first that
  /// refuses are popped, so that it can ask its question and then call `Context::quit`.
  virtual bool mayClose() { return true; }
  /// Return true to take a dropped file, which the App otherwise opens on top of this screen.
  virtual bool takeDrop(const std::filesystem::path& /*path*/) { return false; }

  /// How long the App may wait for input before the next frame. Zero runs at the display's rate.
  virtual Seconds rest() const { return {}; }
  /// True hides the App's mouse arrow over the picture.
  virtual bool drawsOwnPointer() const { return false; }
  /// True keeps the mouse in the window, if the settings allow that.
  virtual bool capturesPointer() const { return false; }
  /// A menu gets one press a frame, so that what is typed ahead reaches the screen that it was meant for.
  virtual bool isMenu() const { return false; }
  /// True keeps the App from acting on the controls that work everywhere.
  virtual bool takesEveryKey() const { return false; }

 protected:
  Context& context() const { return context_; }

 private:
  Context& context_;
};

}  // namespace lemmus

#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/app/app.hpp"
#include "support/places.hpp"

namespace lemmus::test {

/// Plays the App as a user would, with no window, no sound and a clock of its own.
///
/// It starts with no screen: push one, such as `makeTitleScreen(driver.context())`, and run a frame. The
/// functions that press or click run the frames that this takes. Positions are in window pixels.
class Driver {
 public:
  /// The user's folders lie in `home`, or else in a temporary folder.
  explicit Driver(std::vector<std::filesystem::path> data = {}, Size window = {1024, 768},
                  const std::filesystem::path& home = {});
  ~Driver();

  App& app() { return *app_; }
  Context& context();
  const std::filesystem::path& home() const { return home_; }
  /// The name of the top screen, or empty once the program has ended.
  std::string screen() const;
  /// The notices now on the screen, one on each line.
  std::string notices() const;
  /// Where a pixel of the main screen, or of the top one, lies in the window.
  Point inWindow(Point pixel, bool onTop = false) const;

  /// Queues an event for the next frame.
  void send(InputEvent event);
  void frames(int count = 1, Seconds each = Seconds(1.0 / 60));
  /// Runs frames until that screen is on top. False if it is not within `most` frames.
  bool runUntil(std::string_view screenName, int most = 600, Seconds each = Seconds(1.0 / 60));

  void press(Key key, Modifiers modifiers = {});
  void press(PadButton button);
  /// Presses the control's first key.
  void press(Control control);
  void type(const std::string& text);
  void moveTo(Point at);
  void click(Point at, MouseButton button = MouseButton::Left);
  void drag(Point from, Point to, MouseButton button = MouseButton::Left);
  void tap(Point at);

 private:
  TempFolder scratch_;
  std::filesystem::path home_;
  struct Parts;
  std::unique_ptr<Parts> parts_;
  App* app_ = nullptr;
};

}  // namespace lemmus::test

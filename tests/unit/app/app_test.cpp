#include "game/app/app.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

#include <array>

#include "base/error.hpp"
#include "game/menus/menus.hpp"
#include "support/player.hpp"

namespace lemmus {
namespace {

using test::Driver;

/// A panel at the window's corner, with a button and then a text field.
class PanelScreen final : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "panel"; }
  void update(const FrameInput& input) override { heard += input.gestures.size(); }
  void draw() override {}
  bool hasPanels() const override { return true; }
  bool mayClose() override { return false; }
  void panels() override {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({200, 200});
    ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration);
    clicks += ImGui::Button("button", {100, 40}) ? 1 : 0;
    ImGui::InputText("field", text.data(), text.size());
    if (failing) throw Error("it broke");
    ImGui::End();
  }

  int clicks = 0;
  std::size_t heard = 0;
  std::array<char, 32> text{};
  bool failing = false;
};

PanelScreen& showPanels(Driver& driver) {
  driver.context().push(std::make_unique<PanelScreen>(driver.context()));
  driver.frames(2);
  return dynamic_cast<PanelScreen&>(*driver.app().top());
}

TEST_CASE("panels get clicks, taps and typing that arrive within one frame, and the screen does not") {
  Driver driver;
  const PanelScreen& screen = showPanels(driver);
  for (const Phase phase : {Phase::Down, Phase::Up}) driver.send(MouseEvent{phase, {30, 30}});
  for (const Phase phase : {Phase::Down, Phase::Up}) driver.send(TouchEvent{phase, {30, 30}});
  driver.frames(5);
  CHECK(screen.clicks == 2);
  driver.click({30, 60});
  driver.context().setClipboard("é!");
  driver.type("abc");
  CHECK(screen.heard == 0);
  for (const bool down : {true, false, true, false}) driver.send(KeyEvent{Key::Backspace, down});
  driver.frames(4);
  driver.press(keyOf('v'), {.ctrl = true});
  CHECK(std::string(screen.text.data()) == "aé!");
}

TEST_CASE("an error inside a panel becomes a notice, and the game goes on") {
  Driver driver;
  showPanels(driver).failing = true;
  driver.frames(3);
  CHECK(driver.notices() == "it broke\n");
  CHECK(driver.screen() == "panel");
}

TEST_CASE("closing the window comes down to the first screen that has a question") {
  Driver driver;
  test::start(driver);
  showPanels(driver);
  driver.press(Control::Help);
  CHECK(driver.screen() == "help");
  driver.send(CloseRequested{});
  driver.frames();
  CHECK(driver.screen() == "panel");
  driver.context().pop();
  driver.send(CloseRequested{});
  driver.frames();
  CHECK(driver.screen() == "");
}

TEST_CASE("keys typed ahead reach the screens that they were meant for") {
  Driver driver;
  test::start(driver);
  for (const Key key : {Key::Down, Key::Enter, Key::Enter, Key::Enter}) {
    for (const bool down : {true, false}) driver.send(KeyEvent{key, down});
  }
  driver.frames(6);
  CHECK(driver.screen() == "briefing");
}

TEST_CASE("the mouse is captured only by choice, in a level, and while the window has the focus") {
  Driver driver;
  const auto captured = [&] {
    driver.frames();
    return driver.app().look().capturePointer;
  };
  test::start(driver);
  driver.context().settings.capturePointer = true;
  CHECK_FALSE(captured());
  playLevel(driver.context(), "builtin/stroll/1");
  CHECK(captured());
  driver.send(FocusChanged{false});
  CHECK_FALSE(captured());
  driver.send(FocusChanged{true});
  CHECK(captured());
  driver.context().settings.capturePointer = false;
  CHECK_FALSE(captured());
}

TEST_CASE(
    "the mouse arrow grows with the picture, and buttons stay under it through every change of window") {
  Driver driver({}, {256, 384});
  test::start(driver);
  CHECK(driver.app().look().pointerScale == 1);
  driver.press(Control::FullScreen);
  CHECK(driver.app().look().fullScreen);
  for (const Size window : {Size{3840, 2160}, {777, 555}}) {
    driver.send(FocusChanged{false});
    driver.send(WindowResized{window});
    driver.send(FocusChanged{true});
    driver.frames();
    CHECK(driver.app().look().pointerScale == (window.width == 3840 ? 4 : 1));
    test::choose(driver, "Settings");
    CHECK(driver.screen() == "settings");
    test::choose(driver, "Back");
    driver.press(Control::SwitchLayout);
  }
}

TEST_CASE("a menu at rest lets the program sleep, and a level does not") {
  Driver driver;
  test::start(driver);
  driver.frames(20);
  CHECK(driver.app().rest() > Seconds{});
  playLevel(driver.context(), "builtin/stroll/1");
  driver.frames(20);
  CHECK(driver.app().rest() == Seconds{});
}

TEST_CASE("reduced flashing leaves out the fade between screens") {
  for (const bool reduced : {false, true}) {
    Driver driver;
    driver.context().settings.reducedFlashing = reduced;
    test::start(driver);
    CHECK((driver.app().look().brightness == 1) == reduced);
  }
}

}  // namespace
}  // namespace lemmus

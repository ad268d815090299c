#include "game/menus/screens.hpp"

#include <doctest/doctest.h>

#include <ranges>

#include "base/text.hpp"
#include "game/app/app.hpp"
#include "game/files/disk.hpp"
#include "game/sound/sound.hpp"
#include "level/level_code.hpp"
#include "support/panel_clicks.hpp"
#include "support/player.hpp"
#include "support/program.hpp"
#include "support/text_checks.hpp"

namespace lemmus {
namespace {

using namespace test;

struct AtCodeScreen {
  Driver driver;
  const CodedGame& builtIn = *codedGame("builtin");
  const std::string code = makeCode(builtIn, {2, 77, 5});

  AtCodeScreen() {
    start(driver);
    choose(driver, "Enter a code");
  }
  void checkAccepted() {
    REQUIRE(driver.screen() == "briefing");
    CHECK_TEXT(wordsOf(driver), "Stroll 3");
    CHECK_TEXT(wordsOf(driver), "Code: " + code);
  }
};

TEST_CASE_FIXTURE(AtCodeScreen, "a code can be typed on any keyboard layout, in either case") {
  bool cyrillic = false;
  SUBCASE("Latin") {}
  SUBCASE("Cyrillic") { cyrillic = true; }
  // Whatever a letter is bound to, it types.
  driver.context().settings.bindings.rebind(Control::Back, {keyOf(lowerCase(code)[0])});
  for (const char letter : lowerCase(code.substr(0, 5) + " " + code.substr(5, 4) + "z" + code.substr(9))) {
    driver.send(KeyEvent{keyOf(letter)});
    driver.type(cyrillic && letter != ' ' ? "ж" : std::string(1, letter));
    driver.send(KeyEvent{keyOf(letter), false});
  }
  driver.press(Key::Enter);
  checkAccepted();
}

TEST_CASE_FIXTURE(AtCodeScreen, "a code can be pasted from a line of a list") {
  driver.context().setClipboard("  Level 3: " + lowerCase(code) + "\r\n");
  driver.press(keyOf('v'), {.ctrl = true});
  driver.press(Key::Enter);
  checkAccepted();
}

TEST_CASE_FIXTURE(AtCodeScreen, "a code can be picked from the board by touch or gamepad") {
  Device device = Device::Touch;
  SUBCASE("touch") {}
  SUBCASE("gamepad") { device = Device::Gamepad; }
  for (const char* label : {"Z", "←"}) choose(driver, label, device);
  for (const char letter : code) choose(driver, std::string(1, letter), device);
  choose(driver, "OK", device);
  checkAccepted();
}

TEST_CASE_FIXTURE(AtCodeScreen, "a short, wrong, foreign or out-of-range code is refused with its reason") {
  for (const auto& [typed, reason] : {std::pair<std::string, std::string>{"ABC", "ten letters"},
                                      {"NHNKHGADGU", "No level has that code"},
                                      {makeCode(builtIn, {builtIn.levelCount()}), "No level has that code"},
                                      {"IJJLDLCCCL", "lemmings/fun/2"}}) {
    driver.context().setClipboard(typed);
    for (const char* label : {"Paste", "OK"}) choose(driver, label);
    CHECK_TEXT(wordsOf(driver), reason);
  }
  CHECK(driver.context().progress.lastLevel() == "");
}

TEST_CASE_FIXTURE(AtCodeScreen,
                  "the result shows the next code, with the percentage saved and the entered salt") {
  driver.type(makeCode(builtIn, {0, 3, 11}));
  for (const char* label : {"OK", "Start"}) choose(driver, label);
  playThrough(driver, proofOf(driver.context().library, "builtin/stroll/1"));
  const Achievement best = driver.context().progress.best({"builtin/stroll/1"}).value();
  const std::string next = makeCode(builtIn, {1, 100 * best.saved / best.total, 11});
  CHECK_TEXT(wordsOf(driver), next);
  choose(driver, "Next level");
  CHECK_TEXT(wordsOf(driver), next);
}

TEST_CASE("keys and buttons are rebound in the help, and every label then shows the real binding") {
  Driver driver;
  start(driver);
  for (const char* label : {"Settings", "Controls", "Climber"}) choose(driver, label, Device::Keyboard);
  driver.send(KeyEvent{Key::LeftShift, true, {.shift = true}});
  driver.press(Key::F11, {.shift = true});
  CHECK(listOf(driver).row(0).value == "Shift+F11");
  CHECK_FALSE(driver.context().settings.fullScreen);
  driver.press(Control::Accept);
  driver.press(Key::Escape);
  CHECK(driver.screen() == "help");
  CHECK_TEXT(driver.notices(), "Esc was for \"Menu and aids\", which now has Shift+F11");

  driver.press(Control::NextTab);
  choose(driver, "Nuke", Device::Gamepad);
  driver.press(PadButton::Guide);
  CHECK(driver.context().label(Control::Nuke) == "Pad guide");
  driver.press(Control::NextTab);
  choose(driver, "Climber");
  CHECK_TEXT(wordsOf(driver), "Climber: Esc");
  CHECK(Driver({}, {}, driver.home()).context().settings.bindings == driver.context().settings.bindings);
  for (const char* label : {"▶", "Reset all"}) choose(driver, label);
  CHECK(driver.context().settings.bindings == Bindings());
}

TEST_CASE("the whole of a drawn button is clickable, and nothing beside it") {
  Driver driver({}, {701, 903});
  driver.context().settings.scaling = Scaling::Fitted;
  start(driver);
  const Rect box = menuOf(driver).placeOf("Settings").value();
  for (const int beyond : {0, 1}) {
    const Rect tried = box.grown(beyond);
    for (const Point corner : {tried.corner(), Point{tried.endX() - 1, tried.endY() - 1}}) {
      driver.click(driver.inWindow(corner));
      CHECK(driver.screen() == (beyond == 0 ? "settings" : "title"));
      driver.press(Control::Back);
    }
  }
}

TEST_CASE("the two volumes are set apart, at once, and are kept") {
  Driver driver;
  driver.context().settings.effectsVolume = 50;
  start(driver);
  for (const char* label : {"Settings", "Effects"}) choose(driver, label);
  driver.press(Control::Up);
  for (int step = 0; step < 12; ++step) driver.press(Control::Left);
  CHECK(driver.context().sound.volumes() == Volumes{0, 60});
  CHECK(Driver({}, {}, driver.home()).context().sound.volumes() == Volumes{0, 60});
}

TEST_CASE("data picked in the file list is remembered until it is forgotten") {
  Driver driver;
  for (const char* name : {"1.toml", "2.toml"})
    writeEasyLevel(driver.home() / "Games/My levels" / name, name);
  start(driver);
  for (const char* label : {"Add data", "Games", "My levels", "↑ Up", "My levels", "Add this folder"}) {
    choose(driver, label, Device::Gamepad);
  }
  CHECK(listOf(driver).rowCount() == 2);

  CHECK_TEXT(runLemmus({"levels"}, {"HOME=" + driver.home().string()}).out, "My levels/2.toml");

  Driver later({}, {1024, 768}, driver.home());
  CHECK(later.context().library.all().games.size() == 2);
  start(later);
  for (const char* label : {"Settings", "Your data", "Forget"}) choose(later, label);
  CHECK(later.context().library.all().games.size() == 1);
  CHECK(Driver({}, {}, driver.home()).context().settings.data.empty());
}

/// An empty file, a level that is cut off, and a replay that is.
constexpr std::array<std::string_view, 3> kUnloadable{"", "lemmus-level = 1\ntitle = \"Cut", "lemmus-rep"};

TEST_CASE("what cannot be loaded is explained alike when dropped and when picked, and is not remembered") {
  for (const auto& [name, content] : std::views::cartesian_product(
           std::array{"bad.zip", "bad.lds", "bad.gba", "bad.rom", "bad.replay", "bad.toml"}, kUnloadable)) {
    INFO(std::string(name), ": ", content);
    Driver driver;
    writeFile(driver.home() / name, asBytes(content));
    start(driver);
    driver.send(FileDropped{driver.home() / name});
    driver.frames();
    REQUIRE(driver.screen() == "problem");
    const std::string dropped = wordsOf(driver);
    for (const char* label : {"Copy", "Back", "Add data", name}) choose(driver, label);
    CHECK_TEXT(driver.context().clipboard(), name);
    CHECK(wordsOf(driver) == dropped);
    CHECK(driver.context().settings.data.empty());
    CHECK(driver.context().library.all().problems.empty());
  }
}

TEST_CASE("files that cannot be loaded, in each of the player's folders, stop no screen that lists them") {
  for (const std::string_view content : kUnloadable) {
    CAPTURE(content);
    const TempFolder home;
    const UserFolders folders = UserFolders::within(home.path());
    for (const auto& folder : {folders.levels(), folders.replays(), folders.recovery()}) {
      for (const char* name : {"bad.toml", "bad.lvl", "bad.dat", "bad.lds", "bad.replay", "bad.lrb"})
        writeFile(folder / name, asBytes(content));
    }
    Driver driver({}, {1024, 768}, home.path());
    start(driver);
    choose(driver, "Levels");
    REQUIRE(listOf(driver).rowCount() > 1);
    for (int row = 1; row < listOf(driver).rowCount(); ++row) {
      for (const Control control : {Control::Down, Control::Accept, Control::Back}) driver.press(control);
      REQUIRE(driver.screen() == "games");
    }
    for (const char* label : {"Back", "Replays"}) choose(driver, label);
    CHECK(driver.screen() == "replays");
    driver.press(Control::Back);
    choose(driver, "Editor");
    answer(driver, "Recover");
    CHECK(driver.screen() == "editor");
    CHECK_TEXT(driver.notices(), "recovery/bad.toml");
  }
}

}  // namespace
}  // namespace lemmus

#include <doctest/doctest.h>

#include "desktop.hpp"
#include "game/app/app.hpp"
#include "game/files/disk.hpp"
#include "game/menus/menus.hpp"
#include "level/level_code.hpp"
#include "support/player.hpp"
#include "support/program.hpp"
#include "support/text_checks.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;
using namespace test;

/// Where to click is found by playing the level without a window first.
void winWithRealMouse(Desktop& desktop, const std::vector<fs::path>& data, const std::string& level,
                      const std::vector<Command>& route) {
  Driver rehearsal(data, Desktop::kWindow);
  playLevel(rehearsal.context(), level);
  rehearsal.frames();
  const std::vector<Point> clicks = playThrough(rehearsal, route);

  REQUIRE(desktop.waitFor("play") == "play");
  desktop.click(clicks);
  REQUIRE(desktop.waitFor("result") == "result");
  const LevelPlace place = rehearsal.context().library.locate(level);
  const auto best = Driver({}, {}, desktop.home()).context().progress.best(place.entry());
  REQUIRE(best);
  CHECK(best->won);
  CHECK(best == rehearsal.context().progress.best(place.entry()));
}

std::vector<Command> referenceRoute(const char* file) {
  return Library({referencePath("dos")}).readReplay(referencePath(file)).replay.commands;
}

TEST_CASE("in the real window, with no data, the first built-in level is won by mouse from the title") {
  if (!Desktop::available()) return;
  Driver rehearsal({}, Desktop::kWindow);
  start(rehearsal);
  Desktop desktop;
  desktop.launch({});
  for (const auto& [screen, label] : {std::pair{"title", "Play"}, {"briefing", "Start"}}) {
    REQUIRE(desktop.waitFor(screen) == screen);
    desktop.click({rehearsal.inWindow(menuOf(rehearsal).placeOf(label)->centre())});
    choose(rehearsal, label);
  }
  winWithRealMouse(desktop, {}, "builtin/stroll/1", proofOf(rehearsal.context().library, "builtin/stroll/1"));
}

REFERENCE_TEST("in the real window, the first DOS level is won by mouse") {
  if (!Desktop::available()) return;
  Desktop desktop;
  desktop.launch({"--data", referencePath("dos"), "play", "lemmings/fun/1"});
  winWithRealMouse(desktop, {referencePath("dos")}, "lemmings/fun/1",
                   referenceRoute("solutions/lemmings/fun-01.replay"));
}

REFERENCE_TEST("in the real window, a level from a ROM is won by mouse") {
  if (!Desktop::available()) return;
  const std::string level = referencePath("ds/real/extra/two_real_levels_256.gba:1");
  Desktop desktop;
  desktop.launch({"--data", referencePath("ds/real"), "play", level});
  winWithRealMouse(desktop, {referencePath("ds/real")}, level, {{85, Assign{0, Skill::Digger}}});
}

REFERENCE_TEST("in the real window: add the data, type a code, win, quit, start again and continue") {
  if (!Desktop::available()) return;
  Desktop desktop;
  desktop.launch({referencePath("dos/lemmings")});
  REQUIRE(desktop.waitFor("levels") == "levels");
  desktop.press({"Escape", "Down", "Right", "Return"});
  REQUIRE(desktop.waitFor("code") == "code");
  desktop.type("ijjldlCCCL");
  desktop.press({"Return", "Return"});
  winWithRealMouse(desktop, {referencePath("dos")}, "lemmings/fun/2",
                   referenceRoute("solutions/lemmings/fun-02.replay"));
  desktop.press({"Escape", "Escape", "Return"});
  CHECK(desktop.waitForExit() == 0);

  desktop.launch({});
  desktop.press({"Return", "Return"});
  REQUIRE(desktop.waitFor("play") == "play");
  CHECK(Driver({}, {}, desktop.home()).context().progress.lastLevel() == "lemmings/fun/3");
}

TEST_CASE("in the real window on AZERTY, a code is typed by its letters and the top row is digits") {
  if (!Desktop::available()) return;
  Desktop desktop;
  writeFile(UserFolders::within(desktop.home()).settingsFile(),
            asBytes("bindings = { help = '1', climber = [] }"));
  desktop.setKeyboardLayout("fr");
  desktop.launch({});
  desktop.press({"ampersand"});
  REQUIRE(desktop.waitFor("help") == "help");
  desktop.press({"Escape", "Down", "Right", "Return"});
  REQUIRE(desktop.waitFor("code") == "code");
  const std::string code = makeCode(*codedGame("builtin"), {2});
  REQUIRE_MESSAGE(code.find_first_of("AMQWZ") != std::string::npos, "it must use a key that AZERTY moves");
  desktop.type(code);
  desktop.press({"Return"});
  CHECK(desktop.waitFor("briefing") == "briefing");
}

TEST_CASE("with no display, and for a mistyped command, the terminal gets the reason") {
  const ProgramResult noDisplay = runLemmus({}, {"SDL_AUDIODRIVER=dummy"});
  CHECK(noDisplay.status == 2);
  CHECK_TEXT(noDisplay.err, "no display");
  const ProgramResult mistyped = runLemmus({"levls"});
  CHECK(mistyped.status == 2);
  CHECK_TEXT(mistyped.err, "levls: is neither a command nor a file");
}

}  // namespace
}  // namespace lemmus

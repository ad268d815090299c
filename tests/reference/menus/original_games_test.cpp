#include <doctest/doctest.h>

#include "game/app/app.hpp"
#include "game/menus/screens.hpp"
#include "level/level_code.hpp"
#include "support/player.hpp"
#include "support/text_checks.hpp"

namespace lemmus {
namespace {

using namespace test;

REFERENCE_TEST("the code screen opens the last level of each of the six games") {
  Driver driver({referencePath("dos")});
  start(driver);
  for (const CodedGame& game : codedGames()) {
    driver.context().push(makeCodeScreen(driver.context(), std::string(game.id)));
    driver.type(makeCode(game, {game.levelCount() - 1}));
    driver.press(Key::Enter);
    CHECK(driver.screen() == "briefing");
    CHECK(driver.context().progress.lastLevel() == game.levelId(game.levelCount() - 1));
  }
}

REFERENCE_TEST(
    "a code of another installed game is named as that game's, and accepted on the second asking") {
  Driver driver({referencePath("dos")});
  start(driver);
  choose(driver, "Enter a code");
  driver.type(makeCode(*codedGame("ohno"), {45}));
  driver.press(Key::Enter);
  CHECK_TEXT(wordsOf(driver), "belongs to another game: " + driver.context().library.game("ohno")->title);
  driver.press(Key::Enter);
  CHECK(driver.context().progress.lastLevel() == "ohno/wild/6");
}

REFERENCE_TEST("the levels of a ROM and of a Lemmings DS set are all open") {
  for (const char* path : {"ds/real/extra/two_real_levels_256.gba", "ds/made/Shapes"}) {
    Driver driver({referencePath("ds/real")});
    start(driver);
    driver.send(FileDropped{referencePath(path)});
    driver.frames();
    REQUIRE(driver.screen() == "levels");
    for (const Key key : {Key::Down, Key::Enter}) driver.press(key);
    CHECK(driver.screen() == "briefing");
  }
}

REFERENCE_TEST("a ROM that is cut off says so, and its first level is there all the same") {
  Driver driver;
  start(driver);
  driver.send(FileDropped{referencePath("ds/made/roms/cut_short.gba")});
  driver.frames();
  choose(driver, "Copy");
  CHECK_TEXT(driver.context().clipboard(), "cut_short.gba: is cut off");
  choose(driver, "Back");
  CHECK(driver.screen() == "briefing");
}

}  // namespace
}  // namespace lemmus

#include <doctest/doctest.h>

#include "game/library/library.hpp"
#include "game/menus/menus.hpp"
#include "game/profile/settings.hpp"
#include "game/sound/level_score.hpp"
#include "game/sound/sound.hpp"
#include "support/driver.hpp"
#include "support/program.hpp"
#include "support/sound_checks.hpp"

using namespace lemmus;

TEST_CASE("muted music stays muted when the game is started again") {
  const test::TempFolder home;
  for (const bool firstTime : {true, false}) {
    test::Driver driver({}, {1024, 768}, home.path());
    Context& context = driver.context();
    context.push(makeTitleScreen(context));
    if (firstTime) {
      context.settings.musicVolume = 0;
      context.settings.effectsVolume = 60;
    }
    driver.frames(2);
    CHECK(context.sound.volumes() == Volumes{0, 60});
    CHECK(context.sound.musicPlaying() == "title");
    CHECK(test::peakOf(context.sound.listen(9000)) == 0);
  }
}

TEST_CASE("with an invalid audio driver the program warns once") {
  const auto result = test::runLemmus({}, {"SDL_AUDIODRIVER=no-such-driver"});
  const std::size_t warning = result.err.find("No sound device");
  CHECK(warning != std::string::npos);
  CHECK(warning == result.err.rfind("No sound device"));
}

TEST_CASE("a level plays the tune that it names, or else one by its place") {
  const Library library;
  Level level = library.load("builtin/stroll/1");
  level.music = "Foundry";
  CHECK(scoreFor(library, level, "builtin/stroll/1").musicName == "foundry");
  level.music.clear();
  CHECK(scoreFor(library, level, "builtin/stroll/3").musicName == "frost");
  level.music = "../sounds/effects";
  CHECK(scoreFor(library, level, "").musicName == "meadow");
}

#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/level_record.hpp"
#include "game/app/app.hpp"
#include "game/files/disk.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/comments.hpp"
#include "game/menus/screens.hpp"
#include "support/child.hpp"
#include "support/made_dos_data.hpp"
#include "support/player.hpp"
#include "support/program.hpp"
#include "support/text_checks.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;
using namespace test;

constexpr const char* kFirstLevel = "builtin/stroll/1";

void winFirstLevel(Driver& driver, Device device = Device::Mouse) {
  start(driver);
  choose(driver, "Play", device);
  choose(driver, "Start", device);
  playThrough(driver, proofOf(driver.context().library, kFirstLevel), device);
}

std::vector<fs::path> filesUnder(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  return files;
}

TEST_CASE("mouse, touch, keyboard and gamepad each lead alone from the title to a win, in both layouts") {
  for (const ScreenLayout layout : {ScreenLayout::Ds, ScreenLayout::Wide}) {
    for (const Device device : {Device::Mouse, Device::Touch, Device::Keyboard, Device::Gamepad}) {
      INFO("layout ", static_cast<int>(layout), ", device ", static_cast<int>(device));
      Driver driver({}, {1001, 777});
      driver.context().settings.layout = layout;
      driver.context().settings.scaling = Scaling::Fitted;
      start(driver);
      choose(driver, "Levels", device);
      choose(driver, listOf(driver).row(0).label, device);
      choose(driver, listOf(driver).row(0).label, device);
      choose(driver, "Start", device);
      playThrough(driver, proofOf(driver.context().library, kFirstLevel), device);
      CHECK_TEXT(wordsOf(driver), "Level won!");
      choose(driver, "Next level", device);
      CHECK_TEXT(wordsOf(driver), "Stroll 2");
    }
  }
}

TEST_CASE("on a first run each device alone visits every screen and comes back") {
  for (const Device device : {Device::Mouse, Device::Touch, Device::Keyboard, Device::Gamepad}) {
    Driver driver;
    start(driver);
    for (const auto& [label, screen] : {std::pair{"Levels", "games"},
                                        {"Enter a code", "code"},
                                        {"Add data", "files"},
                                        {"Help", "help"},
                                        {"Play", "briefing"},
                                        {"Settings", "settings"}}) {
      choose(driver, label, device);
      CHECK(driver.screen() == screen);
      if (driver.screen() != "settings") choose(driver, "Back", device);
    }
    choose(driver, "Capture the mouse", device);
    CHECK(driver.context().settings.capturePointer);
    for (const char* label : {"Controls", "Back", "Your data", "Back", "Back", "Replays"})
      choose(driver, label, device);
    CHECK(driver.screen() == "replays");
    driver.press(Control::Back);
    choose(driver, "Editor", device);
    CHECK(driver.screen() == "editor");
    CHECK(driver.notices() == "");
  }
}

TEST_CASE(
    "from an empty home, a win, its replay and a setting outlast the program, and one press continues") {
  const TempFolder home;
  {
    Driver first({}, {1024, 768}, home / "née 家");
    winFirstLevel(first);
    // The result is showing, and nothing has shut down.
    std::vector<std::string> warnings;
    CHECK(Progress(first.context().folders.progressFile(), warnings).won({kFirstLevel}));
    first.press(Control::SwitchLayout);
  }
  Driver second({}, {1024, 768}, home / "née 家");
  start(second);
  CHECK(second.context().viewport.layout == ScreenLayout::Wide);
  CHECK_FALSE(filesUnder(home.path(), ".replay").empty());
  second.press(Key::Enter);
  CHECK(second.screen() == "briefing");
  CHECK_TEXT(wordsOf(second), "Stroll 2");
}

TEST_CASE("data named from one working folder is there from another, and neither gets stray files") {
  const TempFolder scratch;
  writeEasyLevel(scratch / "a/walk.toml", "A walk");
  fs::create_directory(scratch / "b");
  const auto runIn = [&](const char* folder, bool adding) {
    return Child([&] {
             fs::current_path(scratch / folder);
             Driver driver({}, {1024, 768}, scratch / "home");
             start(driver);
             if (adding) openPath(driver.context(), "walk.toml");
             driver.frames();
             if (!adding) choose(driver, "Continue");
             choose(driver, "Start");
             playThrough(driver, {});
             return wordsOf(driver);
           })
        .result();
  };
  CHECK_TEXT(runIn("a", true), "Level won!");
  CHECK_TEXT(runIn("b", false), "A walk");
  CHECK(std::distance(fs::directory_iterator(scratch / "a"), {}) == 1);
  CHECK(fs::is_empty(scratch / "b"));
}

TEST_CASE("in an unwritable home the game warns on the screen, and goes on") {
  const TempFolder home;
  using enum fs::perms;
  fs::permissions(home.path(), all & ~(owner_write | group_write | others_write));
  Child child([&] {
    loseRootRights();
    Driver driver({}, {1024, 768}, home.path());
    winFirstLevel(driver);
    driver.press(Control::SwitchLayout);
    const std::string notices = driver.notices();
    choose(driver, "Next level");
    return notices + driver.screen();
  });
  const std::string seen = child.result();
  CHECK_TEXT(seen, "Not saved: " + (home / ".config/lemmus/settings.toml").string());
  CHECK_TEXT(seen, "progress.toml: cannot be written");
  CHECK(seen.ends_with("briefing"));
}

TEST_CASE("a user who can only read a game's folder wins in it, and the win is kept") {
  const TempFolder scratch;
  const fs::path data = scratch / "CD 旅鼠";
  for (const auto& [name, content] : madeGame("lemmings")) writeFile(data / lowerCase(name), content);
  using enum fs::perms;
  constexpr auto kReadOnly = all & ~(owner_write | group_write | others_write);
  for (const auto& file : fs::directory_iterator(data)) fs::permissions(file, kReadOnly);
  fs::permissions(data, kReadOnly);
  fs::permissions(scratch.path(), all);
  Child child([&] {
    loseRootRights();
    fs::current_path(data);
    Driver driver({data}, {1024, 768}, scratch / "home");
    playLevel(driver.context(), "lemmings/fun/1");
    driver.frames();
    playThrough(driver, {});
    return driver.notices();
  });
  CHECK(child.result() == "");
  CHECK(Driver({}, {}, scratch / "home").context().progress.won({"lemmings/fun/1"}));
  fs::permissions(data, all);
}

TEST_CASE("a win opens the next level, the first of a rating is open, and a setting opens all") {
  Driver driver;
  winFirstLevel(driver);
  for (const char* label : {"Back", "Levels"}) choose(driver, label);
  driver.press(Control::Accept);
  ListMenu& list = listOf(driver);
  CHECK(list.selected() == 1);
  CHECK(list.row(0).ink == kInkGreen);
  CHECK(list.row(1).value == "");
  CHECK(list.row(2).value == "locked");
  driver.press(Control::Down);
  driver.press(Control::Accept);
  CHECK(driver.screen() == "levels");
  driver.press(Control::NextTab);
  CHECK(list.row(0).value == "");
  CHECK(list.row(1).value == "locked");
  driver.context().settings.allLevelsOpen = true;
  CHECK(list.row(1).value == "");
  choose(driver, "Edit");
  CHECK(driver.screen() == "editor");
}

TEST_CASE("a won level stays won when its folder moves, and the last one leads to the ending") {
  const TempFolder scratch;
  writeEasyLevel(scratch / "old/1.toml", "One");
  writeEasyLevel(scratch / "old/2.toml", "Two");
  Driver driver;
  start(driver);
  playLevel(driver.context(), scratch / "old/2.toml");
  driver.frames();
  playThrough(driver, {});
  choose(driver, "Finish");
  CHECK_TEXT(wordsOf(driver), "Levels won: 1 of 2");

  fs::rename(scratch / "old", scratch / "new");
  Driver later({}, {1024, 768}, driver.home());
  start(later);
  later.send(FileDropped{scratch / "new"});
  later.frames();
  CHECK(listOf(later).row(0).value == "");
  CHECK(listOf(later).row(1).value == "★");
}

TEST_CASE("a dropped replay opens its level even if that is locked, and watching it changes no progress") {
  Driver driver;
  const Library& library = driver.context().library;
  const std::string locked = "builtin/stroll/3";
  writeFile(driver.home() / "friend.replay", library.read(library.proofOf(locked).value()));
  start(driver);
  driver.send(FileDropped{driver.home() / "friend.replay"});
  REQUIRE(driver.runUntil("result", 3000, Seconds(0.25)));
  CHECK_TEXT(wordsOf(driver), "Level won!");
  CHECK_TEXT(wordsOf(driver), "changes no progress");
  CHECK_FALSE(fs::exists(driver.context().folders.progressFile()));
}

TEST_CASE("a hinted win is marked as such") {
  Driver driver;
  const LevelPlace place = driver.context().library.locate(kFirstLevel);
  driver.context().progress.record(place.entry(), {true, true, 10, 10, 400});
  driver.context().push(makeLevelsScreen(driver.context(), place.game));
  driver.frames();
  driver.press(Key::Home);
  CHECK(listOf(driver).row(0).value == "hint ✓");
  CHECK_TEXT(wordsOf(driver), "Won with hints");
}

TEST_CASE(
    "a level without a hatch gets the same refusal from the list, as the next level, by a replay and by "
    "name") {
  Driver driver;
  const fs::path broken = driver.home() / "pack/2.toml";
  writeEasyLevel(driver.home() / "pack/1.toml", "Fine");
  writeEasyLevel(broken, "No hatch", false);
  writeFile(driver.home() / "broken.replay", asBytes("lemmus-replay 1\nlevel pack/2.toml\n"));
  const ProgramResult byName = runLemmus({"play", broken}, {"SDL_AUDIODRIVER=dummy"});
  CHECK(byName.status == 2);
  const std::string refusal = byName.err.substr(byName.err.find(broken));
  const auto checkRefusal = [&] {
    REQUIRE(driver.screen() == "problem");
    choose(driver, "Copy");
    CHECK_TEXT(driver.context().clipboard(), refusal);
  };

  start(driver);
  driver.send(FileDropped{driver.home() / "pack"});
  driver.frames();
  for (const char* label : {"2  No hatch", "Play"}) choose(driver, label);
  checkRefusal();
  for (const char* label : {"Back", "1  Fine", "Play", "Start"}) choose(driver, label);
  playThrough(driver, {});
  choose(driver, "Next level");
  checkRefusal();
  driver.send(FileDropped{driver.home() / "broken.replay"});
  driver.frames();
  checkRefusal();
  for (const char* label : {"Back", "Edit"}) choose(driver, label);
  CHECK(driver.screen() == "editor");
}

TEST_CASE("a level without lemmings gets the same refusal by its code as by name") {
  Level deserted = madeDosLevel("Nobody");
  deserted.lemmings = deserted.needed = 0;
  Files files = madeGame("lemmings");
  Bytes& withFirstLevel = files.at("LEVEL009.DAT");
  withFirstLevel.clear();
  for (int slot = 0; slot < 8; ++slot)
    withFirstLevel.append_range(dos::packSection(dos::writeRecord(deserted)));
  const TempFolder data;
  writeFiles(data.path(), files);

  Driver driver({data.path()});
  start(driver);
  choose(driver, "Enter a code");
  driver.type("CAJJLDLBCS");
  driver.press(Key::Enter);
  REQUIRE(driver.screen() == "problem");
  choose(driver, "Copy");
  const ProgramResult byName =
      runLemmus({"--data", data.path(), "play", "lemmings/fun/1"}, {"SDL_AUDIODRIVER=dummy"});
  CHECK_TEXT(byName.err, "has no lemmings");
  CHECK_TEXT(byName.err, driver.context().clipboard());
}

TEST_CASE("the result has nine grades of comment, by the DOS games' thresholds") {
  const std::vector<std::pair<int, int>> grades{{0, 0},  {1, 1},  {29, 1}, {30, 2}, {54, 2},
                                                {55, 3}, {58, 3}, {59, 4}, {60, 5}, {61, 6},
                                                {79, 6}, {80, 7}, {99, 7}, {100, 8}};
  std::set<std::string_view> comments;
  for (const auto& [saved, grade] : grades) {
    CHECK(gradeOf(saved, 60) == grade);
    comments.insert(commentOn(grade));
  }
  CHECK(comments.size() == 9);
  CHECK(gradeOf(1, 2) == 4);
}

}  // namespace
}  // namespace lemmus

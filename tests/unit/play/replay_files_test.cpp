#include <doctest/doctest.h>

#include "base/error.hpp"
#include "game/files/disk.hpp"
#include "game/library/library.hpp"
#include "game/menus/menus.hpp"
#include "game/profile/progress.hpp"
#include "game/replays/shelf.hpp"
#include "game/sound/sound.hpp"
#include "support/panel_clicks.hpp"
#include "support/play_rig.hpp"
#include "support/program.hpp"

namespace lemmus::play {
namespace {

namespace fs = std::filesystem;
using test::PlayRig;

constexpr std::string_view kFirstLevel = "builtin/stroll/1";
constexpr std::string_view kSharedReplay =
    "lemmus-replay 1\nlevel builtin/stroll/1\n\n# Straight down.\n119 assign 0 digger  # not sooner\n";

fs::path shareReplay(const PlayRig& rig, std::string_view text = kSharedReplay) {
  const fs::path file = rig.home() / "from a friend.replay";
  writeFile(file, asBytes(text));
  return file;
}

std::string textOfFile(const fs::path& file) { return std::string(asText(readFile(file))); }

std::vector<fs::path> replaysOf(PlayRig& rig) {
  std::vector<fs::path> files;
  for (const ShelfEntry& entry : listReplays(rig.context().library, rig.context().folders.replays())) {
    if (!entry.heading) files.push_back(entry.file);
  }
  return files;
}

void digAt(PlayRig& rig, Tick tick) {
  rig.session().attempt.seek(tick);
  rig.press(Control::Digger);
  rig.press(Control::NextLemming);
  rig.press(Control::Assign);
}

void openFirstLevel(PlayRig& rig, PlayMode mode = PlayMode::Play) {
  rig.result.reset();
  rig.open({.level = rig.context().library.load(kFirstLevel), .id = std::string(kFirstLevel), .mode = mode});
}

}  // namespace

TEST_CASE("wins are saved unasked in an empty home folder, and never overwrite one another") {
  PlayRig rig;
  for (int win = 0; win < 2; ++win) {
    openFirstLevel(rig);
    rig.session().transport.paused = true;
    digAt(rig, 119);
    rig.press(Control::Pause);
    REQUIRE(rig.playsToWin());
  }
  REQUIRE(replaysOf(rig).size() == 2);
  const OpenReplay open = rig.context().library.openReplay(replaysOf(rig)[0]);
  CHECK(open.replay.fingerprint);
  CHECK(open.warnings.empty());
  CHECK(playToEnd(Simulation(open.level), open.replay.commands).won);
}

TEST_CASE("an attempt that is given up is recorded, but not in the editor's test") {
  for (const PlayMode mode : {PlayMode::Play, PlayMode::Test}) {
    PlayRig rig;
    openFirstLevel(rig, mode);
    digAt(rig, 119);
    rig.press(Control::Restart);
    CHECK(rig.commands().empty());
    CHECK(rig.now().tick() < 2);
    CHECK(replaysOf(rig).size() == (mode == PlayMode::Play ? 1 : 0));
  }
}

TEST_CASE("a dropped replay opens its level, and watching it changes no progress") {
  PlayRig rig;
  rig.context().push(makeTitleScreen(rig.context()));
  rig.send(FileDropped{shareReplay(rig).string()});
  REQUIRE(rig.runUntil("play", 5));
  REQUIRE(rig.runUntil("result", 2000, Seconds(0.25)));
  CHECK_FALSE(rig.context().progress.won(rig.context().library.locate(kFirstLevel).entry()));
  CHECK(replaysOf(rig).empty());
}

TEST_CASE("a replay that is taken over names the level really played, and leaves its source alone") {
  PlayRig rig;
  const std::string text = "lemmus-replay 1\nlevel old/place/7\n# Mine.\n119 assign 0 digger\n";
  const fs::path source = shareReplay(rig, text);
  rig.open(requestToWatch(rig.context(), source, std::string(kFirstLevel)));
  rig.session().attempt.seek(130);
  rig.press(Control::RateUp);
  REQUIRE(rig.playsToWin());
  CHECK_FALSE(rig.result->onlyWatched);
  CHECK(textOfFile(source) == text);
  REQUIRE(replaysOf(rig).size() == 1);
  CHECK(parseReplay(textOfFile(replaysOf(rig)[0])).level == kFirstLevel);
  CHECK(textOfFile(replaysOf(rig)[0]).contains("# Mine.\n119 assign"));
}

TEST_CASE(
    "a changed file is reloaded at the same tick, and a faulty one leaves the last good version playing") {
  PlayRig rig;
  rig.open(requestToWatch(rig.context(), shareReplay(rig)));
  rig.press(Control::Pause);
  rig.session().attempt.seek(150);
  const auto change = [&](std::string_view lines) {
    shareReplay(rig, std::string(kSharedReplay).append(lines));
    rig.frames(2, Seconds(0.25));
  };
  change("140 rate 80\n");
  CHECK(rig.now().tick() == 150);
  CHECK(rig.now().rate() == 80);
  change("140 rate fast\n");
  CHECK(rig.session().files.fault().starts_with("from a friend.replay: line 6"));
  CHECK(rig.now().rate() == 80);
  change("140 rate 70 # better\n");
  CHECK(rig.session().files.fault().empty());
  CHECK(rig.now().rate() == 70);
}

TEST_CASE("the timeline moves a command by a tick, undoes that, and saves it among its comments") {
  PlayRig rig({}, {1280, 720});
  const fs::path source = shareReplay(rig);
  rig.open(requestToWatch(rig.context(), source));
  rig.press(Control::Pause);
  rig.press(Control::Timeline);
  rig.frames(2);
  test::clickWidget(rig, "Timeline", {"views", "Lanes", "Next"});
  CHECK(rig.now().tick() == 119);
  test::clickWidget(rig, "Timeline", {"views", "Lanes", "-1"});
  CHECK(rig.commands()[0].tick == 118);
  rig.press(keyOf('z'), {.ctrl = true});
  CHECK(rig.commands()[0].tick == 119);
  rig.press(keyOf('y'), {.ctrl = true});
  test::clickWidget(rig, "Timeline", {"Overwrite"});
  CHECK(textOfFile(source).ends_with("\n\n# Straight down.\n118 assign 0 digger  # not sooner\n"));

  shareReplay(rig);
  CHECK_THROWS_WITH_AS(rig.session().files.overwriteSource(rig.session().attempt),
                       doctest::Contains("another program"), Error);
}

TEST_CASE("edits that are not saved get a file of their own when the window closes") {
  PlayRig rig;
  rig.open(requestToWatch(rig.context(), shareReplay(rig)));
  rig.session().attempt.edit({{140, Assign{0, Skill::Digger}}});
  rig.send(CloseRequested{});
  rig.frames();
  REQUIRE(replaysOf(rig).size() == 1);
  CHECK(replaysOf(rig)[0].filename() == "edited.replay");
}

TEST_CASE("a save state is there again in the next run") {
  const test::TempFolder home;
  for (const Control key : {Control::SaveState, Control::LoadState}) {
    PlayRig rig({}, {1024, 768}, home.path());
    openFirstLevel(rig);
    rig.session().transport.paused = true;
    if (key == Control::SaveState) digAt(rig, 119);
    rig.press(key);
    CHECK(rig.now().tick() == 119);
    CHECK(rig.commands().size() == 1);
  }
}

TEST_CASE("the replay list opens on a first run, and among files that are no replays") {
  PlayRig rig;
  rig.context().push(makeReplayListScreen(rig.context()));
  rig.press(Control::Down);
  CHECK(rig.screen() == "replays");

  const fs::path folder = rig.context().folders.replays();
  writeFile(folder / "empty.replay", {});
  writeFile(folder / "cut off.lrb", asBytes("LRB"));
  writeFile(folder / "a-level" / "level.replay", asBytes("lemmus-level = 1\n"));
  writeFile(folder / "good.replay", asBytes(kSharedReplay));
  CHECK(listReplays(rig.context().library, folder).size() == 7);
  rig.context().push(makeReplayListScreen(rig.context()));
  for (int row = 0; row < 7; ++row) rig.press(Control::Down);
  CHECK(rig.notices().empty());

  rig.context().push(makeReplayListScreen(rig.context(), std::string(kFirstLevel)));
  rig.press(Control::Accept);
  CHECK(rig.screen() == "play");
}

TEST_CASE("the timeline shows and selects a command for a lemming that the level lacks") {
  PlayRig rig({}, {1280, 720});
  const std::string text = std::string(kSharedReplay) + "130 assign 99999999999 miner\n";
  rig.open(requestToWatch(rig.context(), shareReplay(rig, text)));
  rig.press(Control::Timeline);
  test::clickWidget(rig, "Timeline", {"###refused"});
  CHECK(rig.now().tick() == 130);
  CHECK(test::panelText(rig).contains("forlemming0"));
}

TEST_CASE("a level has its music again after a replay that was dropped on it") {
  PlayRig rig;
  openFirstLevel(rig);
  const std::string music = rig.context().sound.musicPlaying();
  REQUIRE_FALSE(music.empty());
  const Screen* level = rig.app().top();
  rig.send(FileDropped{shareReplay(rig).string()});
  rig.frames();
  REQUIRE(rig.app().top() != level);
  rig.press(Control::LevelMenu);
  rig.click(rig.menuItem(MenuAction::Leave));
  REQUIRE(rig.app().top() == level);
  CHECK(rig.context().sound.musicPlaying() == music);
}

TEST_CASE("a watched file's fault leaves the screen when the player takes over") {
  std::vector<Canvas> screens;
  for (const bool faulty : {false, true}) {
    PlayRig rig;
    rig.open(requestToWatch(rig.context(), shareReplay(rig)));
    rig.press(Control::Pause);
    if (faulty) shareReplay(rig, "no replay");
    rig.frames(2, Seconds(0.25));
    screens.push_back(rig.context().pages.screenshot());
    rig.press(Control::TakeOver);
    screens.push_back(rig.context().pages.screenshot());
  }
  CHECK(screens[0] != screens[2]);
  CHECK(screens[1] == screens[3]);
}

TEST_CASE("commands at tick 0, several in one tick and one at the last tick replay as they were played") {
  PlayRig rig;
  openFirstLevel(rig);
  rig.session().transport.paused = true;
  Attempt& played = rig.session().attempt;
  rig.press(Control::RateUp);
  const Simulation first = rig.now();
  digAt(rig, 119);
  rig.press(Control::RateUp);
  played.seek(played.outcome().ticks - 1);
  const Tick lastTick = rig.now().tick();
  rig.press(Control::RateUp);
  rig.press(Control::StepForward);
  REQUIRE(rig.now().over());
  const Simulation last = rig.now();
  const int rate = played.start().rate();
  const std::vector<Command> commands{{0, SetRate{rate + 1}},
                                      {119, Assign{0, Skill::Digger}},
                                      {119, SetRate{rate + 2}},
                                      {lastTick, SetRate{rate + 3}}};
  rig.press(Control::SaveReplay);

  rig.open(requestToWatch(rig.context(), replaysOf(rig).at(0)));
  CHECK(rig.commands() == commands);
  CHECK(rig.now().looksLike(first));
  CHECK(rig.now().rate() == rate + 1);
  REQUIRE(rig.playsToWin());
  CHECK(rig.now().looksLike(last));
  CHECK(rig.now().rate() == rate + 3);
}

TEST_CASE("a replay runs on the level that the user names, and a changed level is reported") {
  PlayRig rig;
  const fs::path file =
      shareReplay(rig, "lemmus-replay 1\nlevel old/place/7\nfingerprint 0badcafe\n119 assign 0 digger\n");
  CHECK(test::runLemmus({"verify", file}).status == 2);
  for (const char* command : {"verify", "trace"}) {
    const test::ProgramResult result = test::runLemmus({command, file, "--level", std::string(kFirstLevel)});
    CHECK(result.status == 0);
    CHECK(result.err.contains("builtin/stroll/1 has changed"));
  }
  rig.open(requestToWatch(rig.context(), file, std::string(kFirstLevel)));
  CHECK(rig.notices().contains("builtin/stroll/1 has changed"));
}

TEST_CASE("the replay list checks a replay without a sound, and leaves the music alone") {
  PlayRig rig;
  writeFile(rig.context().folders.replays() / "good.replay", asBytes(kSharedReplay));
  Sound undisturbed;
  for (Sound* sound : {&undisturbed, &rig.context().sound}) {
    sound->setVolumes({});
    sound->playTitleMusic();
    sound->listen(5000);
  }
  rig.context().push(makeReplayListScreen(rig.context()));
  rig.frames(3);
  CHECK(rig.context().sound.takeEffectsHeard().empty());
  CHECK(rig.context().sound.listen(5000) == undisturbed.listen(5000));
}

}  // namespace lemmus::play

#include <doctest/doctest.h>

#include <utility>

#include "game/play/marks.hpp"
#include "game/sound/sound.hpp"
#include "support/play_rig.hpp"
#include "support/yard.hpp"

namespace lemmus::play {
namespace {

using test::PlayRig;
using test::yard;

constexpr std::array kBothFamilies{Rules::Lemmings, Rules::Ds};

Tick ticksIn(Level level, int seconds, int framesPerSecond, TickRate rate = TickRate::Standard) {
  PlayRig rig;
  rig.context().settings.tickRate = rate;
  rig.open(std::move(level));
  rig.frames(seconds * framesPerSecond, Seconds(1.0 / framesPerSecond));
  return rig.now().tick();
}

void runTo(PlayRig& rig, Tick tick) {
  while (rig.now().tick() < tick) rig.frames(1, Seconds(0.05));
}

/// The mean of the main screen's colour parts, from 0 to 1.
double brightnessOf(Surface page) {
  double sum = 0;
  for (int y = 0; y < page.height(); ++y) {
    for (const Colour pixel : std::span(page.row(y), page.width()))
      sum += pixel.red() + pixel.green() + pixel.blue();
  }
  return sum / (93.0 * page.width() * page.height());
}

}  // namespace

TEST_CASE("a minute has the same number of ticks at any frame rate") {
  for (const int rate : {30, 60, 144}) CHECK(ticksIn(yard(Rules::Lemmings), 60, rate) == 1020);
  CHECK(ticksIn(yard(Rules::Lemmings), 2, 3000) == 34);
  CHECK(ticksIn(yard(Rules::Ds), 60, 7) == 1196);
  CHECK(ticksIn(yard(Rules::Lemmings), 60, 7, TickRate::MeasuredDos) == 874);
}

TEST_CASE("a minute has the same number of ticks with no limit on the frame rate") {
  PlayRig rig;
  rig.open(yard(Rules::Lemmings));
  for (int i = 0; i < 60'000; ++i) {
    for (const double seconds : {0.0001, 0.0009}) rig.session().transport.run(Seconds(seconds), {});
  }
  CHECK(rig.now().tick() == 1020);
}

TEST_CASE("a superlemming level runs at 50 ticks a second") {
  Level level = yard(Rules::OhNo);
  level.superlemming = true;
  CHECK(ticksIn(level, 4, 30) == 200);
}

TEST_CASE("each device alone wins a level, in both layouts and both families") {
  for (const ScreenLayout layout : {ScreenLayout::Ds, ScreenLayout::Wide}) {
    for (const Device device : {Device::Mouse, Device::Touch, Device::Keyboard, Device::Gamepad}) {
      for (const Rules rules : kBothFamilies) {
        CAPTURE(static_cast<int>(device));
        PlayRig rig;
        rig.context().settings.layout = layout;
        rig.open(yard(rules));
        runTo(rig, 100);
        if (device == Device::Mouse) {
          rig.click(rig.button(Control::Digger));
          rig.click(rig.lemming(0));
          rig.click(rig.button(Control::FastForward));
        } else if (device == Device::Touch) {
          rig.tap(rig.button(Control::Digger));
          rig.tap(rig.lemming(0));
          rig.tap(rig.button(Control::FastForward));
        } else if (device == Device::Keyboard) {
          for (const Control key : {Control::Digger, Control::NextLemming, Control::Assign, Control::Turbo})
            rig.press(key);
        } else {
          for (const PadButton button :
               {PadButton::Left, PadButton::X, PadButton::A, PadButton::RightTrigger})
            rig.press(button);
        }
        CHECK(rig.playsToWin());
        CHECK_FALSE(rig.result->onlyWatched);
      }
    }
  }
}

TEST_CASE("a stick steers the pointer to the panel, where the pad's button presses") {
  PlayRig rig;
  rig.openAt(yard(Rules::Ds), 100);
  for (const PadButton way : {PadButton::LeftStickDown, PadButton::LeftStickRight}) {
    rig.send(PadEvent{way, 1});
    rig.frames(60);
    rig.send(PadEvent{way, 0});
  }
  rig.press(PadButton::A);
  CHECK_FALSE(rig.now().nuked());
  rig.press(PadButton::A);
  CHECK(rig.now().nuked());
}

TEST_CASE(
    "at odd window sizes and fractional scales, all four edges scroll and a click on a lemming hits it") {
  for (const Size window : {Size{385, 577}, Size{1001, 703}, Size{3840, 2160}}) {
    for (const ScreenLayout layout : {ScreenLayout::Ds, ScreenLayout::Wide}) {
      PlayRig rig({}, window);
      rig.context().settings.layout = layout;
      rig.context().settings.scaling = Scaling::Fitted;
      rig.openAt(yard(Rules::Ds), 100);
      rig.click(rig.lemming(0));
      CHECK(rig.now().find(0)->climber);

      rig.click(rig.button(Control::ZoomIn));
      rig.click(rig.button(Control::ZoomIn));
      const Rect view = rig.layout().view;
      const Point middle = rig.inWindow(view.centre());
      const Rect main = rig.context().viewport.main;
      for (const auto& [at, way] : {std::pair{Point{main.x, middle.y}, Point{-1, 0}},
                                    {{main.endX() - 1, middle.y}, {1, 0}},
                                    {{middle.x, rig.inWindow(view.corner()).y}, {0, -1}},
                                    {{middle.x, rig.inWindow({0, view.endY() - 1}).y}, {0, 1}}}) {
        const Point before = rig.scroll();
        rig.moveTo(at);
        const Point moved = rig.scroll() - before;
        CHECK(moved.x * way.x + moved.y * way.y > 0);
      }
    }
  }
}

TEST_CASE("keys, dragging and the map scroll, and the view never leaves the level") {
  PlayRig rig;
  rig.openAt(yard(Rules::Ds), 0);
  int x = rig.scroll().x;
  rig.hold(Control::ScrollRight);
  rig.frames();
  CHECK(rig.scroll().x > x);
  rig.frames(20, Seconds(0.25));
  CHECK(rig.scroll() == Point{1280 - 256, 0});
  rig.hold(Control::ScrollRight, false);

  for (const MouseButton button : {MouseButton::Left, MouseButton::Right, MouseButton::Middle}) {
    x = rig.scroll().x;
    rig.drag(rig.inWindow({100, 30}), rig.inWindow({150, 30}), button);
    CHECK(rig.scroll().x == x - 50);
  }
  rig.click(rig.inWindow(rig.layout().map.centre(), true));
  CHECK(rig.scroll().x == 640 - 128);
}

TEST_CASE("the strip that scrolls grows with the scale") {
  for (const int scale : {1, 2, 5}) {
    PlayRig rig({}, {256 * scale, 384 * scale});
    rig.openAt(yard(Rules::Ds), 0);
    const int x = rig.scroll().x;
    const int y = rig.inWindow({0, 80}).y;
    rig.moveTo({8 * scale, y});
    CHECK(rig.scroll().x == x);
    rig.moveTo({8 * scale - 1, y});
    CHECK(rig.scroll().x < x);
  }
}

TEST_CASE("edge scrolling has its own switch, and stops without focus") {
  PlayRig rig;
  rig.openAt(yard(Rules::Ds), 0);
  const Point before = rig.scroll();
  rig.context().settings.edgeScrolling = false;
  rig.moveTo(rig.inWindow({2, 80}));
  rig.context().settings.edgeScrolling = true;
  rig.send(FocusChanged{false});
  rig.frames(3);
  CHECK(rig.scroll() == before);
  rig.send(FocusChanged{true});
  rig.frames();
  CHECK(rig.scroll().x < before.x);

  rig.openAt(yard(Rules::Ds), 0);
  CHECK_MESSAGE(rig.scroll() == before, "a mouse that has not moved in this level scrolls nothing");
}

TEST_CASE("zoom goes through 1, 2, 4 and 8, about the pointer") {
  PlayRig rig;
  rig.openAt(yard(Rules::Lemmings), 100);
  rig.moveTo(rig.inWindow({90, 90}));
  const Point under = rig.session().scroller.camera().toLevel({90, 90});
  for (const int zoom : {2, 4, 8, 8}) {
    rig.send(WheelTurned{{0, 1}});
    rig.frames();
    CHECK(rig.session().scroller.camera().zoom == zoom);
    CHECK(rig.session().scroller.camera().toLevel({90, 90}) == under);
  }
  rig.click(rig.button(Control::ZoomIn));
  CHECK(rig.session().scroller.camera().zoom == 1);
}

TEST_CASE("an assignment while paused is recorded, and unpauses only if the setting says so") {
  for (const bool unpause : {false, true}) {
    PlayRig rig;
    rig.context().settings.unpauseOnAssign = unpause;
    rig.openAt(yard(Rules::Lemmings), 99);
    rig.press(Control::StepForward);
    rig.press(Control::Digger);
    rig.click(rig.lemming(0));
    CHECK(rig.commands() == std::vector<Command>{{100, Assign{0, Skill::Digger}}});
    CHECK(rig.session().transport.paused == !unpause);
    rig.session().transport.paused = false;
    REQUIRE(rig.playsToWin());
    CHECK(playToEnd(rig.session().attempt.start(), rig.result->commands).ticks == rig.result->ticks);
  }
}

TEST_CASE("the nuke needs a second press in time, and always unpauses") {
  PlayRig rig;
  rig.openAt(yard(Rules::Lemmings), 100);
  rig.press(Control::Nuke);
  rig.frames(12, Seconds(0.25));
  rig.press(Control::Nuke);
  CHECK_FALSE(rig.now().nuked());
  rig.press(Control::Nuke);
  CHECK(rig.now().nuked());
  CHECK_FALSE(rig.session().transport.paused);
  CHECK_FALSE(rig.playsToWin());
  CHECK(rig.result->ending == Ending::Nuke);
}

TEST_CASE("a rate button that is held during a pause makes one command") {
  PlayRig rig;
  rig.openAt(yard(Rules::Lemmings), 60);
  rig.press(Control::RateDown);
  CHECK(rig.commands().empty());
  rig.send(MouseEvent{Phase::Down, rig.button(Control::RateUp)});
  rig.frames(14, Seconds(0.25));
  CHECK(rig.commands() == std::vector<Command>{{60, SetRate{99}}});
}

TEST_CASE("a tap switches fast forward even across stalled frames, and a hold lasts until it is let go") {
  PlayRig rig;
  rig.open(yard(Rules::Lemmings));
  const auto pressFor = [&](int frames, Seconds each) {
    rig.hold(Control::FastForward);
    rig.frames(frames, each);
    rig.hold(Control::FastForward, false);
    rig.frames();
    return rig.session().transport.speed;
  };
  CHECK(pressFor(60, Seconds(1.0 / 60)) == Speed::Normal);
  CHECK(rig.now().tick() == 68);
  CHECK(pressFor(2, Seconds(0.25)) == Speed::Fast);
}

TEST_CASE("rewinding undoes or only browses, and the screen shows which") {
  std::vector<Canvas> screens;
  for (const bool undoes : {true, false}) {
    PlayRig rig;
    rig.openAt(yard(Rules::Ds), 100);
    if (!undoes) rig.press(Control::RewindMode);
    rig.frames(12, Seconds(0.25));
    screens.push_back(rig.context().pages.screenshot());
    rig.click(rig.lemming(0));
    rig.press(Control::TenSecondsForward);
    rig.press(Control::SecondBack);
    CHECK(rig.now().tick() == 253);
    rig.press(Control::LastAssignment);
    CHECK(rig.now().tick() == 100);
    rig.hold(Control::Rewind);
    rig.frames(30);
    CHECK(rig.now().tick() == doctest::Approx(80).epsilon(0.03));
    CHECK(rig.commands().size() == (undoes ? 0 : 1));
  }
  CHECK(screens[0] != screens[1]);
}

TEST_CASE("Holder pauses under the stylus, and a shoulder assigns") {
  PlayRig rig;
  rig.context().settings.style = ControlStyle::Holder;
  rig.open(yard(Rules::Ds));
  runTo(rig, 100);
  rig.send(TouchEvent{Phase::Down, rig.lemming(0)});
  rig.frames(20);
  CHECK(rig.now().tick() == 100);
  CHECK(rig.commands().empty());
  rig.press(PadButton::RightShoulder);
  CHECK(rig.now().find(0)->climber);
}

TEST_CASE("Tactics takes the lemming first, and then the skill") {
  PlayRig rig;
  rig.context().settings.style = ControlStyle::Tactics;
  rig.openAt(yard(Rules::Ds), 120);
  rig.tap(rig.lemming(1));
  CHECK(rig.commands().empty());
  rig.tap(rig.button(Control::Builder));
  CHECK(rig.commands() == std::vector<Command>{{120, Assign{1, Skill::Builder}}});
}

TEST_CASE("one shoulder pauses while held and the other steps, or else either switches the pause") {
  PlayRig rig;
  rig.open(yard(Rules::Ds));
  rig.send(PadEvent{PadButton::LeftShoulder, 1});
  rig.frames(20);
  rig.press(PadButton::RightShoulder);
  CHECK(rig.now().tick() == 1);
  rig.send(PadEvent{PadButton::LeftShoulder, 0});
  rig.frames(20);
  CHECK(rig.now().tick() > 1);
  rig.context().settings.holdToPause = false;
  rig.press(PadButton::LeftShoulder);
  CHECK(rig.session().transport.paused);
}

TEST_CASE("the menu stops time and reaches the aids, by touch and by pad") {
  PlayRig rig;
  rig.open(yard(Rules::Ds));
  runTo(rig, 100);
  rig.tap(rig.button(Control::LevelMenu));
  const Tick opened = rig.now().tick();
  rig.tap(rig.menuItem(Control::PhysicsView));
  rig.tap(rig.menuItem(Control::SecondForward));
  rig.tap(rig.menuItem(Control::SaveState));
  CHECK(rig.session().physicsView);
  runTo(rig, 200);
  for (const PadButton button :
       {PadButton::Start, PadButton::Down, PadButton::Down, PadButton::Right, PadButton::A})
    rig.press(button);
  CHECK(rig.now().tick() == opened + kTicksPerSecond);
  CHECK(rig.commands().empty());

  rig.press(Key::Escape);
  rig.press(Key::Escape);
  rig.click(rig.menuItem(MenuAction::Leave));
  CHECK_FALSE(rig.result);
  rig.press(Key::Escape);
  rig.click(rig.menuItem(MenuAction::Leave));
  REQUIRE(rig.result);
  CHECK_FALSE(rig.result->ending);
}

TEST_CASE("the ruler hangs from the ground near the pointer") {
  CHECK(rulerTop(Simulation(yard(Rules::Ds)), {600, 76}) == Point{600, 80});
  CHECK(rulerTop(Simulation(yard(Rules::Ds)), {600, 60}) == Point{600, 60});
}

TEST_CASE("particles look the same after a rewind") {
  for (const Rules rules : kBothFamilies) {
    PlayRig rig;
    rig.openAt(yard(rules), 150);
    rig.session().transport.give(Assign{0, Skill::Bomber});
    while (rig.now().tick() < 262) rig.press(Control::StepForward);
    const Canvas first = rig.context().pages.screenshot();
    rig.press(Control::TenSecondsForward);
    rig.press(Control::TenSecondsBack);
    CHECK(rig.context().pages.screenshot() == first);
    rig.context().settings.reducedFlashing = true;
    rig.frames();
    CHECK(rig.context().pages.screenshot() != first);
  }
}

TEST_CASE("reduced flashing bounds the change of brightness in a nuke, and leaves the game as it is") {
  Rules rules = Rules::Lemmings;
  SUBCASE("DOS") {}
  SUBCASE("ds") { rules = Rules::Ds; }
  std::array<double, 2> worst{};
  std::vector<Simulation> ends;
  for (const bool reduced : {false, true}) {
    PlayRig rig;
    rig.context().settings.reducedFlashing = reduced;
    Level level = yard(rules, 80);
    level.rate = 99;
    rig.openAt(level, 400);
    rig.session().transport.give(Nuke{});
    rig.session().attempt.seek(480);
    rig.session().transport.paused = false;
    rig.frames();
    for (double before = brightnessOf(rig.context().pages.shown()); !rig.now().over();) {
      rig.frames(1, Seconds(1.0 / 17));
      const double after = brightnessOf(rig.context().pages.shown());
      worst[reduced] = std::max(worst[reduced], std::abs(after - std::exchange(before, after)));
    }
    ends.push_back(rig.now());
  }
  CHECK(worst[1] < 0.005);
  CHECK(worst[1] < worst[0]);
  CHECK(ends[0] == ends[1]);
}

TEST_CASE("seeking, shadows and the timeline make no sound, and leave the music alone") {
  PlayRig rig;
  rig.context().settings.skillShadows = true;
  rig.openAt(yard(Rules::Ds), 100);
  rig.press(Control::Bomber);
  Sound& sound = rig.context().sound;
  const std::string music = sound.musicPlaying();
  rig.click(rig.lemming(0));
  CHECK_FALSE(sound.takeEffectsHeard().empty());
  rig.moveTo(rig.lemming(1));
  for (const Control key :
       {Control::TenSecondsForward, Control::Timeline, Control::SecondBack, Control::StepBack})
    rig.press(key);
  CHECK(sound.takeEffectsHeard().empty());
  CHECK(sound.musicPlaying() == music);
  CHECK_FALSE(music.empty());
}

}  // namespace lemmus::play

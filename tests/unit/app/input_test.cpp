#include <doctest/doctest.h>

#include <algorithm>

#include "game/app/input_mapper.hpp"

namespace lemmus {
namespace {

constexpr auto kOddWindows = std::to_array<Size>({{256, 384},
                                                  {257, 385},
                                                  {383, 577},
                                                  {640, 480},
                                                  {801, 601},
                                                  {1366, 768},
                                                  {1023, 1999},
                                                  {3440, 1440},
                                                  {3840, 2160}});

template <typename Check>
void forEveryViewport(const Check& check) {
  for (const Size window : kOddWindows) {
    for (const ScreenLayout layout : {ScreenLayout::Ds, ScreenLayout::Wide}) {
      for (const Scaling scaling : {Scaling::Whole, Scaling::Fitted}) {
        INFO(window.width, " x ", window.height, ", layout ", static_cast<int>(layout), ", scaling ",
             static_cast<int>(scaling));
        check(Viewport::fitted(layout, scaling, Rect::at({}, window)), window, scaling);
      }
    }
  }
}

TEST_CASE("at any window size the picture fits, and the pointer reaches its every corner") {
  forEveryViewport([](const Viewport& viewport, Size window, Scaling) {
    const Rect picture = viewport.main.joined(viewport.top);
    CHECK(picture.clipped(Rect::at({}, window)) == picture);
    const Point last{viewport.page.width - 1, viewport.page.height - 1};
    CHECK(viewport.toScreen(viewport.main.corner()) == ScreenPoint{{0, 0}});
    CHECK(viewport.toScreen({viewport.main.endX() - 1, viewport.main.endY() - 1}) == ScreenPoint{last});
    CHECK(viewport.toScreen({window.width - 1, window.height - 1}).at == last);
    CHECK(viewport.toScreen({0, 0}).at == Point{});
    CHECK(viewport.toScreen({0, 0}).onTop == (viewport.layout == ScreenLayout::Ds));
  });
}

TEST_CASE("a click on any pixel means that pixel") {
  forEveryViewport([](const Viewport& viewport, Size, Scaling) {
    if (viewport.scale() < 1) return;
    int wrong = 0;
    for (int x = 0; x < viewport.page.width; ++x) {
      const ScreenPoint pixel{{x, x % viewport.page.height}, !viewport.top.empty() && x % 2 == 0};
      wrong += viewport.toScreen(viewport.toWindow(pixel)) == pixel ? 0 : 1;
    }
    CHECK(wrong == 0);
  });
}

TEST_CASE("whole-number scaling gives every pixel one size from 1x up, and fitted scaling fills a side") {
  forEveryViewport([](const Viewport& viewport, Size window, Scaling scaling) {
    const Rect picture = viewport.main.joined(viewport.top);
    if (scaling == Scaling::Fitted) {
      CHECK(std::min(window.width - picture.width, window.height - picture.height) <= 2);
    } else if (viewport.scale() >= 1) {
      const int scale = static_cast<int>(viewport.scale());
      CHECK(viewport.main.size() == Size{viewport.page.width * scale, viewport.page.height * scale});
    }
  });
  CHECK(Viewport::fitted(ScreenLayout::Ds, Scaling::Whole, {0, 0, 300, 400}).main == Rect{22, 200, 256, 192});
  CHECK(Viewport::fitted(ScreenLayout::Wide, Scaling::Whole, {0, 0, 3840, 2160}).page == Size{426, 240});
}

TEST_CASE("no default key or button asks for two things at once") {
  const Bindings bindings;
  for (const ControlFacts& facts : allControls()) {
    for (const Binding& binding : bindings.of(facts.control)) {
      CHECK_MESSAGE(
          std::ranges::count(bindings.controlsOf(binding.button, binding.modifiers), facts.control) == 1,
          facts.name);
      CHECK(bindingNamed(nameOf(binding)) == binding);
    }
  }
}

TEST_CASE("a modifier picks the more exact binding, and otherwise changes nothing") {
  const Bindings bindings;
  CHECK(bindings.controlsOf(keyOf('j'), {.shift = true}) == std::vector{Control::SecondBack});
  CHECK(bindings.controlsOf(keyOf('8'), {.ctrl = true}) == std::vector{Control::Digger});
  CHECK(bindings.controlsOf(Key::Enter, {.alt = true}) == std::vector{Control::FullScreen});
}

TEST_CASE("taking another control's only key gives it the old one") {
  Bindings bindings;
  CHECK(bindings.rebind(Control::Climber, {keyOf('n')}) == Control::Nuke);
  CHECK(bindings.label(Control::Climber, Device::Keyboard) == "N");
  CHECK(bindings.label(Control::Nuke, Device::Keyboard) == "1");
  CHECK(bindings.rebind(Control::Pause, {Key::Insert}) == std::nullopt);
  CHECK(bindings.label(Control::Pause, Device::Gamepad) == "Pad Y");
}

TEST_CASE("no single rebinding leaves a control with a key or button that does not work") {
  const Bindings defaults;
  for (const ControlFacts& taker : allControls()) {
    for (const Control loser : {Control::Help, Control::SwitchLayout, Control::Nuke, Control::Left}) {
      Bindings bindings;
      bindings.rebind(taker.control, defaults.of(loser).front());
      for (const Binding& binding : bindings.of(loser)) {
        CHECK_MESSAGE(std::ranges::contains(bindings.controlsOf(binding.button, binding.modifiers), loser),
                      taker.name, " took the key of ", factsOf(loser).name);
      }
    }
  }
}

struct MappedFrames {
  InputMapper mapper;
  Bindings bindings;
  Seconds now{};

  const FrameInput& frame(const std::vector<InputEvent>& events, Claims claims = {}) {
    return mapper.map(events, now += Seconds(0.1), bindings,
                      Viewport::fitted(ScreenLayout::Ds, Scaling::Whole, {0, 0, 256, 384}), claims);
  }
};

TEST_CASE_FIXTURE(MappedFrames,
                  "a key is held from its first frame until it is let go or the focus is lost") {
  CHECK(frame({KeyEvent{keyOf('d')}}).held(Control::ScrollRight));
  CHECK(frame({}).held(Control::ScrollRight));
  CHECK_FALSE(frame({KeyEvent{keyOf('d'), false, {.shift = true}}}).held(Control::ScrollRight));
  frame({KeyEvent{keyOf('d')}, PadEvent{PadButton::RightTrigger}});
  const FrameInput& blurred = frame({FocusChanged{false}});
  CHECK_FALSE(blurred.held(Control::ScrollRight));
  CHECK_FALSE(blurred.held(Control::FastForward));
}

TEST_CASE_FIXTURE(MappedFrames, "a held control repeats after a pause, and a trembling stick presses once") {
  int presses = 0;
  std::vector<std::size_t> repeats;
  for (const float tilt : {0.55F, 0.45F, 0.55F, 0.45F, 0.55F, 0.45F}) {
    const FrameInput& input = frame({PadEvent{PadButton::LeftStickDown, tilt}});
    CHECK(input.strength(Control::PointerDown) == tilt);
    presses += input.pressed(Control::Down) ? 1 : 0;
    repeats.push_back(std::ranges::count_if(input.gestures, [](const Gesture& gesture) {
      const auto* event = std::get_if<ControlEvent>(&gesture);
      return event && event->repeat && event->control == Control::Down;
    }));
  }
  CHECK(presses == 1);
  CHECK(repeats == std::vector<std::size_t>{0, 0, 0, 0, 1, 1});
}

TEST_CASE_FIXTURE(MappedFrames, "a drag stays with whoever had its press, the panels or the picture") {
  const Claims panels{.pointer = true};
  CHECK(frame({MouseEvent{Phase::Down, {9, 200}}}, panels).gestures.empty());
  CHECK(frame({MouseEvent{Phase::Up, {9, 200}}}).gestures.empty());
  CHECK(frame({MouseEvent{Phase::Down, {9, 200}}}).gestures.size() == 1);
  CHECK(frame({MouseEvent{Phase::Move, {9, 210}}, MouseEvent{Phase::Up, {9, 210}}}, panels).gestures.size() ==
        2);
  CHECK(frame({KeyEvent{keyOf('d')}, TextTyped{"d"}}, {.keys = true}).gestures.empty());
}

TEST_CASE_FIXTURE(MappedFrames, "a second finger is the right button, and the pointer goes with the first") {
  const FrameInput& both =
      frame({TouchEvent{Phase::Down, {9, 200}, 7}, TouchEvent{Phase::Down, {99, 200}, 8}});
  CHECK(std::get<PointerEvent>(both.gestures.at(1)).button == MouseButton::Right);
  CHECK(both.pointer == ScreenPoint{{9, 8}});
  CHECK(frame({TouchEvent{Phase::Up, {9, 200}, 7}}).pointer == std::nullopt);
}

}  // namespace
}  // namespace lemmus

#include "support/player.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "game/app/app.hpp"
#include "game/files/disk.hpp"
#include "game/menus/menus.hpp"
#include "support/play_rig.hpp"

namespace lemmus::test {
namespace {

constexpr int kPatience = 200;

template <typename Kind>
Kind& topAs(Driver& driver) {
  auto* screen = dynamic_cast<Kind*>(driver.app().top());
  if (!screen) throw Error("unexpected screen '{}': {}", driver.screen(), driver.notices());
  return *screen;
}

bool points(Device device) { return device == Device::Mouse || device == Device::Touch; }

void pressOn(Driver& driver, Control control, Device device) {
  if (device == Device::Keyboard) return driver.press(control);
  const auto& bound = driver.context().settings.bindings.of(control);
  const auto binding = std::ranges::find_if(bound, &Binding::onGamepad);
  if (binding == bound.end()) throw Error("the gamepad lacks {}", factsOf(control).name);
  driver.press(std::get<PadButton>(binding->button));
}

void pointAt(Driver& driver, Point at, Device device) {
  device == Device::Touch ? driver.tap(at) : driver.click(at);
}

void scrollToRow(Driver& driver, std::string_view label, Device device) {
  for (int step = 0; step < kPatience && !menuOf(driver).placeOf(label); ++step) {
    const Size page = driver.context().viewport.page;
    const Point from = driver.inWindow({page.width * 3 / 5, page.height * 2 / 3});
    const Point to = driver.inWindow({page.width * 3 / 5, page.height / 3});
    if (device == Device::Mouse) {
      driver.send(WheelTurned{{0, -1}});
    } else {
      for (const TouchEvent touch : {TouchEvent{Phase::Down, from}, {Phase::Move, to}, {Phase::Up, to}})
        driver.send(touch);
    }
    driver.frames(3);
  }
}

void focusOn(Driver& driver, std::string_view label, Device device) {
  Menu& menu = menuOf(driver);
  for (int step = 0; step < kPatience && menu.focusedLabel() != label; ++step) {
    const auto from = menu.placeOf(menu.focusedLabel());
    const auto to = menu.placeOf(label);
    pressOn(driver, from && to && from->y == to->y ? Control::Right : Control::Down, device);
  }
  if (menu.focusedLabel() != label) throw Error("'{}' is out of reach on '{}'", label, driver.screen());
}

/// Plays a level, with one device.
class Hands {
 public:
  Hands(Driver& driver, Device device)
      : driver_(driver), device_(device), screen_(topAs<play::LevelScreen>(driver)) {}

  std::vector<Point> play(const std::vector<Command>& route) {
    press(Control::Pause);
    if (points(device_)) press(Control::TenSecondsBack);
    for (const Command& command : route) {
      goTo(command.tick);
      give(std::get<Assign>(command.order));
    }
    Simulation ahead = now();
    ahead.runUntil(kMaxTicks);
    while (points(device_) && now().tick() + 10 * kTicksPerSecond < ahead.tick())
      press(Control::TenSecondsForward);
    press(Control::Pause);
    if (driver_.screen() == "play") press(Control::FastForward);
    if (!driver_.runUntil("result", 5000, Seconds(0.25))) throw Error("the level did not end");
    return clicks_;
  }

 private:
  const Simulation& now() const { return screen_.session().attempt.now(); }

  void click(ScreenPoint point) {
    pointAt(driver_, clicks_.emplace_back(driver_.inWindow(point.at, point.onTop)), device_);
  }

  void press(Control control) {
    if (!points(device_)) return pressOn(driver_, control, device_);
    click(middleOfButton(screen_.layout(), control));
  }

  void goTo(Tick tick) {
    if (device_ == Device::Gamepad) {
      press(Control::Pause);
      while (now().tick() < tick) driver_.frames(1, Seconds(0.03));
      driver_.send(PadEvent{PadButton::Y, 1});
      driver_.send(PadEvent{PadButton::Y, 0});
      driver_.frames(1, {});
    }
    for (int step = 0; step < kPatience && now().tick() < tick; ++step) {
      press(tick - now().tick() >= kTicksPerSecond ? Control::SecondForward : Control::StepForward);
    }
  }

  void give(Assign assign) {
    play::Session& session = screen_.session();
    for (int step = 0; step < kPatience && session.skill != assign.skill; ++step) {
      press(device_ == Device::Gamepad ? Control::NextSkill : controlOf(assign.skill));
    }
    const std::size_t before = session.attempt.commands().size();
    if (points(device_)) {
      const Point middle = now().find(assign.lemming)->position() - Point{0, 4};
      click({session.scroller.camera().toSurface(middle) + screen_.layout().view.corner()});
    } else {
      for (int step = 0; step < kPatience && session.selected != assign.lemming; ++step)
        press(Control::NextLemming);
      press(Control::Assign);
    }
    if (session.attempt.commands().size() == before) throw Error("lemming {} took no skill", assign.lemming);
  }

  Driver& driver_;
  Device device_;
  play::LevelScreen& screen_;
  std::vector<Point> clicks_;
};

}  // namespace

void start(Driver& driver) {
  driver.context().push(makeTitleScreen(driver.context()));
  driver.frames();
}

Menu& menuOf(Driver& driver) { return topAs<Menu>(driver); }

ListMenu& listOf(Driver& driver) { return topAs<ListMenu>(driver); }

std::string wordsOf(Driver& driver) {
  return menuOf(driver).card().text() + '\n' + menuOf(driver).note().text();
}

void choose(Driver& driver, std::string_view label, Device device) {
  if (!points(device)) {
    focusOn(driver, label, device);
    pressOn(driver, Control::Accept, device);
    return;
  }
  scrollToRow(driver, label, device);
  const auto place = menuOf(driver).placeOf(label);
  if (!place) throw Error("there is no '{}' on '{}'", label, driver.screen());
  // A setting's value is at the right end of its row.
  pointAt(driver, driver.inWindow({place->endX() - 3, place->centre().y}), device);
}

std::vector<Point> playThrough(Driver& driver, const std::vector<Command>& route, Device device) {
  return Hands(driver, device).play(route);
}

std::vector<Command> proofOf(const Library& library, const std::string& level) {
  return library.readReplay(library.proofOf(level).value()).replay.commands;
}

void writeEasyLevel(const std::filesystem::path& file, const std::string& title, bool withHatch) {
  writeFile(file, asBytes(fmt::format(R"(lemmus-level = 1
title = "{}"
style = "meadow"
lemmings = 2
needed = 1
skills = {{ bomber = 2 }}
view = [640, 84]
objects = [{}{{ name = "home", x = 680, y = 99 }}]
pieces = [{{ material = "earth", outline = "box 500,100 300,30" }}]
)",
                                      title, withHatch ? R"({ name = "hatch", x = 620, y = 60 }, )" : "")));
}

}  // namespace lemmus::test

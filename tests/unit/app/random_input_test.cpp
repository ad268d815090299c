#include <doctest/doctest.h>
#include <fmt/core.h>
#include <malloc.h>

#include <cstdlib>
#include <map>
#include <random>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/app/app.hpp"
#include "game/editor/editor_screen.hpp"
#include "game/files/disk.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/screens.hpp"
#include "support/child.hpp"
#include "support/player.hpp"

namespace lemmus {
namespace {

int numberFrom(const char* variable, int otherwise) {
  const char* text = std::getenv(variable);
  return parseInt(text ? text : "").value_or(otherwise);
}

std::size_t heapInUse() {
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// Hammers on every device at once.
class Monkey {
 public:
  Monkey(test::Driver& driver, unsigned seed) : driver_(driver), random_(seed) {}

  void act() {
    const int roll = below(1000);
    if (roll < 330) return useMouse();
    if (roll < 620) return useKey();
    if (roll < 700)
      return driver_.send(PadEvent{static_cast<PadButton>(below(25)), static_cast<float>(below(3)) / 2});
    if (roll < 770) return driver_.send(TouchEvent{static_cast<Phase>(below(3)), somewhere(), below(3)});
    if (roll < 810) return driver_.send(WheelTurned{{below(3) - 1, below(5) - 2}});
    if (roll < 880)
      return driver_.send(
          TextTyped{oneOf<const char*>({"a", "Q", "7", "-", "99999999999", "é", "%s{}", "/", ".", " "})});
    if (roll < 884) return driver_.send(FocusChanged{below(3) > 0});
    if (roll < 888) return driver_.send(MouseLeft{});
    if (roll < 890) return driver_.send(CloseRequested{});
    if (roll < 892)
      return driver_.send(FileDropped{
          oneOf<const char*>({"/data", "/data/1.toml", "/data/2.toml", "/empty.replay", "/none"})});
    if (roll < 896) {
      window_ = oneOf<Size>({{256, 192}, {1024, 768}, {1280, 720}, {777, 999}, {1920, 1080}});
      driver_.send(WindowResized{window_});
    }
  }

 private:
  int below(int bound) { return static_cast<int>(random_() % bound); }
  template <typename Value>
  Value oneOf(const std::vector<Value>& values) {
    return values[random_() % values.size()];
  }

  Point somewhere() {
    const Size page = driver_.context().viewport.page;
    // Half of the time on the picture; and often at the top left, where panels have their menus.
    if (below(2) == 0) return driver_.inWindow({below(page.width), below(page.height)}, below(4) == 0);
    return below(3) == 0 ? Point{below(400), below(1 + below(300))}
                         : Point{below(window_.width + 20) - 10, below(window_.height + 20) - 10};
  }

  void useMouse() {
    const auto button = static_cast<MouseButton>(below(6) == 0 ? below(3) : 0);
    const Point at = somewhere();
    driver_.send(MouseEvent{Phase::Move, at});
    if (below(4) > 0) driver_.send(MouseEvent{Phase::Down, at, button});
    if (below(4) > 0) driver_.send(MouseEvent{Phase::Up, at, button});
  }

  void useKey() {
    const auto& bound = driver_.context().settings.bindings.of(static_cast<Control>(below(kControlCount)));
    Binding binding{below(2) == 0 ? keyOf('a' + below(26))
                                  : oneOf<Key>({Key::Enter, Key::Delete, Key::Down, Key::Left, Key::End}),
                    {below(3) == 0, below(6) == 0, below(20) == 0}};
    if (below(3) > 0 && !bound.empty() && std::holds_alternative<Key>(bound[0].button)) binding = bound[0];
    const Key key = std::get<Key>(binding.button);
    driver_.send(KeyEvent{key, true, binding.modifiers});
    if (below(8) > 0) driver_.send(KeyEvent{key, false});
  }

  test::Driver& driver_;
  std::mt19937 random_;
  Size window_{1024, 768};
};

std::vector<std::function<void(Context&)>> waysIn() {
  const auto first = [](Context& c) { return c.library.locate("builtin/stroll/1"); };
  const auto playing = [](Context& c) { playLevel(c, "builtin/stroll/1"); };
  const auto editing = [](Context& c) { c.push(makeEditorScreen(c, "builtin/stroll/1")); };
  return {[](Context&) {},
          playing,
          editing,
          [](Context& c) { c.push(makeGamesScreen(c)); },
          [=](Context& c) { c.push(makeLevelsScreen(c, first(c).game)); },
          [=](Context& c) { briefLevel(c, first(c)); },
          [](Context& c) { playLevel(c, "/data/1.toml"); },
          [](Context& c) { c.push(makeEditorScreen(c)); },
          [=](Context& c) { c.push(makeResultScreen(c, first(c), {true, 5, 5, 10, 50, 50}, {})); },
          [=](Context& c) { c.push(makeEndingScreen(c, first(c).game)); },
          [](Context& c) { c.push(makeCodeScreen(c)); },
          [](Context& c) { openPath(c, "/route.replay"); },
          [](Context& c) { c.push(makeEditorScreen(c, "/data/2.toml")); },
          [](Context& c) { c.push(makeSettingsScreen(c)); },
          [](Context& c) { c.push(makeBindingsScreen(c)); },
          [](Context& c) { c.push(makeFilePickerScreen(c)); },
          [](Context& c) { c.push(makeDataScreen(c)); },
          [](Context& c) { c.push(makeReplayListScreen(c)); },
          [](Context& c) { openPath(c, "/empty.replay"); }};
}

void enter(test::Driver& driver, const std::function<void(Context&)>& wayIn) {
  if (driver.screen().empty()) test::start(driver);
  try {
    wayIn(driver.context());
  } catch (const Error&) {
    // The monkey has saved over that level.
    test::writeEasyLevel("/data/1.toml", "One");
  }
}

/// Visits each screen in turn, again and again. Returns what it saw, after "ok" if the heap did not grow.
std::string runMonkey(int frames, unsigned seed) {
  std::filesystem::create_directory("/tmp");
  test::writeEasyLevel("/data/1.toml", "One");
  test::writeEasyLevel("/data/2.toml", "No hatch", false);
  writeFile("/empty.replay", {});
  writeFile("/route.replay", asBytes("lemmus-replay 1\nlevel builtin/stroll/1\n119 assign 0 digger\n"));
  test::Driver driver({}, {1024, 768}, "/home");
  Context& context = driver.context();
  Monkey monkey(driver, seed);
  const auto ways = waysIn();
  const int laps = std::max(2, frames / 10'000);
  std::map<std::string, int> seen;
  std::vector<std::size_t> heap;
  for (int lap = 0; lap < laps; ++lap) {
    for (const auto& wayIn : ways) {
      for (int frame = 0; frame <= frames / laps / std::ssize(ways); ++frame) {
        if (driver.screen().empty() || (driver.screen() == "title" && frame % 16 == 0)) enter(driver, wayIn);
        if (!driver.app().hasEventsWaiting()) monkey.act();
        driver.frames(1, Seconds(frame % 50 == 0 ? 2 : 0.03));
        ++seen[driver.screen()];
      }
      context.quit();
      context.settings = {};
      driver.frames();
    }
    // At the same window size, and with the library's caches empty, each lap should leave the same.
    context.library = Library();
    driver.send(WindowResized{{1024, 768}});
    test::start(driver);
    driver.frames(8);
    heap.push_back(heapInUse());
    context.quit();
    driver.frames();
  }
  constexpr std::size_t kSlack = 1 << 20;
  std::string report = heap.back() <= *std::max_element(heap.begin(), heap.begin() + laps / 2) + kSlack
                           ? "ok"
                           : "the heap grew";
  for (const auto& [screen, count] : seen) report += fmt::format(" {}:{}", screen, count);
  report += "; KiB in use after each lap:";
  for (const std::size_t bytes : heap) report += fmt::format(" {}", bytes >> 10);
  return report;
}

TEST_CASE("random input through every screen causes no fault and no growth in memory") {
  const int frames = numberFrom("LEMMUS_RANDOM_FRAMES", 3000);
  const int seed = numberFrom("LEMMUS_RANDOM_SEED", 1);
  const test::TempFolder scratch;
  // Random keys in a dialog can name any file, so the game must see no other folder.
  test::Child child([&] { return test::confineTo(scratch.path()) ? runMonkey(frames, seed) : "unconfined"; });
  const std::string report = child.result();
  if (report == "unconfined") {
    MESSAGE("Skipped: this system does not let a process confine itself to a folder.");
    return;
  }
  if (std::getenv("LEMMUS_RANDOM_FRAMES")) MESSAGE(report);
  INFO("seed ", seed, ": ", report);
  REQUIRE(report.starts_with("ok"));
  for (const char* screen : {"title", "games", "levels", "briefing", "play", "result", "ending", "code",
                             "settings", "help", "files", "data", "replays", "problem", "editor"}) {
    CHECK_MESSAGE(report.contains(fmt::format(" {}:", screen)), screen);
  }
}

}  // namespace
}  // namespace lemmus

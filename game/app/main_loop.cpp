#include "game/app/main_loop.hpp"

#include <thread>

#include "game/app/app.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace {

/// A window opens at a multiple of this. Panels need width, whatever the layout.
Size windowUnit(const App& app) {
  // The editor uses any size, and keeps its window during a test.
  if (app.holds("editor")) return {32, 18};
  if (app.look().panels || app.settings.layout == ScreenLayout::Wide) return {416, 234};
  return {kDsScreen.width, 2 * kDsScreen.height};
}

}  // namespace

void runInWindow(const std::vector<std::filesystem::path>& data, const std::function<void(Context&)>& begin) {
  using Clock = std::chrono::steady_clock;
  Sound sound(Sound::Output::Device);
  App app({UserFolders::ofThisUser(), data, desktopClipboard, setDesktopClipboard}, sound);
  begin(app);
  app.frame({}, {});

  Size unit = windowUnit(app);
  Window window(unit);
  std::vector<InputEvent> events{WindowResized{window.size()}};
  const auto start = Clock::now();
  while (true) {
    const auto began = Clock::now();
    app.frame(events, began - start);
    if (!app.top()) return;
    window.show(app.look());
    if (const Size wanted = windowUnit(app); wanted != unit) window.reshape(unit = wanted);
    // Showing waits for the display if the driver can; if it cannot, this does.
    std::this_thread::sleep_until(began + window.refreshPeriod() * 0.9);
    events = window.events(app.rest() - (Clock::now() - began));
  }
}

}  // namespace lemmus

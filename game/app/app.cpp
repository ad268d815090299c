#include "game/app/app.hpp"

#include <spdlog/spdlog.h>

#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "game/menus/menus.hpp"
#include "game/sound/sound.hpp"

namespace lemmus {
namespace {

constexpr Seconds kFadeIn{0.15};
constexpr double kFadeFrom = 0.3;
/// Often enough for a held key to repeat and a notice to go.
constexpr Seconds kBusyRest{0.04};

std::vector<std::filesystem::path> searchPaths(std::vector<std::filesystem::path> given,
                                               const Settings& settings, const UserFolders& folders) {
  given.insert(given.end(), settings.data.begin(), settings.data.end());
  std::error_code absent;
  if (!std::filesystem::is_empty(folders.levels(), absent) && !absent) given.push_back(folders.levels());
  return given;
}

bool isPress(const InputEvent& event) {
  if (const auto* pad = std::get_if<PadEvent>(&event)) return pad->strength == 1;
  if (const auto* key = std::get_if<KeyEvent>(&event)) return key->down && !key->repeat;
  return Panels::needsOwnFrame(event);
}

WindowPicture pictureAt(Surface surface, Rect place) {
  return {&surface.row(0)->bits, surface.size(), surface.pitch(), place};
}

}  // namespace

AppHoldings::AppHoldings(Host theHost)
    : host(std::move(theHost)),
      settingsFile(host.folders.settingsFile(), warnings),
      ownSettings(settingsFile.load()),
      ownProgress(host.folders.progressFile(), warnings) {
  // The command line passes on what is remembered too, and the player must be able to forget that.
  for (const std::string& path : ownSettings.data) std::erase(host.data, path);
  ownLibrary = Library(searchPaths(host.data, ownSettings, host.folders));
}

App::App(Host theHost, Sound& theSound)
    : AppHoldings(std::move(theHost)),
      Context(ownLibrary, ownSettings, ownProgress, theSound, ownPages, ownViewport, host.folders),
      panels_(*this),
      keptSettings_(settings) {
  sound.setVolumes({settings.musicVolume, settings.effectsVolume});
  if (sound.deviceFault()) notices_.add("No sound device was found, so the game is silent.", Tone::Plain);
}

App::~App() { dropScreens(); }

void App::dropScreens() {
  // From the top down, as a screen may refer to the one that opened it.
  arriving_.clear();
  while (!screens_.empty()) screens_.pop_back();
}

template <typename Work>
void App::guarded(const Work& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    notify(error.what(), Tone::Warning);
  }
}

void App::frame(std::span<const InputEvent> events, Seconds now) {
  changeScreens();
  waiting_.append_range(events);
  const std::vector<InputEvent> present = nextEvents();
  for (const InputEvent& event : present) {
    if (top()) guarded([&] { takeWindowEvent(event); });
    changeScreens();
  }
  if (top()) run(*top(), present, now);
  changeScreens();
  keepSettings();
}

std::vector<InputEvent> App::nextEvents() {
  const bool withPanels = top() && top()->hasPanels();
  const bool menu = top() && top()->isMenu();
  std::vector<InputEvent> present;
  while (!waiting_.empty()) {
    const InputEvent& event = present.emplace_back(std::move(waiting_.front()));
    waiting_.pop_front();
    if ((withPanels && Panels::needsOwnFrame(event)) || (menu && isPress(event))) break;
  }
  return present;
}

void App::takeWindowEvent(const InputEvent& event) {
  if (const auto* resize = std::get_if<WindowResized>(&event)) window_ = resize->size;
  if (std::holds_alternative<CloseRequested>(event)) askToClose();
  if (const auto* drop = std::get_if<FileDropped>(&event); drop && !top()->takeDrop(drop->path)) {
    openPath(*this, drop->path);
  }
}

void App::askToClose() {
  for (std::size_t kept = screens_.size(); kept > 0; --kept) {
    if (screens_[kept - 1]->mayClose()) continue;
    if (kept == screens_.size()) return;
    while (screens_.size() > kept + 1) screens_.pop_back();
    arriving_.clear();
    popping_ = true;
    return;
  }
  quit();
}

void App::push(std::unique_ptr<Screen> screen) { arriving_.push_back(std::move(screen)); }

void App::pop() {
  if (arriving_.empty()) {
    popping_ = true;
  } else {
    arriving_.pop_back();
  }
}

bool App::holds(std::string_view name) const {
  return std::ranges::any_of(screens_, [&](const auto& screen) { return screen->name() == name; });
}

void App::quit() { quitting_ = true; }

void App::changeScreens() {
  while (quitting_ || popping_ || !arriving_.empty()) {
    if (std::exchange(quitting_, false)) dropScreens();
    if (std::exchange(popping_, false) && top()) screens_.pop_back();
    for (auto& screen : std::exchange(arriving_, {})) screens_.push_back(std::move(screen));
    mapper_.forgetHeld();
    panels_.releaseAll();
    shownAt_.reset();
    if (top()) guarded([&] { top()->shown(); });
  }
}

void App::fitPages(const Screen& screen) {
  const Viewport wanted = screen.viewport(window_);
  if (wanted.layout != viewport.layout || wanted.page != viewport.page) {
    pages = wanted.layout == ScreenLayout::Ds ? Pages() : Pages(wanted.page);
  }
  ownViewport = wanted;
}

void App::run(Screen& screen, std::span<const InputEvent> events, Seconds now) {
  fitPages(screen);
  const bool withPanels = screen.hasPanels();
  if (!withPanels && look_.panels) panels_.releaseAll();
  const Claims claims = withPanels ? panels_.begin(events, window_, now - mapper_.last().now) : Claims{};
  const FrameInput& input = mapper_.map(events, now, settings.bindings, viewport, claims);
  notices_.age(input.elapsed);

  if (!screen.takesEveryKey()) obeyGlobalControls(screen, input);
  guarded([&] { screen.update(input); });
  if (withPanels && screen.hasPanels()) guarded([&] { screen.panels(); });
  guarded([&] { screen.draw(); });

  for (std::string& warning : std::exchange(warnings, {})) notify(std::move(warning), Tone::Warning);
  if (withPanels) {
    notices_.drawOverPanels();
  } else {
    notices_.draw(pages.hasTop() ? pages.top() : pages.hidden());
  }
  look_.panels = withPanels ? panels_.end() : nullptr;
  pages.flip();
  describe(screen, now);
}

void App::obeyGlobalControls(const Screen& screen, const FrameInput& input) {
  if (input.pressed(Control::FullScreen)) settings.fullScreen = !settings.fullScreen;
  if (input.pressed(Control::SwitchLayout)) {
    settings.layout = settings.layout == ScreenLayout::Ds ? ScreenLayout::Wide : ScreenLayout::Ds;
  }
  // The editor has a help of its own.
  if (input.pressed(Control::Help) && screen.name() != "help" && screen.name() != "editor") {
    push(makeHelpScreen(*this));
  }
}

void App::keepSettings() {
  if (settings == keptSettings_) return;
  settingsFile.save(settings);
  sound.setVolumes({settings.musicVolume, settings.effectsVolume});
  keptSettings_ = settings;
}

void App::describe(const Screen& screen, Seconds now) {
  const FrameInput& input = mapper_.last();
  look_.title = screen.name() == "title" ? "Lemmus" : fmt::format("Lemmus: {}", screen.name());
  look_.fullScreen = settings.fullScreen;
  look_.capturePointer = settings.capturePointer && input.focused && screen.capturesPointer();

  const bool ownPointer = screen.drawsOwnPointer() && input.pointer && input.pointer->inside;
  const double scale = look_.panels ? window_.height / 540.0 : viewport.scale() * 0.75;
  look_.pointerScale = ownPointer ? 0 : std::max(1, static_cast<int>(std::lround(scale)));

  if (!shownAt_) shownAt_ = now;
  const bool fades = !settings.reducedFlashing && !look_.panels;
  look_.brightness = fades ? std::min(1.0, std::lerp(kFadeFrom, 1.0, (now - *shownAt_) / kFadeIn)) : 1;

  look_.pictures.clear();
  if (!viewport.main.empty()) look_.pictures.push_back(pictureAt(pages.shown(), viewport.main));
  if (!viewport.top.empty()) look_.pictures.push_back(pictureAt(pages.top(), viewport.top));
}

Seconds App::rest() const {
  if (!top() || !shownAt_ || look_.brightness < 1 || hasEventsWaiting() || !warnings.empty()) return {};
  const bool busy = mapper_.holding() || !notices_.all().empty();
  return busy ? std::min(kBusyRest, top()->rest()) : top()->rest();
}

void App::notify(std::string message, Tone tone) {
  if (notices_.add(printableLines(message), tone) && tone == Tone::Warning) spdlog::warn("{}", message);
}

std::vector<std::filesystem::path> App::dataPaths() const {
  return searchPaths(host.data, settings, folders);
}

std::string App::label(Control control) const {
  return settings.bindings.label(control, mapper_.last().device);
}

void* App::texture(std::shared_ptr<const PanelPicture> picture) {
  return panels_.texture(std::move(picture));
}

}  // namespace lemmus

#pragma once

#include <deque>
#include <span>

#include "game/app/context.hpp"
#include "game/app/notices.hpp"
#include "game/app/panels.hpp"
#include "game/library/library.hpp"
#include "game/profile/progress.hpp"
#include "game/profile/settings_file.hpp"
#include "platform/window.hpp"

namespace lemmus {

/// What the App takes from the machine that it runs on.
struct Host {
  UserFolders folders;
  std::vector<std::filesystem::path> data;  ///< Searched before what the player has added.
  std::function<std::string()> clipboard;
  std::function<void(const std::string&)> setClipboard;
};

/// What the Context refers to. As a base of the App, it is made first.
struct AppHoldings {
  explicit AppHoldings(Host theHost);

  Host host;
  std::vector<std::string> warnings;  ///< From the player's files, until they are shown.
  SettingsFile settingsFile;
  Settings ownSettings;
  Progress ownProgress;
  Library ownLibrary;
  Pages ownPages;
  Viewport ownViewport;
};

/// The whole game, but for its window and its clock.
class App final : private AppHoldings, public Context {
 public:
  App(Host theHost, Sound& theSound);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  /// Runs one frame, and leaves its picture in `look`.
  void frame(std::span<const InputEvent> events, Seconds now);
  /// It lasts until the next frame.
  const WindowLook& look() const { return look_; }
  /// How long the next frame can wait if no event comes.
  Seconds rest() const;

  /// Null once the program has ended.
  Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  /// Whether a screen of this name is anywhere in the stack.
  bool holds(std::string_view name) const;
  const Notices& notices() const { return notices_; }
  /// Menus and panels take one press a frame, and the rest wait.
  bool hasEventsWaiting() const { return !waiting_.empty(); }

  void push(std::unique_ptr<Screen> screen) override;
  void pop() override;
  void quit() override;
  void notify(std::string message, Tone tone = Tone::Plain) override;
  std::vector<std::filesystem::path> dataPaths() const override;
  std::string clipboard() const override { return host.clipboard(); }
  void setClipboard(const std::string& text) override { host.setClipboard(text); }
  std::string label(Control control) const override;
  void* texture(std::shared_ptr<const PanelPicture> picture) override;

 private:
  template <typename Work>
  void guarded(const Work& work);
  std::vector<InputEvent> nextEvents();
  void takeWindowEvent(const InputEvent& event);
  void askToClose();
  void changeScreens();
  void dropScreens();
  void fitPages(const Screen& screen);
  void run(Screen& screen, std::span<const InputEvent> events, Seconds now);
  void obeyGlobalControls(const Screen& screen, const FrameInput& input);
  void keepSettings();
  void describe(const Screen& screen, Seconds now);

  Size window_{2 * kDsScreen.width, 4 * kDsScreen.height};
  std::deque<InputEvent> waiting_;
  InputMapper mapper_;
  Notices notices_;
  Panels panels_;
  WindowLook look_;
  Settings keptSettings_;

  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> arriving_;
  bool popping_ = false;
  bool quitting_ = false;
  /// When the top screen first drew; absent until it has.
  std::optional<Seconds> shownAt_;
};

}  // namespace lemmus

#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "game/app/screen.hpp"
#include "game/profile/settings.hpp"
#include "platform/user_folders.hpp"

namespace lemmus {

class Library;
class Pages;
class Progress;
class Sound;
struct PanelPicture;

enum class Tone : std::uint8_t { Plain, Warning };

/// All that a screen can use. The App implements it, and it outlives every screen.
class Context {
 public:
  Library& library;
  Settings& settings;
  Progress& progress;
  Sound& sound;
  /// They have the size that the top screen's viewport asks for.
  Pages& pages;
  const Viewport& viewport;
  const UserFolders& folders;

  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  // The stack changes once the running call of the screen has returned, so a screen may pop itself.
  virtual void push(std::unique_ptr<Screen> screen) = 0;
  /// Removes the running screen, however often it asks. The program ends with its last screen.
  virtual void pop() = 0;
  void replace(std::unique_ptr<Screen> screen) {
    pop();
    push(std::move(screen));
  }
  /// Ends the program without asking any screen.
  virtual void quit() = 0;

  /// Shows a message over any screen for some seconds, wrapped as needed. A warning is also logged.
  virtual void notify(std::string message, Tone tone = Tone::Plain) = 0;
  /// Where the library looks: the paths of the command line, then those that the player has added.
  virtual std::vector<std::filesystem::path> dataPaths() const = 0;
  virtual std::string clipboard() const = 0;
  virtual void setClipboard(const std::string& text) = 0;
  /// The key or button for a control on the device last used, such as "F5" or "Pad A". It may be empty.
  virtual std::string label(Control control) const = 0;
  /// The ImTextureID of a picture, for this frame's panels.
  virtual void* texture(std::shared_ptr<const PanelPicture> picture) = 0;

 protected:
  Context(Library& theLibrary, Settings& theSettings, Progress& theProgress, Sound& theSound, Pages& thePages,
          const Viewport& theViewport, const UserFolders& theFolders)
      : library(theLibrary),
        settings(theSettings),
        progress(theProgress),
        sound(theSound),
        pages(thePages),
        viewport(theViewport),
        folders(theFolders) {}
  ~Context() = default;
};

}  // namespace lemmus

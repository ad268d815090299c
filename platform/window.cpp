#include "platform/window.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string_view>
#include <utility>

#include "platform/event_reader.hpp"
#include "platform/painter.hpp"

namespace lemmus {
namespace {

constexpr Size kSmallestWindow{256, 192};
constexpr int kUsualRefreshRate = 60;

constexpr std::array<std::string_view, 11> kArrowArt{
    "#       ", "##      ", "#o#     ", "#oo#    ", "#ooo#   ", "#oooo#  ",
    "#ooooo# ", "#ooo####", "#o#o#   ", "## #o#  ", "    ##  ",
};

SdlHandle<SDL_Cursor> makeArrow(int scale) {
  const int width = static_cast<int>(kArrowArt[0].size());
  const int height = static_cast<int>(kArrowArt.size());
  const auto art =
      sdlMade(SDL_CreateRGBSurfaceWithFormat(0, width * scale, height * scale, 32, SDL_PIXELFORMAT_ARGB8888));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const SDL_Rect dot{x * scale, y * scale, scale, scale};
      if (kArrowArt[y][x] != ' ')
        SDL_FillRect(art.get(), &dot, kArrowArt[y][x] == '#' ? 0xFF101018 : 0xFFFFFFFF);
    }
  }
  return SdlHandle<SDL_Cursor>(SDL_CreateColorCursor(art.get(), 0, 0));
}

class VideoSystem {
 public:
  VideoSystem() {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // With no desktop, SDL settles for a driver that shows nothing, unless the user has asked for that.
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        (!SDL_GetHint(SDL_HINT_VIDEODRIVER) &&
         SDL_GetCurrentVideoDriver() == std::string_view("offscreen"))) {
      throw Error(
          "there is no display to open a window on; start it from a desktop, or see --help for the "
          "commands that need none");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  }
  VideoSystem(const VideoSystem&) = delete;
  VideoSystem& operator=(const VideoSystem&) = delete;
  ~VideoSystem() { SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER); }
};

Size suitingDesktop(Size unit, int display) {
  constexpr int kRoomForTitleBar = 48;
  SDL_Rect desktop{0, 0, 1024, 768};
  SDL_GetDisplayUsableBounds(display, &desktop);
  const int scale =
      std::max(1, std::min(desktop.w * 9 / 10 / unit.width, (desktop.h - kRoomForTitleBar) / unit.height));
  return {unit.width * scale, unit.height * scale};
}

}  // namespace

struct Window::Parts {
  explicit Parts(Size unit)
      : chosenSize(suitingDesktop(unit, 0)),
        window(sdlMade(SDL_CreateWindow("Lemmus", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        chosenSize.width, chosenSize.height,
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI))),
        painter(*window) {
    SDL_SetWindowMinimumSize(window.get(), kSmallestWindow.width, kSmallestWindow.height);
  }

  Size points() const {
    Size size;
    SDL_GetWindowSize(window.get(), &size.width, &size.height);
    return size;
  }

  void setPointer(int scale) {
    if (std::exchange(pointerScale, scale) == scale) return;
    SDL_ShowCursor(scale > 0 ? SDL_ENABLE : SDL_DISABLE);
    if (scale == 0) return;
    // The desktop enlarges a cursor itself where a point is more than a pixel.
    auto next = makeArrow(std::max(1, scale * points().width / std::max(1, painter.size().width)));
    SDL_SetCursor(next.get());
    arrow = std::move(next);
  }

  VideoSystem video;
  Size chosenSize;
  SdlHandle<SDL_Window> window;
  Painter painter;
  EventReader reader;
  SdlHandle<SDL_Cursor> arrow;
  int pointerScale = -1;
  bool fullScreen = false;
  bool captured = false;
};

Window::Window(Size unit) : parts_(std::make_unique<Parts>(unit)) {}

Window::~Window() = default;

Size Window::size() const { return parts_->painter.size(); }

void Window::reshape(Size unit) {
  SDL_Window* window = parts_->window.get();
  if (parts_->fullScreen || parts_->points() != parts_->chosenSize) return;
  const int display = SDL_GetWindowDisplayIndex(window);
  parts_->chosenSize = suitingDesktop(unit, display);
  SDL_SetWindowSize(window, parts_->chosenSize.width, parts_->chosenSize.height);
  const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  SDL_SetWindowPosition(window, centred, centred);
}

std::chrono::duration<double> Window::refreshPeriod() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
  return std::chrono::duration<double>(1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : kUsualRefreshRate));
}

std::vector<InputEvent> Window::events(std::chrono::duration<double> patience) {
  std::vector<InputEvent> events;
  SDL_Event event;
  const auto milliseconds = static_cast<int>(std::lround(std::max(0.0, patience.count()) * 1000));
  for (int any = SDL_WaitEventTimeout(&event, milliseconds); any != 0; any = SDL_PollEvent(&event)) {
    if (event.type == SDL_RENDER_DEVICE_RESET) parts_->painter.forgetTextures();
    parts_->reader.read(event, size(), parts_->points(), events);
  }
  return events;
}

void Window::show(const WindowLook& look) {
  SDL_Window* window = parts_->window.get();
  if (look.title != SDL_GetWindowTitle(window)) SDL_SetWindowTitle(window, look.title.c_str());
  if (std::exchange(parts_->fullScreen, look.fullScreen) != look.fullScreen) {
    SDL_SetWindowFullscreen(window, look.fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
  if (std::exchange(parts_->captured, look.capturePointer) != look.capturePointer) {
    SDL_SetWindowMouseGrab(window, look.capturePointer ? SDL_TRUE : SDL_FALSE);
  }
  parts_->setPointer(look.pointerScale);
  if ((SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) == 0) parts_->painter.paint(look);
}

std::string desktopClipboard() { return SdlHandle<char>(SDL_GetClipboardText()).get(); }

void setDesktopClipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace lemmus

#pragma once

#include "game/app/frame_input.hpp"
#include "game/profile/settings.hpp"
#include "video/pages.hpp"

namespace lemmus {

/// A page of the wide layout is at least this large, in any window, and at most `kLargestWidePage`.
inline constexpr Size kSmallestWidePage{400, 224};
inline constexpr Size kLargestWidePage{1280, 448};

/// How large the game's picture is, and where it lies in the window.
struct Viewport {
  ScreenLayout layout = ScreenLayout::Ds;
  Size page = kDsScreen;  ///< The visible pixels of the main screen.
  Rect main;              ///< In window pixels. An empty one shows no picture.
  Rect top;               ///< Empty in the wide layout.

  /// A layout, as large as fits in a part of the window.
  static Viewport fitted(ScreenLayout layout, Scaling scaling, Rect area);
  /// One screen that covers `area` with pixels of `scale` x `scale`; its last row and column may stick out.
  static Viewport covering(Rect area, int scale);

  bool operator==(const Viewport&) const = default;
  /// Window pixels for each of the picture's.
  double scale() const { return static_cast<double>(main.width) / page.width; }
  ScreenPoint toScreen(Point inWindow) const;
  /// The middle of that pixel.
  Point toWindow(ScreenPoint point) const;
};

}  // namespace lemmus

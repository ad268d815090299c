#pragma once

#include <vector>

#include "video/surface.hpp"

namespace lemmus {

/// One screen of the DS.
inline constexpr Size kDsScreen{256, 192};

/// The video memory: the main screen's two pages, in banks A and B, and the top screen's surface.
///
/// The hidden page holds the frame before last, so every frame draws all of it.
class Pages {
 public:
  /// The DS layout: pages of 256 x 256, of which 192 rows show, and a top screen.
  Pages();
  /// The wide layout: one screen, of this size but no smaller than the DS's.
  explicit Pages(Size screen);

  bool hasTop() const { return top_.size().width > 0; }
  /// Of the main screen.
  Size size() const { return size_; }

  /// The visible part of the page to draw on.
  Surface hidden() { return page(1 - shownBank_); }
  Surface shown() { return page(shownBank_); }
  /// Swaps the two, copying nothing.
  void flip() { shownBank_ = 1 - shownBank_; }
  /// Empty in the wide layout.
  Surface top() { return top_.surface(); }

  /// Bank A, then bank B.
  std::span<const Colour> banks() const { return banks_; }

  /// The top screen, if there is one, above the shown page.
  Canvas screenshot();

 private:
  Surface page(int bank);

  Size size_;
  Size pageSize_;
  std::vector<Colour> banks_;
  Canvas top_;
  int shownBank_ = 0;
};

}  // namespace lemmus

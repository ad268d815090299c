#include "video/pages.hpp"

namespace lemmus {
namespace {

/// The hardware's bitmaps come in multiples of this.
constexpr int kPageUnit = 256;

constexpr int wholePageUnits(int pixels) { return (pixels + kPageUnit - 1) / kPageUnit * kPageUnit; }

}  // namespace

Pages::Pages() : Pages(kDsScreen) { top_ = Canvas(kDsScreen); }

Pages::Pages(Size screen)
    : size_{std::max(screen.width, kDsScreen.width), std::max(screen.height, kDsScreen.height)},
      pageSize_{wholePageUnits(size_.width), wholePageUnits(size_.height)},
      banks_(std::size_t{2} * pageSize_.width * pageSize_.height, kBlack) {}

Surface Pages::page(int bank) { return {banks_.data() + bank * (banks_.size() / 2), size_, pageSize_.width}; }

Canvas Pages::screenshot() {
  const int above = top_.size().height;
  Canvas both({size_.width, above + size_.height});
  both.surface().copy(top());
  both.surface().copy(shown(), {0, above});
  return both;
}

}  // namespace lemmus

#include "audio/adlib/choice.hpp"

#include <algorithm>
#include <array>

namespace lemmus {
namespace {

// The first game. The later ones play their tunes in order.
constexpr int kFirstGameTunes = 21;
constexpr std::array kTuneRotation{6, 7, 8, 10, 11, 4, 12, 13, 14, 15, 5, 16, 17, 18, 19, 20, 21};
constexpr std::array kSpecialTunes{1, 9, 3, 2};
/// These have a tune of their own, and do not move the rotation on.
constexpr std::array kSpecialLevels{21, 43, 74, 111};

}  // namespace

int adlibTuneFor(const AdlibLayout& layout, int index, int special) {
  if (layout.tuneCount != kFirstGameTunes) return index % layout.tuneCount + 1;
  if (special >= 1 && special <= std::ssize(kSpecialTunes)) return kSpecialTunes[special - 1];
  const auto skipped = std::ranges::count_if(kSpecialLevels, [&](int level) { return level < index; });
  return kTuneRotation[(index - skipped) % kTuneRotation.size()];
}

}  // namespace lemmus

#include "formats/native/art/colour_table.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "formats/native/art/material.hpp"
#include "formats/native/art/noise.hpp"
#include "level/level.hpp"

namespace lemmus::native {
namespace {

int colourDistance(Colour a, Colour b) {
  const auto square = [](int n) { return n * n; };
  return 3 * square(a.red() - b.red()) + 4 * square(a.green() - b.green()) + 2 * square(a.blue() - b.blue());
}

}  // namespace

ColourTable::ColourTable() : known_(Colour::kOpaque) {
  palette_[kDsBrickColour] = Colour::rgb(31, 27, 14);
  palette_[kMapLemmingColour] = Colour::rgb(5, 31, 5);
  palette_[kMapViewColour] = Colour::rgb(31, 31, 31);
}

void ColourTable::addRamp(std::span<const Colour> stops) {
  if (used_ + kRampShades > kDsBrickColour)
    throw Error("the limit is {} ramps", (kDsBrickColour - 1) / kRampShades);
  constexpr int kLast = kRampShades - 1;
  for (int shade = 0; shade <= kLast; ++shade) {
    const int place = shade * (static_cast<int>(stops.size()) - 1);
    const Colour from = stops[place / kLast];
    const Colour to = stops[(place + kLast - 1) / kLast];
    const auto mix = [t = place % kLast](int a, int b) {
      return (a * (kLast - t) + b * t + kLast / 2) / kLast;
    };
    palette_[used_++] =
        Colour::rgb(mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()));
  }
}

std::uint8_t ColourTable::indexOf(Colour colour) {
  if (colour != colour.opaque()) return 0;
  std::uint8_t& index = known_[colour.bits - Colour::kOpaque];
  if (index != 0) return index;
  const auto inUse = std::span(palette_).subspan(1, used_ - 1);
  const auto nearest =
      std::ranges::min_element(inUse, {}, [&](Colour c) { return colourDistance(c, colour); });
  if (used_ < kDsBrickColour && (inUse.empty() || *nearest != colour)) {
    palette_[used_] = colour;
    return index = static_cast<std::uint8_t>(used_++);
  }
  return index = static_cast<std::uint8_t>(1 + (nearest - inUse.begin()));
}

Palette16 reduceColours(std::span<Bitmap> frames, const Palette& palette) {
  std::array<int, 256> counts{};
  for (const Bitmap& frame : frames) {
    for (const std::uint8_t pixel : frame.pixels) ++counts[pixel];
  }
  std::vector<int> kept;
  for (int index = 1; index < 256; ++index) {
    if (counts[index] > 0) kept.push_back(index);
  }
  const auto nearestTo = [&](int index, int butNot) {
    return std::ranges::min_element(kept, {}, [&](int other) {
      return other == butNot ? INT32_MAX : colourDistance(palette[other], palette[index]);
    });
  };
  Palette16 result{};
  while (kept.size() >= result.size()) {
    std::vector<int> losses;
    losses.reserve(kept.size());
    for (const int index : kept) {
      losses.push_back(rootOf(counts[index]) *
                       colourDistance(palette[index], palette[*nearestTo(index, index)]));
    }
    const auto least = kept.begin() + (std::ranges::min_element(losses) - losses.begin());
    counts[*nearestTo(*least, *least)] += counts[*least];
    kept.erase(least);
  }
  std::array<std::uint8_t, 256> values{};
  for (int index = 1; index < 256; ++index) {
    if (counts[index] > 0)
      values[index] = static_cast<std::uint8_t>(1 + (nearestTo(index, 0) - kept.begin()));
  }
  for (Bitmap& frame : frames) {
    for (std::uint8_t& pixel : frame.pixels) pixel = values[pixel];
  }
  std::ranges::transform(kept, result.begin() + 1, [&](int index) { return palette[index]; });
  return result;
}

}  // namespace lemmus::native

#pragma once

// How colours and pixels are spelt inside the strings of native files. The parsers throw Errors.

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "level/level.hpp"

namespace lemmus::native {

inline constexpr std::array<std::string_view, 7> kObjectKindNames{"entrance",   "exit",  "trap",    "hazard",
                                                                  "decoration", "water", "numbered"};
inline constexpr std::array<std::string_view, 3> kDirectionNames{"left", "right", "none"};

/// Words of the form `rrggbb`, with `~` in front if the opaque bit is clear. Colours left out are all 0.
void parseColours(std::string_view text, std::span<Colour> colours);
std::string formatColours(std::span<const Colour> colours);

/// A row on each line, with `digits` hexadecimal digits for each pixel. A dot counts as 0.
Bitmap parsePixels(std::string_view text, int digits);
std::string formatPixels(const Bitmap& picture, int digits);

/// Words of the form `x,y`.
std::vector<Point> parsePoints(std::span<const std::string_view> words);

/// The slot of an object at this place in the list, unless its line gives one.
int usualSlot(ObjectId id, std::size_t place);

}  // namespace lemmus::native

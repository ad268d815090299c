#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "video/surface.hpp"

namespace lemmus {

/// Both fonts are proportional, with digits of one width. They have ASCII, the accented letters of western
/// Europe and ← → ↑ ↓ ✓ ★ ▶ ◀ ∞ … × ·; anything else in the UTF-8 text shows as '?'.
enum class Font : std::uint8_t {
  Small,  ///< Capitals of 5 x 7 with a drop shadow: about 50 letters across a DS screen.
  Large,  ///< Capitals of 7 x 11, shaded and outlined: at least 32 letters across.
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// From one line's top to the next one's.
constexpr int lineHeight(Font font) { return font == Font::Small ? 10 : 16; }

int textWidth(Font font, std::string_view text);

/// Draws one line with its top at `at.y`, and its left end, middle or right end at `at.x`. Returns its width.
int drawText(Surface target, Font font, Point at, std::string_view text, Colour colour,
             Align align = Align::Left);

/// Lines no wider than `width`, broken at line ends, at blanks, and within a word that is too long.
std::vector<std::string> wrapText(Font font, std::string_view text, int width);

/// Wraps the text to the width of `box`, and draws the lines that fit. Returns the height that they take.
int drawParagraph(Surface target, Font font, Rect box, std::string_view text, Colour colour,
                  Align align = Align::Left);

/// The text, cut short with '…' if it is wider than `width`.
std::string shortened(Font font, std::string_view text, int width);

}  // namespace lemmus

#include <doctest/doctest.h>

#include <algorithm>

#include "video/font.hpp"
#include "video/overview_map.hpp"
#include "video/pages.hpp"

namespace lemmus {

TEST_CASE("the two pages are banks of 128 KiB, one after the other, with rows of 512 bytes") {
  Pages pages;
  CHECK(pages.banks().size_bytes() == 2 * 128 * 1024);
  CHECK(pages.shown().row(0) == pages.banks().data());
  CHECK((pages.hidden().row(0) - pages.shown().row(0)) * sizeof(Colour) == 128 * 1024);
  CHECK(pages.hidden().pitch() * sizeof(Colour) == 512);
  CHECK(pages.hidden().size() == Size{256, 192});
  CHECK(pages.top().size() == Size{256, 192});
  pages.hidden().plot({3, 2}, Colour::rgb(1, 2, 3));
  CHECK(pages.banks()[65536 + 3 + 2 * 256].bits == (0x8000 | 3 << 10 | 2 << 5 | 1));
}

TEST_CASE("a flip swaps the pages and copies nothing") {
  for (Pages pages : {Pages(), Pages({480, 270})}) {
    const Surface drawn = pages.hidden();
    drawn.fill(kWhite);
    const std::vector before(pages.banks().begin(), pages.banks().end());
    CHECK(pages.shown().at(0, 0) == kBlack);
    pages.flip();
    CHECK(pages.shown().row(0) == drawn.row(0));
    CHECK(pages.hidden().at(0, 0) == kBlack);
    CHECK(std::ranges::equal(before, pages.banks()));
  }
}

TEST_CASE("drawing never leaves its surface") {
  Canvas canvas({30, 30});
  const Rect inside{10, 10, 8, 8};
  const Surface part = canvas.surface().part(inside);
  Bitmap block({12, 12});
  std::ranges::fill(block.pixels, 1);
  for (int offset = -14; offset < 14; ++offset) {
    const Point at{offset, offset / 2};
    part.fill(Rect::at(at, {12, 12}), kWhite);
    part.frame(Rect::at(at, {12, 12}), kWhite);
    part.tint(Rect::at(at, {12, 12}), kWhite, 8);
    part.line(at, {20, -9}, kWhite);
    part.stamp(block, at, kWhite, offset % 2 == 0);
    drawText(part, Font::Large, at, "Wg", kWhite);
  }
  for (int y = 0; y < 30; ++y) {
    for (int x = 0; x < 30; ++x) REQUIRE((canvas.surface().at(x, y) != kBlack) == inside.contains({x, y}));
  }
}

TEST_CASE("magnifying repeats pixels, from any phase") {
  const auto colourAt = [](int x, int y) { return Colour::rgb(x, y, 0); };
  for (const int factor : {2, 3, 4, 8}) {
    for (int phase = 0; phase < factor; ++phase) {
      Canvas canvas({21, 13});
      for (int i = 0; i < 21 * 13; ++i) canvas.surface().at(i % 21, i / 21) = colourAt(i % 21, i / 21);
      canvas.surface().magnify(factor, {phase, factor - 1 - phase});
      for (int i = 0; i < 21 * 13; ++i) {
        REQUIRE(canvas.pixels()[i] ==
                colourAt((i % 21 + phase) / factor, (i / 21 + factor - 1 - phase) / factor));
      }
    }
  }
}

TEST_CASE("both fonts have a picture of its own for every printable letter") {
  for (const Font font : {Font::Small, Font::Large}) {
    std::vector<std::string> letters{"é", "É", "ü", "ñ", "ç", "ß", "→", "∞"};
    for (char letter = ' '; letter <= '~'; ++letter) letters.emplace_back(1, letter);
    std::vector<Canvas> seen;
    for (const std::string& letter : letters) {
      Canvas canvas({14, 22});
      drawText(canvas.surface(), font, {1, 4}, letter, kWhite);
      CHECK_MESSAGE(!std::ranges::contains(seen, canvas), letter);
      seen.push_back(canvas);
    }
    CHECK(textWidth(font, "1111") == textWidth(font, "8080"));
    CHECK(textWidth(font, "語\xFF") == textWidth(font, "??"));
  }
}

TEST_CASE("text wraps at blanks and line ends, and within a long word") {
  const int width = textWidth(Font::Small, "one two");
  CHECK(wrapText(Font::Small, "one two one\n\nend", width) ==
        std::vector<std::string>{"one two", "one", "", "end"});
  CHECK(wrapText(Font::Small, "ééé", 1) == std::vector<std::string>{"é", "é", "é"});
  CHECK(shortened(Font::Small, "one two", width) == "one two");
  CHECK(shortened(Font::Small, "one two one", width).ends_with("…"));
  CHECK(textWidth(Font::Small, shortened(Font::Small, "one two one", width)) <= width);
}

TEST_CASE("the overview map is 120 tiles of 8 x 8, numbered down each column") {
  Bitmap terrain(kLdsLevelSize);
  for (std::size_t i = 0; i < terrain.pixels.size(); ++i)
    terrain.pixels[i] = static_cast<std::uint8_t>(i % 251);
  OverviewMap map(terrain.size());
  map.setTerrain(terrain);
  map.mark({}, {});
  REQUIRE(map.tiles().size() == 120);
  const auto at = [&](Point p) { return map.tiles()[p.x / 8 * 4 + p.y / 8][p.y % 8 * 8 + p.x % 8]; };
  for (int i = 0; i < 240 * 32; ++i)
    REQUIRE(at({i % 240, i / 240}) == terrain.at(i % 240 * 20 / 3, i / 240 * 21 / 4));

  const std::array lemmings{Lemming{.x = 900, .y = 88}};
  map.mark({800, 0, 256, 168}, lemmings);
  CHECK(at({120, 15}) == kMapViewColour);
  CHECK(at({158, 31}) == kMapViewColour);
  CHECK(at({135, 16}) == kMapLemmingColour);

  Palette palette{};
  palette[kMapLemmingColour] = Colour::rgb(9, 8, 7);
  Canvas canvas(map.size());
  map.draw(canvas.surface(), {}, palette);
  CHECK(canvas.surface().at(135, 16) == palette[kMapLemmingColour]);
}

}  // namespace lemmus

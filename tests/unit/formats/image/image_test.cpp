#include <doctest/doctest.h>

#include "base/error.hpp"
#include "formats/image/png.hpp"

namespace lemmus {

TEST_CASE("every 15-bit colour survives a PNG") {
  std::vector<Colour> pixels;
  pixels.reserve(Colour::kOpaque);
  for (int bits = 0; bits < Colour::kOpaque; ++bits)
    pixels.push_back(Colour{static_cast<std::uint16_t>(bits)}.opaque());
  const DecodedPng decoded = decodePng(encodePng({256, 128}, pixels));
  CHECK(decoded.size == Size{256, 128});
  CHECK(decoded.pixels == pixels);
  CHECK(decoded.indices.empty());
}

TEST_CASE("an indexed PNG keeps its indices, even where two show one colour") {
  Bitmap picture({3, 2});
  picture.pixels = {0, 1, 2, 3, 2, 1};
  const std::vector palette{Colour::rgb(1, 2, 3), Colour::rgb(31, 0, 0), Colour::rgb(31, 0, 0),
                            Colour::rgb(0, 0, 9)};
  const DecodedPng decoded = decodePng(encodePng(picture, palette, true));
  CHECK(decoded.indices == picture);
  CHECK(decoded.pixels[0] == Colour{});
  CHECK(decoded.pixels[3] == palette[3]);
}

TEST_CASE("a PNG that is empty, cut off or too large is refused") {
  const Bytes file = encodePng(Bitmap({40, 40}), Palette16{});
  CHECK_THROWS_AS(decodePng({}), Error);
  CHECK_THROWS_AS(decodePng(ByteView(file).first(file.size() - 20)), Error);
  CHECK_THROWS_WITH_AS(decodePng(encodePng(Bitmap({4097, 1024}), Palette16{})), doctest::Contains("limit"),
                       Error);
}

}  // namespace lemmus

#include "video/own_lemmings.hpp"

#include <doctest/doctest.h>

#include <set>

#include "video/sprite_text.hpp"

using namespace lemmus;

TEST_CASE("our lemming has 16 colours, and most frames of each action differ") {
  const LemmingSprites& sprites = ownLemmingSprites();
  REQUIRE(sprites.palette);
  for (std::size_t action = 0; action < kActionCount; ++action) {
    CAPTURE(nameOf(static_cast<Action>(action)));
    std::set<std::vector<std::uint8_t>> different;
    for (const Bitmap& frame : sprites.actions[action].right) {
      CHECK(std::ranges::max(frame.pixels) > 1);
      CHECK(std::ranges::max(frame.pixels) < 16);
      different.insert(frame.pixels);
    }
    CHECK(3 * different.size() > sprites.actions[action].right.size());
  }
}

TEST_CASE("our lemming turns about its own column") {
  const LemmingAnimation& walk = ownLemmingSprites()[Action::Walk];
  for (int y = 0; y < 10; ++y) {
    for (int forward = -7; forward <= 7; ++forward) {
      REQUIRE(walk.left[0].at(8 - forward, y) == walk.right[0].at(8 + forward, y));
    }
  }
}

TEST_CASE("a fault in a sprite text is named") {
  CHECK_THROWS_WITH(parseLemmingSprites("lemmus-sprites 1\naction walk\n hat"),
                    "line 3: there is no part \"hat\"");
  CHECK_THROWS_WITH(parseLemmingSprites("lemmus-sprites 1"), "walk needs 8 frames, but has 0");
  CHECK_THROWS_WITH(parseLemmingSprites("lemmus-sprites 2"), doctest::Contains("newer Lemmus"));
}

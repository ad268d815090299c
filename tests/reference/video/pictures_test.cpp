#include <doctest/doctest.h>

#include <algorithm>

#include "formats/image/png.hpp"
#include "game/files/disk.hpp"
#include "game/library/library.hpp"
#include "level/compose.hpp"
#include "support/places.hpp"
#include "support/play_rig.hpp"
#include "support/program.hpp"
#include "video/own_lemmings.hpp"
#include "video/scenery.hpp"

namespace lemmus {
namespace {

DecodedPng rendered(std::vector<std::string> arguments) {
  const test::TempFolder folder;
  arguments.insert(arguments.begin(),
                   {"--data", test::referencePath("dos"), "render", "-o", folder / "a.png"});
  REQUIRE(test::runLemmus(arguments).status == 0);
  return decodePng(readFile(folder / "a.png"));
}

}  // namespace

REFERENCE_TEST("whole DOS levels match the reference pictures, index for index and colour for colour") {
  const Library library({test::referencePath("dos")});
  int pictures = 0;
  for (const auto& entry : std::filesystem::directory_iterator(test::referencePath("golden/pictures"))) {
    std::string id = entry.path().stem();
    if (std::ranges::count(id, '-') != 2) continue;
    std::ranges::replace(id, '-', '/');
    CAPTURE(id);
    const DecodedPng expected = decodePng(readFile(entry.path()));
    CHECK(rendered({id}).indices == expected.indices);
    const Level level = library.load(id);
    Canvas canvas(level.size);
    drawScenery(canvas.surface(), {}, level, composeTerrain(level));
    CHECK(std::ranges::equal(canvas.pixels(), expected.pixels));
    ++pictures;
  }
  CHECK(pictures == 12);
}

// These sums are of our own pictures, so they show a change and not that a picture is right.
REFERENCE_TEST("the picture of every DOS level, objects included, stays as it is") {
  const Library library({test::referencePath("dos")});
  for (const auto& [id, expected] : {std::pair{"lemmings", 0xE9A5149FU},
                                     {"ohno", 0x34AC4B2AU},
                                     {"xmas91", 0x5EBB9067U},
                                     {"xmas92", 0xCCD8480DU},
                                     {"holiday93", 0x76A03E11U},
                                     {"holiday94", 0x84584C62U}}) {
    const GameRef game = library.game(id);
    std::uint32_t sum = 0;
    for (const LevelEntry* entry : game->levels()) {
      const Level level = library.load(entry->id);
      sum = checksum(dosLevelPicture(level, composeTerrain(level)).pixels, sum);
    }
    CHECK_MESSAGE(sum == expected, game->id);
  }
}

REFERENCE_TEST("the terrain of the level with every kind of piece is rendered as its reference picture") {
  CHECK(rendered({test::referencePath("ds/made/Shapes/02_pieces.lds"), "--view", "terrain"}).pixels ==
        decodePng(readFile(test::referencePath("ds/made/02_pieces.png"))).pixels);
}

REFERENCE_TEST("one-way arrows show on the terrain of Taxing 13, and nowhere else") {
  const Level level = Library({test::referencePath("dos")}).load("lemmings/taxing/13");
  const Bitmap terrain = composeTerrain(level);
  const Bitmap picture = dosLevelPicture(level, terrain);
  int arrowPixels = 0;
  for (const Object& object : level.objects) {
    const Rect box = level.boxOf(object).clipped(level.bounds());
    for (int i = 0; object.onTerrain && i < box.width * box.height; ++i) {
      const Point p{box.x + i % box.width, box.y + i / box.width};
      if (picture.at(p.x, p.y) == terrain.at(p.x, p.y)) continue;
      REQUIRE(terrain.at(p.x, p.y) != 0);
      REQUIRE((picture.at(p.x, p.y) & ~1) == 4);
      ++arrowPixels;
    }
  }
  CHECK(arrowPixels > 200);
}

REFERENCE_TEST("Wicked 2 runs faster than its neighbours") {
  const Library library({test::referencePath("dos")});
  for (const auto& [id, ticks] : {std::pair{"ohno/wicked/2", 50}, {"ohno/wicked/3", 17}}) {
    test::PlayRig rig;
    rig.open(library.load(id));
    rig.frames(60);
    CHECK(rig.now().tick() == ticks);
  }
}

REFERENCE_TEST("our lemming has the frames and sizes of the DOS one") {
  const Level level = Library({test::referencePath("dos/lemmings")}).load("lemmings/fun/1");
  for (std::size_t action = 0; action < kActionCount; ++action) {
    const LemmingAnimation& ours = ownLemmingSprites().actions[action];
    const LemmingAnimation& dos = level.graphics.lemmings->actions[action];
    CHECK(ours.right.size() == dos.right.size());
    CHECK(ours.left.size() == dos.left.size());
    CHECK(ours.right[0].size() == dos.right[0].size());
  }
}

}  // namespace lemmus

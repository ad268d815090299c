#include "video/scene.hpp"

#include <doctest/doctest.h>

#include "level/compose.hpp"
#include "support/made_ds_level.hpp"
#include "support/yard.hpp"
#include "video/physics_view.hpp"
#include "video/scenery.hpp"

namespace lemmus {
namespace {

Canvas wholeScenery(const Level& level) {
  Canvas canvas(level.size);
  drawScenery(canvas.surface(), {}, level, composeTerrain(level));
  return canvas;
}

}  // namespace

TEST_CASE("the playfield agrees with the simulation at any moment, in any order") {
  for (const Rules rules : {Rules::Lemmings, Rules::Ds}) {
    const Level level = test::yard(rules, 20);
    Simulation game(level);
    Playfield playfield(level, composeTerrain(level), game);
    std::mt19937 random(7);
    std::vector<Simulation> moments;
    for (int i = 0; i < 60; ++i) {
      game.apply(test::randomOrder(random, game));
      game.runUntil(game.tick() + 15);
      moments.push_back(game);
    }
    std::ranges::shuffle(moments, random);
    const std::uint8_t brick = level.isDos() ? kDosBrickColour : kDsBrickColour;
    int bricks = 0;
    for (const Simulation& moment : std::span(moments).first(12)) {
      playfield.follow(moment);
      CHECK_FALSE(playfield.follow(moment));
      int wrong = 0;
      for (int i = 0; i < 300 * 160; ++i) {
        const Point p{480 + i % 300, i / 300};
        const int expected = !moment.solid().at(p) ? 0 : (moment.bricks().at(p) ? brick : 9);
        wrong += playfield.pixels().at(p.x, p.y) != expected ? 1 : 0;
        bricks += expected == brick ? 1 : 0;
      }
      REQUIRE(wrong == 0);
    }
    CHECK(bricks > 0);
  }
}

TEST_CASE("a view at any zoom and place shows the pixels of the whole level") {
  std::mt19937 random(3);
  for (const Level& level : {test::randomDsLevel(1), test::randomDosLevel(2)}) {
    Canvas whole = wholeScenery(level);
    const Bitmap terrain = composeTerrain(level);
    for (const int zoom : {1, 1, 2, 4, 8}) {
      const Point near = level.objects[random() % level.objects.size()].at;
      const Camera camera{
          {near.x * zoom - static_cast<int>(random() % 90), near.y * zoom - static_cast<int>(random() % 60)},
          zoom};
      Canvas view({101, 67});
      drawScenery(view.surface(), camera, level, terrain);
      for (int i = 0; i < 101 * 67; ++i) {
        const Point p = camera.toLevel({i % 101, i / 101});
        REQUIRE(view.pixels()[i] ==
                (level.bounds().contains(p) ? whole.surface().at(p.x, p.y) : backdropOf(level)));
      }
    }
  }
}

TEST_CASE("DOS objects mix with the colours below them as their flags say") {
  Level level = test::yard(Rules::Lemmings);
  Object& object = level.objects[1];
  object.at = {600, 76};
  const auto airAndGround = [&] {
    const Bitmap picture = dosLevelPicture(level, composeTerrain(level));
    return std::pair<int, int>(picture.at(612, 78), picture.at(612, 82));
  };
  CHECK(airAndGround() == std::pair(6, 6));
  object.behind = true;
  CHECK(airAndGround() == std::pair(6, 9));
  object.onTerrain = true;
  CHECK(airAndGround() == std::pair(0, 4));
}

TEST_CASE("under ds, exits lie behind the terrain and decorations on either side") {
  Level level = test::yard(Rules::Ds);
  Object& object = level.objects[1];
  object.at = {600, 76};
  CHECK(wholeScenery(level).surface().at(612, 78) == level.palette[6]);
  CHECK(wholeScenery(level).surface().at(612, 82) == level.palette[9]);
  level.graphics.objects[{ObjectKind::Decoration}] = level.graphics.objects[object.id];
  object.id.kind = ObjectKind::Decoration;
  CHECK(wholeScenery(level).surface().at(612, 82) == level.palette[6]);
  object.behind = true;
  CHECK(wholeScenery(level).surface().at(612, 82) == level.palette[9]);
}

TEST_CASE("entrances open, and exits loop, at their family's ticks") {
  const auto frameAt = [](Rules rules, int object, Tick tick) {
    const Level level = test::yard(rules);
    Simulation game(level);
    game.runUntil(tick);
    return objectFrame(level, object, &game);
  };
  for (const auto& [tick, frame] : {std::pair{34, 1}, {35, 2}, {42, 9}, {43, 0}})
    CHECK(frameAt(Rules::Lemmings, 0, tick) == frame);
  for (const auto& [tick, frame] : {std::pair{38, 1}, {39, 2}, {46, 9}, {47, 0}})
    CHECK(frameAt(Rules::Ds, 0, tick) == frame);
  CHECK(frameAt(Rules::Lemmings, 1, 13) == 3);
  CHECK(frameAt(Rules::Ds, 1, 13) == 2);
}

TEST_CASE("a ds lemming that faces left is mirrored about its own column") {
  const LemmingArt art(test::yard(Rules::Ds));
  Canvas right({41, 30});
  Canvas left({41, 30});
  art.draw(right.surface(), {}, {.x = 20, .y = 20, .dx = 1, .n = 5, .action = Action::Mine});
  art.draw(left.surface(), {}, {.x = 20, .y = 20, .dx = -1, .n = 5, .action = Action::Mine});
  CHECK(right != left);
  for (int i = 0; i < 41 * 30; ++i) REQUIRE(right.pixels()[i] == left.surface().at(40 - i % 41, i / 41));
}

TEST_CASE("the physics view tells ground, steel, exits and blockers' fields apart") {
  for (const Rules rules : {Rules::Lemmings, Rules::Ds}) {
    Level level = test::yard(rules);
    level.steel.push_back({{600, 132, 16, 16}});
    Simulation game(level);
    game.runUntil(100);
    REQUIRE(game.apply(Assign{0, Skill::Blocker}));
    game.runUntil(102);
    Canvas canvas(level.size);
    drawPhysics(canvas.surface(), {}, game);
    const Surface view = canvas.surface();
    CHECK(view.at(650, 60) == kBlack);
    CHECK(view.at(650, 140) == kPhysicsKeys[0].colour);
    CHECK(view.at(604, 140) == kPhysicsKeys[1].colour);
    CHECK(view.at(704, 122) == mixed(kBlack, kPhysicsKeys[3].colour, 12));
    CHECK(view.at(game.find(0)->x + 4, 77) == mixed(kBlack, kPhysicsKeys[7].colour, 12));
  }
}

}  // namespace lemmus

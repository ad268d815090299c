#include <doctest/doctest.h>

#include <random>

#include "base/error.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/ds/level_file.hpp"
#include "game/editor/model/checks.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/effects.hpp"
#include "game/editor/model/hand.hpp"
#include "game/editor/view.hpp"
#include "level/compose.hpp"
#include "support/made_ds_level.hpp"

namespace lemmus::editor {
namespace {

Bytes storedBytes(const Level& level) {
  return level.isDos() ? dos::writeRecord(level) : ds::writeLevel(level);
}
void editAtRandom(Document& document, std::mt19937& random) {
  Selection items = itemsOn(document.level(), Layer::All);
  std::erase_if(items, [&](Item) { return random() % 8 != 0; });
  document.select(items);
  const Point by{static_cast<int>(random() % 17) - 8, static_cast<int>(random() % 17) - 8};
  document.edit("Edit", [&](Level& level, Selection& selection) {
    switch (random() % 10) {
      case 0: return move(level, selection, by);
      case 1: return remove(level, selection);
      case 2: selection = paste(level, copy(level, selection), by); return;
      case 3: return restack(level, selection, static_cast<Restack>(random() % 4));
      case 4: return flip(level);
      case 5: return flip(level, selection);
      case 6:
        selection.clear();
        removeIdlePieces(level);
        return;
      case 7: selection = add(level, steelOver(level, {by.x + 100, 20, 150, 30})); return;
      case 8: level.ownTextures.deep.push_back({.picture = Bitmap({3, 3})}); return;
      default: level.title += "!"; ++level.rate;
    }
  });
}

/// A floor of plain ground from y = 100 down, and the graphics of a made-up level.
Level plainFloor() {
  Level level = test::randomDsLevel(1, 0);
  level.objects.clear();
  level.steel.clear();
  level.oneWay.clear();
  level.pieces.push_back({.kind = PieceKind::Plain, .colour = 5, .at = {0, 100}, .size = Size{400, 40}});
  return level;
}

Piece blockAt(Point at, std::uint8_t colour = 9) {
  return {.kind = PieceKind::Plain, .colour = colour, .at = at, .size = Size{20, 20}};
}

bool warns(const Level& level, std::string_view words) {
  return std::ranges::any_of(warningsOf(level, composeTerrain(level)),
                             [&](const Warning& warning) { return warning.text.contains(words); });
}

void stroke(Hand& hand, Document& document, Point from, Point to, Grip grip = {}) {
  grip.at = from;
  hand.press(document, grip);
  for (const Point at : {Point{(from.x + to.x) / 2, (from.y + to.y) / 2}, to}) {
    grip.at = at;
    hand.drag(document, grip);
  }
  hand.release(document, grip);
}

TEST_CASE("undoing any edits passes back through every state to the same bytes, and redoing passes forward") {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Document document(seed % 2 == 0 ? test::randomDsLevel(seed) : test::randomDosLevel(seed));
    const Bytes original = storedBytes(document.level());
    std::mt19937 random(seed);
    std::vector<LevelDesign> states{document.level().design()};
    for (int i = 0; i < 25; ++i) {
      editAtRandom(document, random);
      if (document.level().design() != states.back()) states.push_back(document.level().design());
      if (document.level().isDos())
        REQUIRE(std::ranges::is_sorted(document.level().objects, std::less_equal(), &Object::slot));
    }
    for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
      CHECK(document.modified());
      document.undo();
      REQUIRE(document.level().design() == *state);
    }
    CHECK(storedBytes(document.level()) == original);
    CHECK_FALSE(document.modified());
    CHECK(document.undoLabel().empty());
    for (auto state = states.begin() + 1; state != states.end(); ++state) {
      document.redo();
      REQUIRE(document.level().design() == *state);
    }
    CHECK(document.terrain() == composeTerrain(document.level()));
  }
}

TEST_CASE("a saved state that a new edit cuts from the history is never taken for saved again") {
  Document document(plainFloor());
  const auto raiseRate = [](Level& level, Selection&) { ++level.rate; };
  document.edit("Rate", raiseRate);
  document.markSaved();
  document.undo();
  document.edit("Title", [](Level& level, Selection&) { level.title = "Other"; });
  CHECK(document.modified());
  CHECK(document.redoLabel().empty());
}

TEST_CASE("a change that fails leaves the level as it was") {
  Document document(plainFloor());
  const auto fail = [](Level& level, Selection&) {
    level.pieces.clear();
    throw Error("no");
  };
  CHECK_THROWS_AS(document.edit("Fail", fail), Error);
  CHECK(document.level().design() == plainFloor().design());
  CHECK_FALSE(document.modified());
}

TEST_CASE("one flip of a ds level is the exact mirror of all that the rules see") {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const Level level = test::randomDsLevel(seed, 80);
    Level flipped = level;
    flip(flipped);
    const int width = level.size.width;
    const auto mirror = [&](Rect box) {
      return box.empty() ? box : Rect{width - box.endX(), box.y, box.width, box.height};
    };
    Bitmap expected = composeTerrain(level);
    for (int y = 0; y < expected.height; ++y) std::reverse(expected.row(y), expected.row(y) + width);
    CHECK(solidChecksum(composeTerrain(flipped)) == solidChecksum(expected));
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
      CHECK(flipped.zoneOf(flipped.objects[i]) == mirror(level.zoneOf(level.objects[i])));
    }
    CHECK(flipped.objects[0].at.x == width - 1 - level.objects[0].at.x);
    CHECK(flipped.objects[0].facing != level.objects[0].facing);
    CHECK(flipped.steel[0].box == mirror(level.steel[0].box));
    CHECK(flipped.oneWay[0] == OneWayArea{mirror(level.oneWay[0].box), Direction::Right});
  }
}

TEST_CASE("two flips restore any level, and a DOS level's triggers and one-way walls follow the first") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Level level = seed % 2 == 0 ? test::randomDsLevel(seed) : test::randomDosLevel(seed);
    Level flipped = level;
    flip(flipped);
    if (level.isDos()) {
      CHECK(flipped.zoneOf(flipped.objects[0]).x == level.size.width - level.zoneOf(level.objects[0]).endX());
      CHECK(effectOf(flipped, flipped.objects[3]) == Effect::OneWayRight);
    }
    flip(flipped);
    CHECK(flipped.design() == level.design());
  }
}

TEST_CASE("tidying changes no pixel, and leaves no piece that could go") {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    Level level = seed % 2 == 0 ? test::randomDsLevel(seed, 60) : test::randomDosLevel(seed, 60);
    level.arrowColour = 0;
    const Bitmap before = composeTerrain(level);
    CHECK(removeIdlePieces(level) > 0);
    CHECK(composeTerrain(level) == before);
    for (std::size_t i = 0; i < level.pieces.size(); ++i) {
      Level without = level;
      without.pieces.erase(without.pieces.begin() + static_cast<int>(i));
      CHECK(composeTerrain(without) != before);
    }
  }
}

TEST_CASE("tidying puts one steel area over a row of steel pieces, and none over a hidden one") {
  Level level = plainFloor();
  level.ownTextures.deep = {{.picture = Bitmap({16, 16}), .looksLikeSteel = true}};
  std::ranges::fill(level.ownTextures.deep[0].picture.pixels, 77);
  for (const int x : {10, 26, 42, 200})
    level.pieces.push_back({.kind = PieceKind::Deep, .ownTexture = true, .at = {x, 50}});
  level.pieces.push_back(blockAt({198, 48}));
  CHECK(warns(level, "only looks like steel"));
  CHECK(coverSteelPieces(level) == 1);
  CHECK(level.steel.at(0).box == Rect{10, 50, 48, 16});
  CHECK(coverSteelPieces(level) == 0);
  CHECK_FALSE(warns(level, "only looks like steel"));
}

TEST_CASE("DOS steel is drawn on its grid, in areas that the record can hold") {
  Level level = test::randomDosLevel(1);
  CHECK(add(level, steelOver(level, {101, 21, 150, 30})).size() == 3);
  CHECK(dos::obstaclesToWriting(level).empty());
  CHECK(level.steel.back().box == Rect{228, 20, 24, 32});
}

TEST_CASE("DOS objects take the first free slot, and swap slots on request") {
  Level level = test::randomDosLevel(1);
  Selection gap{{ItemKind::Object, 2}};
  remove(level, gap);
  CHECK(add(level, {newObject(level, kDosEntrance), newObject(level, kDosEntrance)}) ==
        Selection{{ItemKind::Object, 2}, {ItemKind::Object, 8}});
  const Item exit = moveToSlot(level, {ItemKind::Object, 0}, 20);
  CHECK(isOnlyPicture(level, level.objects[exit.index]));
  CHECK(warns(level, "slot above 15"));
  CHECK(warns(level, "no exit"));
  CHECK(moveToSlot(level, exit, 1).index == 0);
  CHECK(isEntrance(level.objects.back()));
}

TEST_CASE("one step forward passes the next piece that overlaps") {
  Level level = plainFloor();
  level.pieces = {blockAt({0, 0}, 1), blockAt({500, 0}, 2), blockAt({5, 5}, 3), blockAt({6, 6}, 4)};
  Selection selection{{ItemKind::Piece, 0}};
  restack(level, selection, Restack::Forward);
  CHECK(selection == Selection{{ItemKind::Piece, 2}});
  CHECK(level.pieces[2].colour == 1);
  restack(level, selection, Restack::ToBack);
  CHECK(level.pieces[0].colour == 1);
}

TEST_CASE("pasting takes a level's own textures along, but not across families") {
  const Level source = test::randomDsLevel(3);
  Level target = source;
  target.pieces.clear();
  target.ownTextures = {};
  Selection pieces = itemsOn(source, Layer::All);
  std::erase_if(pieces, [](Item item) { return item.kind != ItemKind::Piece; });
  const Clip clip = copy(source, pieces);
  paste(target, clip, {});
  CHECK(composeTerrain(target) == composeTerrain(source));
  Level dos = test::randomDosLevel(1);
  CHECK_THROWS_AS(paste(dos, clip, {}), Error);
}

TEST_CASE("odd levels get warnings, and still show their true tiles") {
  Level level = plainFloor();
  CHECK(warningsOf(level, composeTerrain(level)).front().severity == Severity::Unplayable);
  CHECK(startOfAny(level, composeTerrain(level)).physicsAt({5, 105}).solid);
  CHECK_FALSE(tryProof(level, composeTerrain(level), {}));

  level.objects = {{.id = {ObjectKind::Entrance, 0, true}, .at = {50, 120}},
                   {.id = {ObjectKind::Entrance, 0, true}, .at = {50, 120}},
                   {.id = {ObjectKind::Exit, 0, true}, .at = {90, 120}},
                   {.id = {ObjectKind::Trap, 9, true}}};
  level.needed = 11;
  level.palette[5] = Colour::rgb(0, 0, 6);
  level.steel.resize(65);
  for (const char* words : {"inside rock", "same spot", "exit is buried", "no picture",
                            "more lemmings must be saved", "colour of empty space", "65 steel areas"}) {
    CHECK_MESSAGE(warns(level, words), words);
  }
  level.objects[2].at.y = 30;
  CHECK(warns(level, "no floor"));
  level.objects[2] = std::get<Object>(onTheGround(level, composeTerrain(level), level.objects[2], 100));
  CHECK(floorInZone(level, composeTerrain(level), level.objects[2]) == 100);
}

TEST_CASE("the hand selects, moves, resizes and paints, each as one step") {
  Level level = plainFloor();
  level.pieces = {blockAt({10, 10}), blockAt({50, 10}), blockAt({200, 10})};
  Document document(level);
  Hand hand;

  SUBCASE("a band selects what is inside, and a drag moves all of it onto the grid") {
    stroke(hand, document, {0, 0}, {100, 50});
    REQUIRE(document.selection().size() == 2);
    hand.snap = true;
    stroke(hand, document, {15, 15}, {36, 27});
    CHECK(document.level().pieces[0].at == Point{32, 24});
    CHECK(document.level().pieces[1].at == Point{72, 24});
  }
  SUBCASE("a corner resizes") {
    stroke(hand, document, {15, 15}, {15, 15});
    stroke(hand, document, {30, 30}, {45, 60});
    CHECK(document.level().pieces[0].size == Size{35, 50});
  }
  SUBCASE("the brush lays its record side by side, with all its fields") {
    Piece eraser = blockAt({});
    eraser.erase = true;
    hand.brush = eraser;
    hand.tool = Tool::Brush;
    stroke(hand, document, {310, 60}, {352, 63});
    REQUIRE(document.level().pieces.size() == 6);
    eraser.at = {340, 50};
    CHECK(document.level().pieces.back() == eraser);
  }
  SUBCASE("a one-way area points the way of the drag, and only its layer picks its inside") {
    hand.tool = Tool::OneWay;
    stroke(hand, document, {340, 80}, {300, 40});
    CHECK(document.level().oneWay.at(0) == OneWayArea{{300, 40, 40, 40}, Direction::Left});
    CHECK(itemsAt(document.level(), Layer::All, {320, 60}).empty());
    CHECK(itemsAt(document.level(), Layer::OneWay, {320, 60}).size() == 1);
  }
  document.undo();
  CHECK(document.level().design() == level.design());
}

TEST_CASE("zooming the editor's view keeps the pixel under the mouse") {
  View view;
  view.placeAt({0, 40, 900, 400});
  view.frame({600, 84}, 168);
  view.settle();
  CHECK(view.zoom() == 2);
  const Point before = view.toLevel({123, 234});
  view.zoomBy(3, Point{123, 234});
  view.settle();
  CHECK(view.zoom() == 6);
  CHECK(view.toLevel({123, 234}) == before);
}

}  // namespace
}  // namespace lemmus::editor

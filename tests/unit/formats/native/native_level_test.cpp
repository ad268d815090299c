#include "formats/native/native_level.hpp"

#include <doctest/doctest.h>

#include <random>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/native/native_pack.hpp"
#include "game/files/disk.hpp"
#include "level/compose.hpp"
#include "replay/playback.hpp"
#include "support/native_levels.hpp"
#include "support/places.hpp"

namespace lemmus {
namespace {

using doctest::Contains;
using test::builtinStyle;
using test::nativeLevel;
using test::tomlExample;

std::string meadowWith(std::string_view lines) {
  return fmt::format("lemmus-level = 1\nstyle = \"meadow\"\n{}\n", lines);
}

LevelDesign throughToml(const LevelDesign& design) {
  return nativeLevel(formatNativeLevel(design, builtinStyle(design.style.name).get())).design();
}

/// Sets every field, often to its default, and in combinations that make no sense.
class OddDesigns {
 public:
  LevelDesign next() {
    LevelDesign d{.rules = static_cast<Rules>(below(4)),
                  .title = words(),
                  .advice = words(),
                  .rating = words(),
                  .music = words()};
    d.size = d.isDos() ? kDosLevelSize : Size{1 + below(4096), 1 + below(1024)};
    for (int* count : {&d.lemmings, &d.needed, &d.rate, &d.minutes}) *count = below(1000);
    for (int& count : d.skills.counts) count = below(4) * 50;
    d.firstView = point();
    d.superlemming = flip();
    d.style = {below(3), below(3), flip() ? "meadow" : words(), words()};
    for (Colour& colour : d.palette) colour = anyColour();
    d.arrowColour = static_cast<std::uint8_t>(below(3));
    for (int i = below(4); i > 0; --i) {
      (flip() ? d.ownTextures.deep : d.ownTextures.shallow).push_back(texture());
      d.steel.push_back({box(), below(3), bits()});
      d.oneWay.push_back({box(), flip() ? std::nullopt : std::optional(direction())});
    }
    for (int i = below(8); i > 0; --i) {
      d.pieces.push_back(piece());
      d.objects.push_back(object());
    }
    return d;
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  bool flip() { return below(2) == 0; }
  std::uint32_t bits() { return flip() ? 0 : static_cast<std::uint32_t>(random_()); }
  Colour anyColour() { return {static_cast<std::uint16_t>(bits())}; }
  Direction direction() { return flip() ? Direction::Left : Direction::Right; }
  Point point() { return {below(4000) - 2000, below(3) - 1}; }
  Rect box() { return Rect::at(point(), {below(9) - 2, below(9) - 2}); }

  std::string words() {
    constexpr std::array kParts{"  ",   "a",      "\"\"\"", "\\", "\n", "\r",  "\t",
                                "\x7F", "\u0085", "é",      "#",  "'",  "{0}", "."};
    std::string text;
    for (int i = below(5); i > 0; --i) text += kParts[below(kParts.size())];
    return text;
  }

  Texture texture() {
    Texture t{words(), Bitmap({1 + below(5), 1 + below(5)}), {}, flip()};
    const int limit = flip() ? 16 : 256;
    for (std::uint8_t& pixel : t.picture.pixels) pixel = static_cast<std::uint8_t>(below(limit));
    if (flip()) t.cover = t.picture;
    return t;
  }

  Piece piece() {
    Piece p{static_cast<PieceKind>(below(3)), below(3) * 15, flip(), static_cast<std::uint8_t>(below(2)),
            point()};
    if (flip()) p.size = box().size();
    for (bool* flag : {&p.erase, &p.behind, &p.onTerrain, &p.upsideDown, &p.mirrored, &p.swapAxes})
      *flag = flip();
    if (flip()) p.mapping = {static_cast<int>(bits()), below(9), -256, below(600)};
    p.colourMap.assign(below(2) * 16, static_cast<std::uint8_t>(below(256)));
    p.spareBits = bits();
    return p;
  }

  Object object() {
    Object o{{static_cast<ObjectKind>(below(7)), below(3), flip()},
             below(3),
             point(),
             flip(),
             flip(),
             flip(),
             bits(),
             direction(),
             below(2) * 40};
    for (Colour& colour : std::span(o.palette).first(below(2) * 16)) colour = anyColour();
    return o;
  }

  std::mt19937 random_{5};
};

TEST_CASE("the manual's complete level loads and can be won") {
  const Level level = nativeLevel(tomlExample("level-format.md", 0));
  CHECK(level.title == "Over the brook");
  CHECK(level.size == kNewLevelSize);
  CHECK(level.firstView == Point{520, 84});
  REQUIRE(level.steel.size() == 1);
  CHECK(level.steel[0].box == Rect{688, 120, 64, 8});
  const std::vector<Command> commands{{143, Assign{0, Skill::Builder}}, {420, Assign{0, Skill::Basher}}};
  CHECK(playToEnd(Simulation(level), commands).won);
}

TEST_CASE("the manual's areas and own texture load") {
  const Level level = nativeLevel(meadowWith(tomlExample("level-format.md", 1)));
  CHECK(level.oneWay == std::vector<OneWayArea>{{{700, 76, 36, 44}, Direction::Right}});
  CHECK(level.ownTextures.shallow.at(0).picture.pixels == Bytes{0, 0, 0, 1, 0, 0, 1, 2, 0, 1, 2, 2});
}

TEST_CASE("a native level and pack of version 1 give the terrain that they always gave") {
  const NativePack pack =
      parseNativePack(asText(readFile(test::sourcePath("tests/samples/native-1/pack.toml"))));
  CHECK(pack == NativePack{"Brooks and bridges", "A. Lemming", false, {{"easy", {"brook.toml"}}}});
  CHECK(pack == parseNativePack(tomlExample("level-format.md", 2)));
  const Level level = nativeLevel(asText(readFile(test::sourcePath("tests/samples/native-1/brook.toml"))));
  CHECK(solidChecksum(composeTerrain(level)) == 0x64EE0F60U);
}

TEST_CASE("every field of either family survives the trip to TOML") {
  OddDesigns designs;
  for (int i = 0; i < 300; ++i) {
    const LevelDesign design = designs.next();
    INFO(formatNativeLevel(design));
    REQUIRE(throughToml(design) == design);
  }
}

TEST_CASE("shapes are saved as outlines for as long as those still draw them") {
  LevelDesign design = nativeLevel(tomlExample("level-format.md", 0)).design();
  bool asPixels = false;
  SUBCASE("unchanged") {}
  SUBCASE("moved") { design.pieces[1].at = {0, 0}; }
  SUBCASE("copied") { design.pieces.push_back(design.pieces[2]); }
  SUBCASE("in another order") { std::swap(design.pieces[1], design.pieces[3]); }
  SUBCASE("deleted") { design.pieces.pop_back(); }
  SUBCASE("painted on") {
    design.ownTextures.deep[0].picture.at(0, 0) = 7;
    asPixels = true;
  }
  SUBCASE("in a style without the material") {
    design.style.name = "frost";
    asPixels = true;
  }
  const std::string text = formatNativeLevel(design, builtinStyle(design.style.name).get());
  CHECK((text.contains("pixels")) == asPixels);
  const Level again = nativeLevel(text);
  CHECK(again.pieces == design.pieces);
  CHECK(std::ranges::equal(again.ownTextures.deep, design.ownTextures.deep, {}, &Texture::picture,
                           &Texture::picture));
  CHECK((again.design() == design) != asPixels);  // A recipe that no longer holds is dropped.
}

TEST_CASE("a written level has a line for each piece and object, with names and no defaults") {
  const Level level = nativeLevel(tomlExample("level-format.md", 0));
  const std::string text = formatNativeLevel(level, builtinStyle("meadow").get());
  CHECK(text.c_str() == Contains("\n  { name = \"hatch\", x = 520, y = 90 },\n"));
  CHECK(text.c_str() == Contains("\n  { texture = \"oak\", x = 440, y = 48 },\n"));
  CHECK(text.c_str() == Contains("\n  { material = \"steel\", outline = \"box 688,120 64,8\" },\n"));
  CHECK(!text.contains("palette"));
}

TEST_CASE("a native level is the same however an editor saved it") {
  const std::string clean =
      tomlExample("level-format.md", 0) + "[[textures]]\npixels = \"\"\"\n12\n34\n\"\"\"\n";
  for (const std::string_view lineEnd : {"\r\n", "\r", " \t\n"}) {
    std::string text = "\xEF\xBB\xBF";
    for (const std::string_view line : splitLines(clean)) text.append(line).append(lineEnd);
    text.resize(text.size() - lineEnd.size());
    CHECK(nativeKindOf(text) == NativeKind::Level);
    CHECK(nativeLevel(text).design() == nativeLevel(clean).design());
  }
  CHECK(nativeLevel("Lemmus-Level = 1\nRULES = \"OhNo\"\nskills = { Miner = 3 }").skills[Skill::Miner] == 3);
}

TEST_CASE("the facts of a level are read without its graphics") {
  const LevelDesign facts = parseNativeFacts(tomlExample("level-format.md", 0));
  CHECK(facts.needed == 10);
  CHECK(facts.skills[Skill::Builder] == 2);
  CHECK(facts.pieces.empty());
}

TEST_CASE("a fault in a native level gives its line and cause") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"title = \"open", "line 3: the closing quote is missing"},
      {"lemings = 3", "line 3: lemings: unknown or repeated key; here you can use advice,"},
      {"rate = \"50\"", "line 3: rate: expected a whole number"},
      {"lemmings = 1000", "line 3: lemmings: 1000 is outside the limits of 0 to 999"},
      {"width = 4097", "limits of 1 to 4096"},
      {"height = 1025", "limits of 1 to 1024"},
      {"rules = \"ohno\"\nwidth = 100", "line 4: width: a DOS level is always 1584 x 160"},
      {"skills = { jumper = 1 }", "line 3: jumper: unknown"},
      {"palette = \"12345\"", "line 3: palette: \"12345\" is not a colour"},
      {"pieces = [\n{ texture = \"elm\" },\n]", "line 4: texture: there is no \"elm\"; choose from turf,"},
      {"objects = [\n\n{ name = \"home\", x = 1 },\n]", "line 5: y: this key is missing"},
      {"pieces = [{ material = \"rock\", outline = \"1,2 3 4\" }]",
       "line 3: outline: \"3\" is not a pair of numbers"},
      {"pieces = [{ material = \"rock\", outline = \"box 0,900 9,9\" }]", "none of it is inside the level"},
      {"pieces = [{ material = \"rock\", outline = \"box 0,0 8000,8000\" }]", "limit of 12000000 pixels"},
      {"textures = [{ pixels = \"12 3\" }]", "line 3: pixels: row 2 has 1 digits"},
      {"a = [" + std::string(2'000'001, ','), "line 3: the file passes the limit of 2000000 values"},
      {"a" + std::string(2000, '.') + " = 1", "line 3: the file passes the limit of 1000 dotted keys"},
  };
  for (const auto& [lines, message] : faults) {
    const std::string text = meadowWith(lines);
    CHECK_THROWS_WITH_AS(nativeLevel(text), Contains(message.c_str()), Error);
  }
  CHECK_THROWS_WITH(nativeLevel("title = \"x\""), Contains("not a Lemmus level"));
  CHECK_THROWS_WITH(nativeLevel("lemmus-level = 2\nnovelty = 1"), Contains("version 2 is newer"));
  CHECK_THROWS_WITH(nativeLevel("lemmus-level = 1\nstyle = \"moon\"\nobjects = [{ name = \"home\" }]"),
                    Contains("\"moon\" was not found; the built-in ones are cavern, foundry, frost, meadow"));
}

TEST_CASE("a level that could not be read back is not written") {
  CHECK_THROWS_WITH(formatNativeLevel({.lemmings = 1000}), Contains("999"));
}

TEST_CASE("a native level cut off anywhere loads or is refused with a line") {
  const std::string text = tomlExample("level-format.md", 0);
  for (std::size_t length = 0; length < text.size(); length += 3) {
    try {
      const Level level = nativeLevel(text.substr(0, length));
      CHECK(level.size == kNewLevelSize);
    } catch (const Error& error) {
      CHECK(std::string_view(error.what()).starts_with("line "));
    }
  }
}

TEST_CASE("a native pack is written and read back, and keeps to its folder") {
  const NativePack pack{"\"Odd\" \\ one", "", true, {{"first", {"a b.toml", "deep/é.toml"}}, {"empty", {}}}};
  CHECK(parseNativePack(formatNativePack(pack)) == pack);
  CHECK(nativeKindOf(formatNativePack(pack)) == NativeKind::Pack);
  CHECK(nativeKindOf("[package]") == NativeKind::Other);
  for (const char* path : {"../x.toml", "a/../../x.toml", "/x.toml", "..\\x.toml", "C:x.toml", ""}) {
    CHECK_THROWS_WITH(parseNativePack(formatNativePack({.ratings = {{"r", {path}}}})),
                      Contains("not inside the pack's folder"));
  }
  CHECK_THROWS_WITH(parseNativePack("lemmus-pack = 2"), Contains("newer"));
}

}  // namespace
}  // namespace lemmus

#include "formats/native/native_style.hpp"

#include <doctest/doctest.h>

#include <set>

#include "base/error.hpp"
#include "formats/image/png.hpp"
#include "game/files/disk.hpp"
#include "level/compose.hpp"
#include "support/native_levels.hpp"
#include "support/places.hpp"

namespace lemmus {
namespace {

/// A pack's files, in memory.
struct StyleFiles {
  std::map<std::string, Bytes, std::less<>> files;

  void addImage(const std::string& name, Size size, int colours) {
    Bitmap picture(size);
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
      picture.pixels[i] = static_cast<std::uint8_t>(i % (colours + 1));
    Palette palette;
    for (int i = 0; i < 256; ++i) palette[i] = Colour::rgb(i % 32, i / 8, 9);
    files["styles/" + name] = encodePng(picture, palette, true);
  }

  std::shared_ptr<const NativeStyle> read(std::string_view text) {
    files["styles/own.toml"] = Bytes(text.begin(), text.end());
    return readNativeStyle("own", [&](std::string_view path) {
      const auto found = files.find(path);
      return found == files.end() ? std::nullopt : std::optional(found->second);
    });
  }
};

Bitmap terrainOfShape(std::string_view keys) {
  return composeTerrain(
      test::nativeLevel(fmt::format("lemmus-level = 1\nstyle = \"cavern\"\npieces = [{{ {} }}]", keys)));
}

TEST_CASE("the manual's style is made from PNG files") {
  StyleFiles pack;
  pack.addImage("rock.png", {20, 20}, 255);
  pack.addImage("plate.png", {4, 4}, 3);
  pack.addImage("hatch.png", {16, 60}, 40);
  pack.addImage("home.png", {16, 32}, 3);
  const auto style = pack.read(test::tomlExample("style-format.md", 0));

  const Texture& plate = style->graphics.textures->deep.at(1);
  CHECK(plate.looksLikeSteel);
  CHECK(plate.picture.at(0, 0) == 0);
  CHECK(style->palette[plate.picture.at(2, 0)] == Colour::rgb(2, 0, 9));
  CHECK(std::ranges::max(style->graphics.textures->deep[0].picture.pixels) == kDsBrickColour - 1);

  const ObjectArt& hatch = *style->graphics.objects.at({ObjectKind::Entrance, 0});
  CHECK(hatch.frames.size() == 10);
  CHECK(hatch.size == Size{16, 6});
  CHECK(std::ranges::max(hatch.frames[0].picture.pixels) == 15);
  const ObjectArt& home = *style->graphics.objects.at({ObjectKind::Exit, 0});
  CHECK(home.handle == Point{8, 15});
  CHECK(home.zone == Rect{-2, -5, 5, 7});
  CHECK(home.palette[home.frames[1].picture.at(3, 0)] == Colour::rgb(3, 0, 9));
}

TEST_CASE("a style of version 1 opens") {
  const auto style =
      StyleFiles().read(asText(readFile(test::sourcePath("tests/samples/native-1/styles/plain.toml"))));
  CHECK(style->palette[8] == Colour::rgb(31, 31, 31));
  CHECK(style->graphics.textures->deep.at(0).name == "lump");
  const ObjectArt& trap = *style->graphics.objects.at({ObjectKind::Trap, 0});
  CHECK((trap.idleFrames == 1 && trap.actionFrames == 2 && trap.catchesWalkers && trap.catchesFallers));
  CHECK(trap.frames[2].duration == 5);
  CHECK(trap.palette[trap.frames[1].picture.at(1, 0)] == Colour::rgb(16, 31, 16));
}

TEST_CASE("layers move, hide, mirror and erase") {
  const auto style = StyleFiles().read(R"(lemmus-style = 1
    ramps = [{ name = "grey", colours = "000000 ffffff" }]
    objects = [{ name = "o", kind = "decoration", frames = 2, layers = [
      { ramps = "grey", pixels = "77", twin = true, path = "0,0 1,0" },
      { ramps = "grey", pixels = "7", at = "-3,0", erase = true, show = "01" },
    ] }])");
  const ObjectArt& art = *style->graphics.objects.begin()->second;
  CHECK(art.frames[0].picture.pixels == Bytes{0, 1, 1, 1, 1, 0});
  CHECK(art.frames[1].picture.pixels == Bytes{0, 1, 0, 0, 1, 1});
}

TEST_CASE("a fault in a style names the files, the line and the cause") {
  StyleFiles pack;
  pack.addImage("odd.png", {4, 7}, 3);
  pack.files["styles/bad.png"] = {1, 2, 3};
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"(textures = [{ name = "a", image = "no.png" }])",
       "styles/own.toml: line 2: image: styles/no.png is missing"},
      {R"(textures = [{ name = "a", image = "bad.png" }])", "line 2: image: styles/bad.png: "},
      {R"(textures = [{ name = "a", image = "../odd.png" }])", "not inside the folder of styles"},
      {R"(textures = [{ name = "a", image = "odd.png" }, { name = "A" }])", "\"A\" is used twice"},
      {R"(textures = [{ name = "a", ramps = "", pixels = "1" }])", "'1' is no shade"},
      {R"(objects = [{ name = "a", kind = "entrance", image = "odd.png" }])",
       "does not divide into 10 frames"},
      {R"(objects = [{ name = "a", kind = "exit", image = "odd.png" }])", "zone: this key is missing"},
  };
  for (const auto& [line, message] : faults) {
    const std::string text = "lemmus-style = 1\n" + line;
    CHECK_THROWS_WITH_AS(pack.read(text), doctest::Contains(message.c_str()), Error);
  }
  CHECK(readNativeStyle("../levels/pack", builtinFile) == nullptr);
}

TEST_CASE("a style is found in any letter case") {
  CHECK(readNativeStyle("Frost", builtinFile)->palette == test::builtinStyle("frost")->palette);
  CHECK(test::builtinStyle("winlemm_Soil") == nullptr);
}

TEST_CASE("level and upright lines of a rough shape are exact, and others are not") {
  const Bitmap terrain = terrainOfShape(
      R"(material = "shale", round = 0, rough = 6, outline = "100,40 200,40 300,140 100,140")");
  for (int x = 100; x < 200; ++x) CHECK((terrain.at(x, 39) == 0 && terrain.at(x, 40) != 0));
  for (int y = 40; y < 140; ++y) CHECK((terrain.at(99, y) == 0 && terrain.at(100, y) != 0));
  std::set<bool> onSlope;
  for (int i = 10; i < 90; ++i) onSlope.insert(terrain.at(200 + i, 40 + i) != 0);
  CHECK(onSlope.size() == 2);
}

TEST_CASE("a cut takes its part away") {
  const Bitmap terrain =
      terrainOfShape(R"(material = "steel", outline = "box 10,10 20,20; cut box 15,15 4,5")");
  CHECK(std::ssize(terrain.pixels) - std::ranges::count(terrain.pixels, 0) == 400 - 20);
}

TEST_CASE("every built-in style has moving objects of each kind, steel and a backdrop") {
  REQUIRE(builtinStyleNames().size() >= 4);
  for (const std::string& name : builtinStyleNames()) {
    CAPTURE(name);
    const Graphics& graphics = test::builtinStyle(name)->graphics;
    for (const ObjectKind kind :
         {ObjectKind::Entrance, ObjectKind::Exit, ObjectKind::Trap, ObjectKind::Hazard, ObjectKind::Water}) {
      std::set<Bytes> pictures;
      for (const ObjectFrame& frame : graphics.objects.at({kind, 0})->frames)
        pictures.insert(frame.picture.pixels);
      CHECK(pictures.size() >= 4);
    }
    CHECK(graphics.objects.contains({ObjectKind::Decoration, 3}));
    CHECK(std::ranges::any_of(graphics.textures->deep, &Texture::looksLikeSteel));
    CHECK(graphics.backdrop->height == kNewLevelSize.height);
  }
}

}  // namespace
}  // namespace lemmus

#include "game/editor/editor_screen.hpp"

#include <doctest/doctest.h>

#include <random>
#include <thread>

#include "base/error.hpp"
#include "formats/ds/conversion.hpp"
#include "game/files/disk.hpp"
#include "game/library/library.hpp"
#include "game/packs/pack.hpp"
#include "game/play/play_screen.hpp"
#include "level/compose.hpp"
#include "replay/playback.hpp"
#include "support/made_ds_level.hpp"
#include "support/panel_clicks.hpp"
#include "support/player.hpp"

namespace lemmus::test {
namespace {

namespace fs = std::filesystem;

constexpr Modifiers kWithCtrl{.ctrl = true};
constexpr Size kEditorWindow{1248, 702};

/// The editor, driven by real input events.
struct Author {
  explicit Author(const fs::path& home = {}) : driver({}, kEditorWindow, home) {}

  void open(const std::optional<std::string>& level = {}) {
    driver.context().push(makeEditorScreen(driver.context(), level));
    driver.frames(4);
  }
  /// Opens a level of the author's own, which everybody wins.
  fs::path openEasy(bool withHatch = true) {
    fs::path file = levels() / "easy.toml";
    writeEasyLevel(file, "Easy", withHatch);
    open(file.string());
    return file;
  }

  void command(char letter) { driver.press(keyOf(letter), kWithCtrl); }
  void take(const char* tab, int picture) {
    clickWidget(driver, "Browser", {"kinds", tab});
    clickWidget(driver, std::string("Browser/") + tab, {picture, "cell"});
  }
  void place(const char* tab, int picture, Point offset = {}) {
    take(tab, picture);
    driver.click(centreOf("Canvas") + offset);
  }
  /// Opens the second of three levels in a ROM.
  fs::path openInRom() {
    Library library;
    fs::path rom = levels() / "game.gba";
    writeFile(rom, Bytes(512, 1));
    Pack pack = Pack::open(library, rom);
    for (const char* title : {"One", "Two", "Three"}) {
      Level level = randomDsLevel(static_cast<std::uint32_t>(pack.items().size()), 5);
      level.title = title;
      pack.insert(library, pack.items().size(), level);
    }
    pack.save(library);
    open(rom.string() + ":2");
    return rom;
  }
  void openRomInPackManager() {
    command('p');
    answer(driver, "Open a file...");
    driver.type("game.gba");
    driver.press(Key::Enter);
  }
  void saveAs(const std::string& name) {
    REQUIRE(dialogOf(driver) == "Save the level");
    driver.type(name);
    answer(driver, "Save");
  }
  void pause() { driver.frames(5, Seconds(0.2)); }
  void playToTheEnd() {
    REQUIRE(driver.screen() == "play");
    driver.send(KeyEvent{keyOf('f')});
    REQUIRE(driver.runUntil("editor", 3000, Seconds(0.25)));
    driver.send(KeyEvent{keyOf('f'), false});
  }
  bool sees(std::string words) {
    std::erase(words, ' ');
    return panelText(driver).contains(words);
  }

  fs::path levels() { return driver.context().folders.levels(); }
  static Level load(const fs::path& file) { return Library().loadUnfinished(file.string()); }

  Driver driver;
};

TEST_CASE("a newly placed piece is selected, an arrow key moves it, and undo restores the same bytes") {
  Author author;
  ds::Losses losses;
  const ds::LevelFiles files = ds::makeSelfContained(randomDsLevel(1), ds::Destination::LevelSet, losses);
  const fs::path file = author.levels() / "made.lds";
  writeFile(file, files.level);
  for (const ds::GraphicsFile& graphics : files.graphics)
    writeFile(author.levels() / graphics.path, graphics.content);
  author.open(file.string());

  author.place("Pieces", 1);
  author.command('s');
  const Level placed = Author::load(file);
  REQUIRE(placed.pieces.size() == 41);
  CHECK(readFile(file.string() + ".bak") == files.level);
  author.driver.press(Key::Right);
  author.command('s');
  CHECK(Author::load(file).pieces.back().at == placed.pieces.back().at + Point{1, 0});
  author.command('z');
  author.command('z');
  author.command('s');
  CHECK(readFile(file) == files.level);
}

TEST_CASE(
    "new, open, quit, closing the window and a dropped file all ask first, and cancel keeps everything") {
  Author author;
  const fs::path file = author.openEasy();
  const std::size_t pieces = Author::load(file).pieces.size();
  author.place("Pieces", 0);
  const std::vector<InputEvent> requests{
      KeyEvent{keyOf('n'), true, kWithCtrl}, KeyEvent{keyOf('o'), true, kWithCtrl},
      KeyEvent{keyOf('q'), true, kWithCtrl}, CloseRequested{}, FileDropped{file.string()}};
  for (const InputEvent& request : requests) {
    author.driver.send(request);
    REQUIRE(dialogOf(author.driver) == "Unsaved work");
    answer(author.driver, "Cancel");
    REQUIRE(author.driver.screen() == "editor");
  }
  // Work is given up only when something takes its place.
  author.command('n');
  answer(author.driver, "Don't save");
  answer(author.driver, "Cancel");
  author.command('s');
  CHECK(Author::load(file).pieces.size() == pieces + 1);
  author.command('q');
  CHECK(author.driver.screen().empty());
}

TEST_CASE("quit, save, name and confirm writes the level and then ends the editor") {
  Author author;
  author.open();
  author.place("Pieces", 2);
  author.driver.send(CloseRequested{});
  answer(author.driver, "Save");
  SUBCASE("a name that cannot be used loses nothing") {
    author.saveAs("no.lvl");
    CHECK(dialogOf(author.driver) == "That did not work");
    answer(author.driver, "OK");
  }
  SUBCASE("at once") {}
  author.saveAs("my level");
  CHECK(author.driver.screen().empty());
  const Level saved = Author::load(author.levels() / "my level.toml");
  REQUIRE(saved.pieces.size() == 1);
  CHECK(saved.pieces[0].texture == 2);
  CHECK(!asText(readFile(author.levels() / "my level.toml")).contains("palette"));
}

TEST_CASE("a play-test needs no saving, and keeps the level, the selection and the history") {
  Author author;
  const fs::path file = author.openEasy();
  const Bytes before = readFile(file);
  const Level original = Author::load(file);
  author.place("Pieces", 7, {-400, -120});
  author.driver.press(Key::F5);
  author.playToTheEnd();
  CHECK(readFile(file) == before);
  answer(author.driver, "No");

  author.command('s');
  const Point at = Author::load(file).pieces.back().at;
  author.driver.press(Key::Down);
  author.command('s');
  CHECK(Author::load(file).pieces.back().at == at + Point{0, 1});
  author.command('z');
  author.command('z');
  author.command('s');
  CHECK(Author::load(file).design() == original.design());
}

TEST_CASE("the editor opens a level without an entrance, and refuses only to play it, in the usual words") {
  Author author;
  const fs::path file = author.openEasy(false);
  REQUIRE(author.driver.screen() == "editor");
  CHECK_THROWS_WITH_AS(Library().load(file.string()),
                       doctest::Contains("the level has no entrance; add one in the editor"), Error);
  for (const Key key : {Key::F5, Key::F7}) {
    author.driver.press(key);
    CHECK(dialogOf(author.driver) == "That did not work");
    CHECK(author.sees("level has no entrance; add one in the editor"));
    author.driver.press(Key::Enter);
  }
  author.driver.press(keyOf('t'));
  CHECK(author.sees("one-way"));
  CHECK(author.driver.screen() == "editor");
  CHECK(author.driver.notices().empty());
}

TEST_CASE("a level made from nothing is won, saved with its proof, and wins from a pack and from a ROM") {
  Author author;
  Driver& driver = author.driver;
  const fs::path rom = author.levels() / "game.gba";
  writeFile(rom, Bytes(1000, 0x5A));
  author.open();
  const Point centre = centreOf("Canvas");
  driver.press(keyOf('k'));
  driver.drag(centre + Point{-300, 60}, centre + Point{300, 100});
  author.place("Objects", 0, {-100, -20});
  author.place("Objects", 1, {100, 30});
  driver.press(Key::F5);
  author.playToTheEnd();
  answer(driver, "Keep as proof");
  author.command('s');
  author.saveAs("first");
  const OpenReplay proof = Library().openReplay(author.levels() / "first.replay");
  CHECK(proof.warnings.empty());

  author.command('p');
  answer(driver, "New");
  clickWidget(driver, "##Popup", {"Lemmus pack"});
  answer(driver, "Create");
  answer(driver, "Add the edited level");
  answer(driver, "Open a file...");
  driver.type("game.gba");
  answer(driver, "Open");
  answer(driver, "Add the edited level");
  CHECK(author.sees("edges move"));
  answer(driver, "OK");
  driver.send(CloseRequested{});
  REQUIRE(dialogOf(driver) == "Unsaved packs");
  answer(driver, "Cancel");
  answer(driver, "Save packs");
  answer(driver, "Close");
  for (const fs::path& pack : {author.levels() / "my-pack", rom}) {
    CHECK(playToEnd(Simulation(Library().load(pack.string() + ":1")), proof.replay.commands).won);
  }

  CHECK(author.sees("The proof wins"));
  driver.press(Key::Delete);
  author.pause();
  CHECK(author.sees("The proof no longer wins"));
}

/// Adds a piece to a level, and ends without saving. Returns the level's file.
fs::path killedWithUnsavedPiece(const fs::path& home) {
  Author killed(home);
  fs::path file = killed.openEasy();
  killed.place("Pieces", 3);
  killed.pause();
  return file;
}

TEST_CASE("unsaved work is recovered after a kill, and saved to where it came from") {
  const TempFolder home;
  const fs::path file = killedWithUnsavedPiece(home.path());
  const std::size_t pieces = Author::load(file).pieces.size();
  Author author(home.path());
  author.open();
  REQUIRE(dialogOf(author.driver) == "Unsaved work was found");
  answer(author.driver, "Recover");
  author.command('q');
  answer(author.driver, "Save");
  CHECK(Author::load(file).pieces.size() == pieces + 1);
  CHECK(fs::is_empty(author.driver.context().folders.recovery()));
}

TEST_CASE("recovered work follows a level that the pack manager has moved") {
  const TempFolder home;
  fs::path rom;
  Level original;
  {
    Author killed(home.path());
    rom = killed.openInRom();
    original = Author::load(rom.string() + ":2");
    killed.place("Pieces", 0);
    killed.pause();
    killed.openRomInPackManager();
    clickWidget(killed.driver, "/levels", {0, "##row"});
    answer(killed.driver, "Delete");
    answer(killed.driver, "Save packs");
    killed.pause();
  }
  Author author(home.path());
  author.open();
  answer(author.driver, "Recover");
  author.command('s');
  Level saved = Author::load(rom.string() + ":1");
  REQUIRE(saved.pieces.size() == 6);
  saved.pieces.pop_back();
  CHECK(composeTerrain(saved) == composeTerrain(original));
  CHECK(Author::load(rom.string() + ":2").title == "Three");
}

TEST_CASE("recovered work is not saved unasked over a level that has changed since the kill") {
  const TempFolder home;
  const fs::path file = killedWithUnsavedPiece(home.path());
  writeEasyLevel(file, "Another");
  Author author(home.path());
  author.open();
  answer(author.driver, "Recover");
  author.command('s');
  CHECK(dialogOf(author.driver) == "Changed elsewhere");
  CHECK(Author::load(file).title == "Another");
}

TEST_CASE("a level whose file has gone can still be saved under another name, and put in a pack") {
  Author author;
  Driver& driver = author.driver;
  fs::remove(author.openEasy());
  driver.context().library.refresh();
  SUBCASE("save as") {
    driver.press(keyOf('s'), {.ctrl = true, .shift = true});
    author.saveAs("again");
    CHECK(Author::load(author.levels() / "again.toml").title == "Easy");
  }
  SUBCASE("in a pack") {
    author.command('p');
    answer(driver, "New");
    clickWidget(driver, "##Popup", {"Lemmus pack"});
    answer(driver, "Create");
    answer(driver, "Add the edited level");
    answer(driver, "Save packs");
    CHECK(Author::load((author.levels() / "my-pack").string() + ":1").title == "Easy");
  }
}

TEST_CASE("a built-in level is saved as a copy, with its proof") {
  Author author;
  author.open("builtin/stroll/1");
  CHECK(author.sees("The proof wins"));
  clickWidget(author.driver, "Facts/fields", {"##Title"});
  author.command('a');
  author.driver.type("Mine");
  author.command('s');
  author.saveAs("copy");
  CHECK(Author::load(author.levels() / "copy.toml").title == "Mine");
  const OpenReplay proof = Library().openReplay(author.levels() / "copy.replay");
  CHECK(playToEnd(Simulation(proof.level), proof.replay.commands).won);
}

TEST_CASE("a level that has been changed elsewhere is not saved over unasked") {
  Author author;
  const fs::path file = author.openEasy();
  author.place("Pieces", 0);
  writeEasyLevel(file, "Another");
  author.command('s');
  CHECK(dialogOf(author.driver) == "Changed elsewhere");
  CHECK(Author::load(file).title == "Another");
}

TEST_CASE("levels are cut and pasted between packs, and the edited one is followed to its new place") {
  Author author;
  Driver& driver = author.driver;
  const fs::path rom = author.openInRom();
  author.openRomInPackManager();
  clickWidget(driver, "/levels", {0, "##row"});
  author.command('x');
  answer(driver, "New");
  clickWidget(driver, "##Popup", {"Lemmings DS set"});
  driver.press(Key::Enter);
  answer(driver, "Paste");
  answer(driver, "Close");
  answer(driver, "Save");
  CHECK(Author::load((author.levels() / "my-pack").string() + ":1").title == "One");

  author.place("Pieces", 0);
  author.command('s');
  CHECK(dialogOf(driver).empty());
  CHECK(Author::load(rom.string() + ":1").pieces.size() == 6);
  CHECK(Author::load(rom.string() + ":2").title == "Three");
}

TEST_CASE("Solve shows that a level can be won, and which skills are left over") {
  Author author;
  author.open("builtin/stroll/1");
  author.driver.press(Key::F7);
  for (int tries = 0; tries < 600 && !author.sees("It can be won"); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  CHECK(author.sees("left over"));
  answer(author.driver, "Watch");
  CHECK(author.driver.screen() == "play");
}

TEST_CASE("a drawn shape is saved as its outline, and goes with its piece") {
  Author author;
  author.open();
  author.take("Materials", 1);
  const Point centre = centreOf("Canvas");
  author.driver.moveTo(centre);
  author.driver.send(MouseEvent{Phase::Down, centre});
  for (const Point corner : {Point{200, 0}, Point{200, 80}, Point{0, 80}})
    author.driver.moveTo(centre + corner);
  author.driver.send(MouseEvent{Phase::Up, centre + Point{0, 80}});
  author.command('s');
  author.saveAs("shape");
  const fs::path file = author.levels() / "shape.toml";
  CHECK(asText(readFile(file)).contains("outline"));
  author.driver.press(Key::Delete);
  author.command('s');
  CHECK(Author::load(file).ownTextures.deep.empty());
}

TEST_CASE("any input leaves the editor running, and undoing all of it restores the level") {
  // It stays below the menus and away from the keys of the file dialogs, so it can name no file.
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    CAPTURE(seed);
    Author author;
    Driver& driver = author.driver;
    const fs::path file = author.openEasy();
    const Level original = Author::load(file);
    std::mt19937 random(seed);
    const auto anywhere = [&] {
      return Point{static_cast<int>(random() % 1248), 50 + static_cast<int>(random() % 650)};
    };
    constexpr std::string_view kPlainKeys = "vbhksowenumdgatfl1234567+-0";
    constexpr std::string_view kCtrlKeys = "zyxcvda";
    for (int step = 0; step < 250; ++step) {
      switch (random() % 8) {
        case 0: driver.press(keyOf(kPlainKeys[random() % kPlainKeys.size()])); break;
        case 1: author.command(kCtrlKeys[random() % kCtrlKeys.size()]); break;
        case 2:
          driver.press(
              std::array{Key::Left, Key::Delete, Key::Escape, Key::Home, Key::PageDown}[random() % 5]);
          break;
        case 3:
          driver.drag(anywhere(), anywhere(), random() % 4 == 0 ? MouseButton::Right : MouseButton::Left);
          break;
        case 4: driver.type(std::to_string(static_cast<int>(random() % 600) - 100)); break;
        default: driver.click(anywhere(), random() % 8 == 0 ? MouseButton::Right : MouseButton::Left);
      }
      if (!dialogOf(driver).empty()) driver.press(Key::Escape);
    }
    for (int i = 0; i < 2; ++i) driver.click(centreOf("Map"));
    for (int i = 0; i < 500; ++i) driver.send(KeyEvent{keyOf('z'), true, kWithCtrl, true});
    driver.frames(2);
    author.command('s');
    CHECK(Author::load(file).design() == original.design());
  }
}

}  // namespace
}  // namespace lemmus::test

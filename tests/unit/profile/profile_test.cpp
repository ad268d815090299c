#include <doctest/doctest.h>
#include <fmt/core.h>

#include <list>

#include "base/error.hpp"
#include "game/files/disk.hpp"
#include "game/profile/options.hpp"
#include "game/profile/progress.hpp"
#include "game/profile/settings_file.hpp"
#include "support/child.hpp"
#include "support/faults.hpp"
#include "support/native_levels.hpp"
#include "support/places.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;
using test::Child;

struct ProfileFolder {
  test::TempFolder folder;
  fs::path settingsPath = folder / "settings.toml";
  fs::path progressPath = folder / "progress.toml";
  std::vector<std::string> warnings;

  static std::string textOf(const fs::path& path) { return std::string(asText(readFile(path))); }
  static LevelEntry level(int number) { return {fmt::format("lemmings/fun/{}", number)}; }
  static Achievement win(int saved = 10) { return {true, false, saved, 10, 500}; }

  Settings settings() { return SettingsFile(settingsPath, warnings).load(); }
  Progress progress() { return {progressPath, warnings}; }
  void setMusic(int volume) {
    SettingsFile file(settingsPath, warnings);
    Settings changed = file.load();
    changed.musicVolume = volume;
    file.save(changed);
  }
  std::string allWarnings() const {
    std::string all;
    for (const std::string& warning : warnings) all += warning + '\n';
    return all;
  }
  bool warnedOf(std::string_view words) const { return allWarnings().contains(words); }
};

TEST_CASE_FIXTURE(ProfileFolder, "every value of every setting survives a save") {
  SettingsFile file(settingsPath, warnings);
  Settings changed = file.load();
  changed.data = {"/a folder/\"é\" {0}", "/not utf-8 \xff\n", "bytes:00"};
  for (int value = 0; value < 5; ++value) {
    for (const Option& option : allOptions()) option.set(changed, value % (option.most + 1));
    file.save(changed);
    CHECK(settings() == changed);
  }
  CHECK(allWarnings() == "");
}

TEST_CASE_FIXTURE(ProfileFolder, "punctuation, keypad and nameless keys can be bound, saved and loaded") {
  SettingsFile file(settingsPath, warnings);
  Settings changed = file.load();
  for (const Key key :
       {keyOf('#'), keyOf('+'), keyOf('\\'), keyOf('"'), keyOf('|'), keyOf(U'ù'), keyOf(U'É'), Key::Keypad9,
        Key::KeypadPlus, Key::RightAlt, static_cast<Key>(static_cast<int>(Key::Silent) + 135)}) {
    changed.bindings.rebind(Control::Pause, {key, {.shift = true}});
    changed.bindings.rebind(Control::Nuke, {key});
    file.save(changed);
    CHECK(settings().bindings == changed.bindings);
  }
}

TEST_CASE_FIXTURE(ProfileFolder,
                  "the first version's settings and progress open, however an editor saved them") {
  for (const std::string_view lineEnd : {"\n", "\r\n", "\r", " \t\n"}) {
    for (const auto& [sample, path] :
         {std::pair{"settings-1.toml", settingsPath}, {"progress-1.toml", progressPath}}) {
      std::string text = lineEnd == "\n" ? "" : "\xEF\xBB\xBF";
      for (const char c : textOf(test::sourcePath("tests/samples") / sample))
        text += c == '\n' ? lineEnd : std::string_view(&c, 1);
      writeFile(path, asBytes(text));
    }
    const Settings loaded = settings();
    CHECK(loaded.layout == ScreenLayout::Wide);
    CHECK(loaded.style == ControlStyle::Tactics);
    CHECK(loaded.musicVolume == 30);
    CHECK(ticksPerSecond(loaded.tickRate, Rules::Lemmings) == 14.57);
    CHECK(loaded.data == std::vector<std::string>{"/games/Lemmings é", "/\xff"});
    CHECK(loaded.bindings.controlsOf(keyOf('#'), {.shift = true}) == std::vector{Control::Pause});
    CHECK(progress().best(level(1)) == Achievement{true, false, 9, 10, 612});
    CHECK(progress().best({"/anywhere/PACK.DAT:2", "Two hatches"})->hinted);
    CHECK(progress().codeOf(level(2)) == "IJJLDLCCCL");
    CHECK(progress().salt({.id = "lemmings"}) == 3);
    CHECK(progress().lastLevel() == "lemmings/fun/2");
  }
  CHECK(allWarnings() == "");
}

TEST_CASE_FIXTURE(ProfileFolder, "the bindings in the manual work as shown") {
  writeFile(settingsPath, asBytes(test::tomlExample("playing.md", 0)));
  const Bindings bindings = settings().bindings;
  CHECK(allWarnings() == "");
  CHECK(bindings.controlsOf(MouseButton::Middle, {}) == std::vector{Control::Pause});
  CHECK(bindings.controlsOf(PadButton::Guide, {}) == std::vector{Control::Pause});
  CHECK(bindings.label(Control::SaveState, Device::Keyboard) == "Shift+Keypad 7");
}

TEST_CASE_FIXTURE(ProfileFolder, "unknown keys survive a load and a save") {
  writeFile(settingsPath,
            asBytes("version = 1\nfuture = 'kept'\n[bindings]\nwarp = ['W']\n[other]\nx = 1\n"));
  writeFile(progressPath, asBytes("stars = 7\n[best]\n'lemmings/fun/1' = { saved = 1, medal = 'tin' }\n"));
  setMusic(10);
  progress().record(level(1), win());
  for (const char* kept : {"future = \"kept\"", "warp = ", "[other]", "music-volume = 10"}) {
    CHECK_MESSAGE(textOf(settingsPath).contains(kept), kept);
  }
  for (const char* kept : {"stars = 7", "medal = \"tin\"", "saved = 10"}) {
    CHECK_MESSAGE(textOf(progressPath).contains(kept), kept);
  }
}

TEST_CASE_FIXTURE(ProfileFolder, "a wrong value is reported with its line, and the others still count") {
  writeFile(settingsPath,
            asBytes("layout = 'WIDE'\nmusic-volume = 700\n[bindings]\npause = ['No such key']\n"));
  CHECK(settings() == Settings{.layout = ScreenLayout::Wide});
  CHECK(warnedOf("settings.toml: line 2: music-volume"));
  CHECK(warnedOf("line 4: pause"));
}

TEST_CASE_FIXTURE(ProfileFolder, "a damaged file is set aside and reported, and never overwritten") {
  for (const char* damaged : {"[best\n", "version = 'one'\n"}) {
    writeFile(progressPath, asBytes(damaged));
    progress().record(level(1), win());
  }
  CHECK(warnedOf("progress.toml is damaged (line 1"));
  CHECK(textOf(folder / "progress.damaged.toml") == "[best\n");
  CHECK(textOf(folder / "progress.damaged-2.toml") == "version = 'one'\n");
  CHECK(progress().won(level(1)));
}

TEST_CASE_FIXTURE(ProfileFolder, "a file from a newer version is refused and left alone") {
  for (const char* newer : {"version = 2\nmusic-volume = 1\n", "version = 9000000000000000000\n"}) {
    for (const fs::path& path : {settingsPath, progressPath}) writeFile(path, asBytes(newer));
    CHECK(settings() == Settings{});
    setMusic(10);
    progress().record(level(1), win());
    CHECK(textOf(settingsPath) == newer);
    CHECK(textOf(progressPath) == newer);
  }
  CHECK(warnedOf("Not saved"));
  CHECK(warnedOf("newer Lemmus"));
}

TEST_CASE_FIXTURE(ProfileFolder, "the best result is kept, and one's own win outranks a hinted one") {
  const std::vector<Achievement> rising{
      {false, false, 3, 10, 90}, {true, true, 10, 10, 50}, win(6), win(7), {true, false, 7, 10, 499}};
  for (const Achievement& better : rising) {
    progress().record(level(1), better);
    progress().record(level(1), rising.front());
    CHECK(progress().best(level(1)) == better);
  }
}

TEST_CASE_FIXTURE(ProfileFolder, "copies that run at once drop none of each other's wins or settings") {
  constexpr int kCopies = 3;
  constexpr int kWinsEach = 8;
  std::list<Child> copies;
  for (int copy = 0; copy < kCopies; ++copy) {
    copies.emplace_back([&] {
      Progress mine = progress();
      SettingsFile file(settingsPath, warnings);
      Settings changed = file.load();
      for (int i = 0; i < kWinsEach; ++i) mine.record(level(copy * kWinsEach + i), win());
      allOptions()[copy].set(changed, 1);
      changed.data.push_back(fmt::format("/data{}", copy));
      file.save(changed);
      return allWarnings();
    });
  }
  for (Child& copy : copies) CHECK(copy.result() == "");
  for (int i = 0; i < kCopies * kWinsEach; ++i) CHECK(progress().won(level(i)));
  for (int copy = 0; copy < kCopies; ++copy) CHECK(allOptions()[copy].get(settings()) == 1);
  CHECK(settings().data.size() == kCopies);
}

TEST_CASE_FIXTURE(ProfileFolder,
                  "killed at any step of saving progress, the old file or the new one is whole") {
  progress().record(level(1), win());
  const std::string old = textOf(progressPath);
  progress().record(level(2), win());
  const std::string updated = textOf(progressPath);
  test::killThroughout([&] { writeFile(progressPath, asBytes(old)); },
                       [&] { progress().record(level(2), win()); },
                       [&] { CHECK((textOf(progressPath) == old || textOf(progressPath) == updated)); });
  CHECK(textOf(progressPath) == updated);
}

TEST_CASE_FIXTURE(ProfileFolder, "killed at any step of setting damaged settings aside, their text is kept") {
  const fs::path aside = folder / "settings.damaged.toml";
  const std::string damaged = "layout = \n";
  test::killThroughout(
      [&] {
        fs::remove(aside);
        writeFile(settingsPath, asBytes(damaged));
      },
      [&] { setMusic(10); }, [&] { CHECK(textOf(fs::exists(aside) ? aside : settingsPath) == damaged); });
  CHECK(settings().musicVolume == 10);
}

TEST_CASE_FIXTURE(ProfileFolder, "killed at any step of writing a new file, there is none or a whole one") {
  writeFile(folder / "win.replay", asBytes("first"));
  const fs::path second = folder / "win-2.replay";
  test::killThroughout([&] { fs::remove(second); },
                       [&] { writeNewFile(folder / "win.replay", asBytes("second")); },
                       [&] {
                         CHECK(textOf(folder / "win.replay") == "first");
                         CHECK((!fs::exists(second) || textOf(second) == "second"));
                       });
}

TEST_CASE_FIXTURE(ProfileFolder,
                  "with no room, a save fails visibly and leaves nothing, and the next makes up for it") {
  progress().record(level(1), win());
  const std::string old = textOf(progressPath);
  Child child([&] {
    Progress mine = progress();
    test::withRoomFor(20, [&] { mine.record(level(2), win()); });
    const bool untouched =
        textOf(progressPath) == old && std::distance(fs::directory_iterator(folder.path()), {}) == 1;
    mine.record(level(3), win());
    return untouched ? allWarnings() : "the folder changed";
  });
  CHECK(child.result().starts_with("Not saved: " + progressPath.string()));
  for (const int number : {1, 2, 3}) CHECK(progress().won(level(number)));
}

TEST_CASE_FIXTURE(ProfileFolder, "a read-only or unreadable file is never replaced") {
  fs::permissions(folder.path(), fs::perms::all);
  for (const fs::perms rights :
       {fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read, fs::perms::none}) {
    writeFile(settingsPath, asBytes("music-volume = 5\n"));
    fs::permissions(settingsPath, rights);
    Child child([&] {
      test::loseRootRights();
      setMusic(10);
      return warnings.back();
    });
    CHECK(child.result().starts_with("Not saved"));
    fs::permissions(settingsPath, fs::perms::owner_all);
    CHECK(settings().musicVolume == 5);
  }
}

TEST_CASE_FIXTURE(ProfileFolder, "writing through a link keeps the link and the file's permissions") {
  const fs::path real = folder / "dotfiles/lemmus.toml";
  writeFile(real, asBytes(""));
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, settingsPath);
  setMusic(10);
  CHECK(fs::is_symlink(settingsPath));
  CHECK(fs::status(real).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(settings().musicVolume == 10);
  CHECK_THROWS_AS(writeFile(folder.path(), asBytes("")), Error);
}

}  // namespace
}  // namespace lemmus

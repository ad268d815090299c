#include <fstream>

#include "base/assets.hpp"
#include "formats/dos/dat.hpp"
#include "formats/native/native_level.hpp"
#include "formats/native/native_pack.hpp"
#include "fuzz/target.hpp"
#include "game/files/disk.hpp"
#include "game/library/library.hpp"
#include "game/play/save_states.hpp"
#include "game/profile/progress.hpp"
#include "game/profile/settings_file.hpp"
#include "support/arena.hpp"
#include "support/made_dos_data.hpp"
#include "support/made_ds_level.hpp"
#include "support/places.hpp"

namespace lemmus::fuzz {
namespace {

namespace fs = std::filesystem;

/// The input as the only file of a folder, for the readers that want a path.
fs::path asFile(ByteView input, std::string_view name) {
  static const test::TempFolder kFolder;
  for (const auto& old : fs::directory_iterator(kFolder.path())) fs::remove(old);
  std::ofstream(kFolder / name, std::ios::binary) << asText(input);
  return kFolder / name;
}

/// Runs work that has no excuse to throw.
template <typename Work>
void expectSuccess(const char* claim, Work work) {
  try {
    expect(work(), claim);
  } catch (const Error& error) {
    fmt::print(stderr, "{}\n", error.what());
    expect(false, claim);
  }
}

void fuzzReplayText(ByteView input) {
  static const Level kDos = test::rubbleLevel(Rules::OhNo, 2);
  static const Level kDs = test::rubbleLevel(Rules::Ds, 2);
  const Replay replay = parseReplay(asText(input));
  const std::string text = formatReplay(replay);
  expectSuccess("a replay survives saving", [&] { return parseReplay(text).commands == replay.commands; });
  exercise(replay.rules ? underRules(kDos, replay.rules) : kDs, replay.commands);
}

std::vector<Bytes> replaySeeds() {
  const Replay made{.level = "a.lds",
                    .commands = test::randomCommands(test::rubbleLevel(Rules::Ds, 2), 1, 12)};
  return {bytesOf(formatReplay(made)),
          bytesOf("lemmus-replay 1\r\nlevel a/b/1 # here\r\nrules ohno\r\n\r\n9 rate 80\r\n70 nuke")};
}

void fuzzNativeLevel(ByteView input) {
  static const Graphics kDos = test::randomDosLevel(1).graphics;
  static const Graphics kDs = test::randomDsLevel(1).graphics;
  static const auto kStyle = readNativeStyle("meadow", builtinFile);
  const StyleFinder finder = [](const StyleName& style) { return style.name == "meadow" ? kStyle : nullptr; };
  nativeKindOf(asText(input));
  parseNativeFacts(asText(input));
  Level level = parseNativeLevel(asText(input), finder);
  const std::string text = formatNativeLevel(level, level.graphics.textures ? kStyle.get() : nullptr);
  expectSuccess("a level survives saving",
                [&] { return parseNativeLevel(text, finder).pieces == level.pieces; });
  if (!level.graphics.textures) level.graphics = level.isDos() ? kDos : kDs;
  exercise(level);
}

std::vector<Bytes> nativeLevelSeeds() {
  std::vector seeds{bytesOf(formatNativeLevel(test::randomDosLevel(1, 5))),
                    bytesOf(formatNativeLevel(test::randomDsLevel(1, 5)))};
  for (const Asset& asset : allAssets()) {
    const bool inMeadow = asset.name.starts_with("levels/") && asset.text.contains("style = \"meadow\"");
    if (inMeadow && seeds.size() < 4) seeds.push_back(bytesOf(asset.text));
  }
  return seeds;
}

void fuzzNativePack(ByteView input) {
  const NativePack pack = parseNativePack(asText(input));
  expectSuccess("a pack survives saving", [&] { return parseNativePack(formatNativePack(pack)) == pack; });
}

void fuzzNativeStyle(ByteView input) {
  const auto style = readNativeStyle("fuzz", [&](std::string_view) { return bytesOf(input); });
  Level level;
  applyStyle(level, *style);
  for (int i = 0; i < std::ssize(style->graphics.textures->deep); ++i) {
    level.pieces.push_back({.kind = PieceKind::Deep, .texture = i, .at = {i * 8, 100}});
  }
  for (const auto& [id, art] : style->graphics.objects)
    level.objects.push_back({.id = id, .at = {60, 90}, .length = 40});
  exercise(level);
}

void fuzzSettings(ByteView input) {
  std::vector<std::string> warnings;
  expectSuccess("settings never throw", [&] {
    SettingsFile(asFile(input, "settings.toml"), warnings).load();
    return true;
  });
}

std::vector<Bytes> settingsSeeds() {
  std::vector<std::string> warnings;
  const fs::path path = asFile({}, "other").replace_filename("settings.toml");
  SettingsFile file(path, warnings);
  Settings settings = file.load();
  settings.layout = ScreenLayout::Wide;
  settings.musicVolume = 10;
  settings.fullScreen = true;
  settings.data = {"/games/lemmings"};
  settings.bindings.set(Control{}, {*bindingNamed("Shift+F5")});
  file.save(settings);
  return {readFile(path)};
}

void fuzzProgress(ByteView input) {
  std::vector<std::string> warnings;
  expectSuccess("progress never throws", [&] {
    const Progress progress(asFile(input, "progress.toml"), warnings);
    const LevelEntry level{"lemmings/fun/1", "First"};
    if (const auto best = progress.best(level)) best->beats({});
    progress.codeOf(level);
    return true;
  });
}

std::vector<Bytes> progressSeeds() {
  std::vector<std::string> warnings;
  const fs::path path = asFile({}, "other").replace_filename("progress.toml");
  const LevelEntry next{"lemmings/fun/2", "Second"};
  Progress(path, warnings)
      .record({"lemmings/fun/1", "First"}, {true, false, 5, 10, 700}, &next, "ABCDEFGHIJ");
  return {readFile(path)};
}

void fuzzSaveState(ByteView input) {
  static const Level kLevel = test::rubbleLevel(Rules::Ds, 2);
  const play::SavedState state = play::parseState(asText(input));
  play::formatState(state);
  exercise(kLevel, state.commands);
}

std::vector<Bytes> saveStateSeeds() {
  play::SavedState state;
  state.tick = 200;
  state.commands = test::randomCommands(test::rubbleLevel(Rules::Ds, 2), 1, 6);
  return {bytesOf(play::formatState(state))};
}

void fuzzZip(ByteView input) {
  Library library;
  Found found;
  expectSuccess("adding data gives games or a reason", [&] {
    found = library.add(asFile(input, "data.zip"));
    return !found.games.empty() || !found.problems.empty();
  });
  for (const GameRef& game : found.games) library.load(game->levels().front()->id);
}

std::vector<Bytes> zipSeeds() {
  test::Files files{{"a/one.lvl", test::madeRecord("One")},
                    {"a\\two.dat", dos::packSection(test::madeRecord("Two"))},
                    {"../up", {1}}};
  for (const auto& [name, content] : test::madeSetFiles(0)) files["a/" + name] = content;
  const fs::path path = asFile({}, "seed.zip");
  test::writeZip(path, files);
  const Bytes plain = readFile(path);
  test::writeZip(path, {{"inner.zip", plain}});
  return {plain, readFile(path)};
}

}  // namespace

std::vector<Target> textTargets() {
  return {{"replay", fuzzReplayText, replaySeeds},
          {"native-level", fuzzNativeLevel, nativeLevelSeeds},
          {"native-pack", fuzzNativePack, [] { return std::vector<Bytes>{*builtinFile(kBuiltinPackPath)}; }},
          {"native-style", fuzzNativeStyle,
           [] { return std::vector<Bytes>{*builtinFile("styles/meadow.toml")}; }},
          {"settings", fuzzSettings, settingsSeeds},
          {"progress", fuzzProgress, progressSeeds},
          {"save-state", fuzzSaveState, saveStateSeeds},
          {"zip", fuzzZip, zipSeeds}};
}

}  // namespace lemmus::fuzz

#include "game/editor/level_files.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/native/native_pack.hpp"
#include "game/editor/dialogs/dialogs.hpp"
#include "game/editor/panels/widgets.hpp"
#include "game/files/file_names.hpp"
#include "game/packs/guard.hpp"
#include "game/packs/saving.hpp"
#include "level/compose.hpp"

namespace lemmus::editor {
namespace {

namespace fs = std::filesystem;

/// Warns of one that cannot be read.
std::optional<Replay> storedProof(Context& context, const std::string& id) {
  const std::optional<std::string> path = context.library.proofOf(id);
  try {
    if (path) return inFile(*path, [&] { return parseReplay(asText(context.library.read(*path))); });
  } catch (const Error& error) {
    context.notify(error.what(), Tone::Warning);
  }
  return std::nullopt;
}

void saveProof(Workbench& bench, Losses& losses) {
  Library& library = bench.context.library;
  const Level saved = library.loadForEditing(bench.origin);
  const Bitmap terrain = composeTerrain(saved);
  const std::optional<Outcome> outcome = tryProof(saved, terrain, *bench.proof);
  const bool wins = outcome && outcome->won;
  if (!wins && bench.analysis.proof && bench.analysis.proof->won)
    losses.emplace_back("the proof does not win in this format");

  // A replay that is there already keeps its comments.
  Replay replay = storedProof(bench.context, bench.origin).value_or(Replay{});
  if (replay.commands != *bench.proof) replay = {.commands = *bench.proof};
  const fs::path path = proofPathOf(library, bench.origin);
  replay.level = library.levelLine(bench.origin, path.parent_path());
  if (wins) replay.fingerprint = fingerprintOf(saved, terrain);
  writeWithBackup(path, asBytes(formatReplay(replay)));
  library.refresh();
}

void finishSaving(Workbench& bench, Saved saved, const Continuation& then) {
  adoptOrigin(bench, saved.id);
  bench.document.markSaved();
  bench.analyse();
  if (bench.proof) saveProof(bench, saved.losses);
  bench.proofUnsaved = false;
  listOwnLevels(bench.context);
  bench.context.notify(fmt::format("Saved as {}", saved.id));
  if (std::exchange(bench.knownLosses, saved.losses) != saved.losses && !saved.losses.empty()) {
    return bench.ask("Saved, with changes",
                     "This format cannot hold all of the level:\n" + asList(saved.losses) +
                         "\n\nA .toml file holds everything.",
                     {{"OK", then},
                      {"Save another copy...", [&bench, then] { showSaveDialog(bench, then); }},
                      {"Back to the editor"}});
  }
  if (then) then();
}

std::vector<FileType> typesFor(const Level& level) {
  std::vector<FileType> types{{"Lemmus level, which holds everything (.toml)", ".toml"},
                              {"Lemmings DS level (.lds)", ".lds"}};
  // They are listed for a `ds` level too, so that choosing one gives the reason why it cannot be.
  types.insert(level.isDos() ? types.begin() + 1 : types.end(),
               {{"DOS level (.lvl)", ".lvl"}, {"DOS pack of one level (.dat)", ".dat"}});
  return types;
}

}  // namespace

std::optional<LevelDesign> storedNow(const Workbench& bench) {
  if (bench.origin.empty()) return std::nullopt;
  try {
    return bench.context.library.loadForEditing(bench.origin).design();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void adoptOrigin(Workbench& bench, const std::string& id) {
  bench.origin = id;
  bench.stored = storedNow(bench);
}

void openLevel(Workbench& bench, const std::string& level) {
  Library& library = bench.context.library;
  library.refresh();
  const std::string id = library.idOf(level);
  Level opened = library.loadForEditing(id);
  LevelDesign stored = opened.design();
  library.attachAllGraphics(opened);
  bench.take(std::move(opened), id);
  bench.stored = std::move(stored);
  if (const std::optional<Replay> proof = storedProof(bench.context, id)) bench.proof = proof->commands;
}

void openFile(Workbench& bench, const fs::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  if (extension == ".lvl" || extension == ".lds" ||
      (extension == ".toml" && lowerCase(path.filename().string()) != kPackFileName)) {
    return openLevel(bench, path.string());
  }
  const Found found = bench.context.library.add(path);
  if (found.games.empty())
    throw Error("{}", found.problems.empty() ? path.string() + ": holds no levels" : found.problems.front());
  showOpenDialog(bench, found.games);
}

void listOwnLevels(Context& context) {
  std::error_code absent;
  if (!fs::is_empty(context.folders.levels(), absent) && !absent)
    context.library.add(context.folders.levels());
}

fs::path startFolder(const Workbench& bench) {
  const fs::path folder = fs::path(bench.origin).parent_path();
  std::error_code unknown;
  const bool own = folder.is_absolute() && fs::is_directory(folder, unknown) && storedNow(bench) &&
                   !whyReadOnly(bench.context.library, bench.origin);
  return own ? folder : bench.context.folders.levels();
}

void saveLevel(Workbench& bench, const Continuation& then) {
  Library& library = bench.context.library;
  library.refresh();
  const std::optional<LevelDesign> stored = storedNow(bench);
  if (!stored) return showSaveDialog(bench, then);
  if (const std::optional<std::string> reason = whyReadOnly(library, bench.origin)) {
    bench.context.notify(fmt::format("This level is saved as a copy, because {}.", *reason));
    return showSaveDialog(bench, then);
  }
  const auto saveOver = [&bench, &library, then] {
    finishSaving(bench, saveLevelOver(library, bench.level(), bench.origin), then);
  };
  if (stored == bench.stored) return saveOver();
  bench.ask("Changed elsewhere",
            fmt::format("{} has changed since it was opened, and is now \"{}\".", printable(bench.origin),
                        printable(trimmed(stored->title))),
            {{"Save as...", [&bench, then] { showSaveDialog(bench, then); }},
             {"Replace it", saveOver},
             {"Cancel"}});
}

void showSaveDialog(Workbench& bench, const Continuation& then) {
  FileRequest request{"Save the level",        "Save", startFolder(bench), safeFileName(bench.level().title),
                      typesFor(bench.level()), true};
  request.onChosen = [&bench, then](const fs::path& path, const std::function<void()>& close) {
    const auto save = [&bench, then, path, close] {
      Saved saved = saveLevelAs(bench.context.library, bench.level(), path);
      close();
      finishSaving(bench, std::move(saved), then);
    };
    if (!fs::exists(path)) return save();
    bench.ask("Replace the file?",
              fmt::format("{} is there already. The old file is kept as a .bak file.",
                          printable(path.filename().string())),
              {{"Replace", save}, {"Cancel"}});
  };
  showFileDialog(bench, std::move(request));
}

void afterAskingToSave(Workbench& bench, const Continuation& then) {
  bench.hand.cancel(bench.document);
  bench.document.commit();
  if (!bench.unsaved()) return then();
  bench.ask("Unsaved work",
            fmt::format("Save the changes to \"{}\"?", printable(trimmed(bench.level().title))),
            {{"Save", [&bench, then] { saveLevel(bench, then); }}, {"Don't save", then}, {"Cancel"}});
}

void leaveEditor(Workbench& bench, const Continuation& leave) {
  afterAskingToSave(bench, [&bench, leave] {
    bench.document.markSaved();
    bench.proofUnsaved = false;
    leave();
  });
}

}  // namespace lemmus::editor

#include "game/editor/recovery.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/native/native_level.hpp"
#include "game/editor/level_files.hpp"
#include "game/editor/styles.hpp"
#include "game/files/disk.hpp"
#include "game/library/addresses.hpp"

namespace lemmus::editor {
namespace {

namespace fs = std::filesystem;

// These begin the copy's first two lines, which are comments to any other reader.
constexpr std::string_view kOriginRemark = "# Unsaved work on: ";
constexpr std::string_view kStoredRemark = "# Checksum of the level there: ";

fs::path proofBeside(fs::path copy) { return copy.replace_extension(".replay"); }

void removeCopy(const fs::path& copy) {
  std::error_code ignored;
  fs::remove(copy, ignored);
  fs::remove(proofBeside(copy), ignored);
}

/// The rest of the line that begins with the remark.
std::string remarkIn(std::string_view text, std::string_view remark) {
  for (const std::string_view line : splitLines(text)) {
    if (line.starts_with(remark)) return std::string(line.substr(remark.size()));
  }
  return {};
}

/// Empty if there is no level, or one that has no native form.
std::string checksumOf(const std::optional<LevelDesign>& level) {
  try {
    return level ? fmt::format("{:08x}", checksum(asBytes(formatNativeLevel(*level, nullptr)))) : "";
  } catch (const Error&) {
    return {};
  }
}

/// The newest first.
std::vector<fs::path> copiesIn(const fs::path& folder) {
  std::vector<fs::path> copies;
  std::error_code fault;
  for (fs::directory_iterator entry(folder, fault); !fault && entry != fs::directory_iterator();
       entry.increment(fault)) {
    if (entry->path().extension() == ".toml") copies.push_back(entry->path());
  }
  std::ranges::sort(copies, std::greater(),
                    [&](const fs::path& copy) { return fs::last_write_time(copy, fault); });
  return copies;
}

}  // namespace

void Recovery::offer(Workbench& bench) { askAbout(bench, copiesIn(bench.context.folders.recovery())); }

void Recovery::askAbout(Workbench& bench, std::vector<fs::path> copies) {
  if (copies.empty()) return;
  const fs::path copy = copies.front();
  copies.erase(copies.begin());
  std::string title = copy.filename().string();
  try {
    title = parseNativeFacts(asText(readFile(copy))).title;
  } catch (const Error& error) {
    bench.context.notify(fmt::format("{}: {}", copy.string(), error.what()), Tone::Warning);
  }
  const auto next = [this, &bench, copies] { askAbout(bench, copies); };
  const auto discard = [copy, next] {
    removeCopy(copy);
    next();
  };
  bench.ask(
      "Unsaved work was found",
      fmt::format("The editor has changes to \"{}\" that were never saved.", printable(trimmed(title))),
      {{"Recover", [this, &bench, copy] { recover(bench, copy); }}, {"Discard", discard}, {"Later", next}});
}

void Recovery::recover(Workbench& bench, const fs::path& copy) {
  const Bytes text = readFile(copy);
  openLevel(bench, copy.string());
  adoptOrigin(bench, remarkIn(asText(text), kOriginRemark));
  // Another level may have taken that place since, and a save must then ask before it replaces it.
  if (checksumOf(bench.stored) != remarkIn(asText(text), kStoredRemark)) bench.stored.reset();
  if (bench.stored) {
    // The bytes that the source holds beyond its design are kept too.
    Level level = bench.level();
    level.record = bench.context.library.loadForEditing(bench.origin).record;
    bench.document.restart(std::move(level));
  }
  bench.document.markUnsaved();
  bench.proofUnsaved = bench.proof.has_value();
  file_ = copy;
}

void Recovery::keep(const Workbench& bench) {
  if (!bench.unsaved()) {
    if (!file_.empty()) removeCopy(std::exchange(file_, {}));
    revision_ = 0;
    return;
  }
  if (revision_ == bench.document.revision() && origin_ == bench.origin && proof_ == bench.proof) return;
  revision_ = bench.document.revision();
  origin_ = bench.origin;
  proof_ = bench.proof;

  LevelDesign level = bench.level().design();
  // A level in a ROM has its graphics at its own place there, which the pack manager can change.
  if (splitLevelNumber(level.style.source).second && bench.stored && bench.stored->style.source == origin_)
    level.style.source = origin_;
  const auto style = nativeStyleOf(level, bench.context.library);
  const std::string text = fmt::format("{}{}\n{}{}\n{}", kOriginRemark, printable(origin_), kStoredRemark,
                                       checksumOf(bench.stored), formatNativeLevel(level, style.get()));
  if (file_.empty()) {
    file_ = writeNewFile(bench.context.folders.recovery() / "unsaved.toml", asBytes(text));
  } else {
    writeFile(file_, asBytes(text));
  }
  if (proof_) {
    writeFile(proofBeside(file_),
              asBytes(formatReplay({.level = file_.filename().string(), .commands = *proof_})));
  } else {
    fs::remove(proofBeside(file_));
  }
}

}  // namespace lemmus::editor

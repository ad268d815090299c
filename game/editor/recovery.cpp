#include "game/editor/recovery.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/native/native_level.hpp"
#include "game/editor/level_files.hpp"
#include "game/editor/styles.hpp"
#include "game/files/disk.hpp"

namespace lemmus::editor {
namespace {

namespace fs = std::filesystem;

/// Begins the copy's first line, which is a comment to any other reader.
constexpr std::string_view kOriginRemark = "# Unsaved work on: ";

fs::path proofBeside(fs::path copy) { return copy.replace_extension(".replay"); }

void removeCopy(const fs::path& copy) {
  std::error_code ignored;
  fs::remove(copy, ignored);
  fs::remove(proofBeside(copy), ignored);
}

std::string originIn(const fs::path& copy) {
  const Bytes text = readFile(copy);
  const std::string_view line = asText(text).substr(0, asText(text).find('\n'));
  return std::string(line.starts_with(kOriginRemark) ? line.substr(kOriginRemark.size()) : "");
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
  openLevel(bench, copy.string());
  adoptOrigin(bench, originIn(copy));
  if (bench.stored) {
    // The bytes that the source holds beyond its design are kept too.
    Level level = bench.level();
    level.record = bench.context.library.loadUnfinished(bench.origin).record;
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
  if (revision_ == bench.document.revision() && proof_ == bench.proof) return;
  revision_ = bench.document.revision();
  proof_ = bench.proof;

  const Level& level = bench.level();
  const auto style = nativeStyleOf(level, bench.context.library);
  const std::string text =
      fmt::format("{}{}\n{}", kOriginRemark, printable(bench.origin), formatNativeLevel(level, style.get()));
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

#include "game/play/replay_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"
#include "game/files/file_names.hpp"
#include "game/library/library.hpp"

namespace lemmus::play {
namespace {

constexpr std::string_view kHintedRemark = "# Played with hints.\n";

}  // namespace

std::string replayFolderName(std::string_view levelId) {
  const std::filesystem::path path(levelId);
  if (!path.is_absolute()) return safeFileName(levelId);
  return fmt::format("{}-{:08x}", safeFileName(path.filename().string()), checksum(asBytes(levelId)));
}

ReplayFiles::ReplayFiles(const Library& library, const std::filesystem::path& replays, std::string levelId,
                         std::uint32_t fingerprint, const Attempt& attempt, std::filesystem::path source)
    : library_(library),
      levelId_(std::move(levelId)),
      folder_(replays / replayFolderName(levelId_)),
      fingerprint_(fingerprint) {
  follow(std::move(source), attempt);
}

std::string ReplayFiles::textIn(const std::filesystem::path& folder, Replay replay, bool hinted) const {
  if (!canSave()) throw Error("a replay names its level, so save the level first");
  replay.level = library_.levelLine(levelId_, folder);
  replay.fingerprint = fingerprint_;
  if (hinted && !replay.closingRemark.ends_with(kHintedRemark)) replay.closingRemark += kHintedRemark;
  return formatReplay(replay);
}

std::filesystem::path ReplayFiles::saveNew(std::string_view name, Replay replay, bool hinted) const {
  return writeNewFile(folder_ / (safeFileName(name) + ".replay"),
                      asBytes(textIn(folder_, std::move(replay), hinted)));
}

void ReplayFiles::saveLastAttempt(Replay replay, bool hinted) const {
  const std::filesystem::path file = folder_ / "last-attempt.replay";
  if (std::error_code ignored; equivalent(file, source_, ignored)) {
    saveNew("attempt", std::move(replay), hinted);
  } else {
    writeFile(file, asBytes(textIn(folder_, std::move(replay), hinted)));
  }
}

void ReplayFiles::follow(std::filesystem::path file, const Attempt& attempt) {
  source_ = std::move(file);
  stamp_ = stampOfSource();
  ofSource_ = attempt.commands();
  fault_.clear();
}

bool ReplayFiles::canOverwriteSource() const {
  std::error_code ignored;
  return canSave() && sameIgnoringCase(source_.extension().string(), ".replay") &&
         is_regular_file(source_, ignored);
}

void ReplayFiles::overwriteSource(const Attempt& attempt) {
  if (stampOfSource() != stamp_ || !fault_.empty()) {
    throw Error("{}: another program has changed it; save a new file instead", source_.string());
  }
  const std::string text =
      textIn(absolute(source_).parent_path(), attempt.replayOf(attempt.commands()), attempt.hinted());
  writeFile(source_, asBytes(text));
  follow(source_, attempt);
}

ReplayFiles::Stamp ReplayFiles::stampOfSource() const {
  std::error_code ignored;
  return {last_write_time(source_, ignored), file_size(source_, ignored)};
}

bool ReplayFiles::reloadIfChanged(Attempt& attempt) {
  if (source_.empty() || stampOfSource() == stamp_ || !watchesSource(attempt)) return false;
  stamp_ = stampOfSource();
  try {
    Replay replay = library_.readReplay(source_, levelId_).replay;
    if (replay.rules != attempt.replayOf({}).rules) throw Error("its rules line has changed; open it again");
    attempt.reload(std::move(replay));
    ofSource_ = attempt.commands();
    fault_.clear();
    return true;
  } catch (const Error& error) {
    fault_ = error.what();
    // The line and the cause matter more than the folders before them.
    const std::size_t name = fault_.find(source_.filename().string());
    if (name != std::string::npos) fault_.erase(0, name);
    return false;
  }
}

}  // namespace lemmus::play

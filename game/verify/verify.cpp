#include "game/verify/verify.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/file_names.hpp"
#include "level/compose.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

/// Calls `work` with each number below `count`, on up to `jobs` threads. It must not throw.
void shareOut(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto takeTurns = [&] {
    for (std::size_t i = next++; i < count; i = next++) work(i);
  };
  std::vector<std::jthread> others;
  for (std::size_t job = 1; job < std::min<std::size_t>(jobs, count); ++job) others.emplace_back(takeTurns);
  takeTurns();
}

/// One level, ready for any number of replays.
class Proving {
 public:
  explicit Proving(Level level)
      : level_(std::move(level)), terrain_(composeTerrain(level_)), start_(level_, terrain_) {}

  /// The last replay uses up the game itself, and spares a copy.
  void play(const Replay& replay, Verification& result, bool isLast) {
    if (replay.fingerprint) {
      if (!fingerprint_) fingerprint_ = fingerprintOf(level_, terrain_);
      if (replay.fingerprint != fingerprint_)
        result.warnings.push_back(changedLevelWarning(result.file.native(), result.level));
    }
    const bool ownRules = !replay.rules || replay.rules == level_.rules;
    result.outcome = playToEnd(!ownRules ? Simulation(underRules(level_, replay.rules), terrain_)
                               : isLast  ? std::move(start_)
                                         : start_,
                               replay.commands);
  }

 private:
  Level level_;
  Bitmap terrain_;
  Simulation start_;
  std::optional<std::uint32_t> fingerprint_;
};

}  // namespace

std::vector<fs::path> findReplays(std::span<const std::string> paths) {
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    std::error_code failure;
    if (!fs::is_directory(path, failure)) {
      files.emplace_back(path);
      continue;
    }
    std::vector<std::string> found;
    for (const auto& entry :
         fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
      if (isNamedLikeReplay(entry.path().native()) && !entry.is_directory(failure))
        found.push_back(entry.path());
    }
    if (found.empty()) throw Error("{}: holds no .replay or .lrb file; name a folder of replays", path);
    std::ranges::sort(found);
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

std::vector<Verification> verifyReplays(const Library& library, std::span<const fs::path> files,
                                        const VerifyOptions& options) {
  std::vector<Verification> results(files.size());
  std::vector<Replay> replays(files.size());
  shareOut(files.size(), options.jobs, [&](std::size_t i) {
    results[i].file = files[i];
    try {
      NamedReplay named = library.readReplay(files[i], options.level);
      replays[i] = std::move(named.replay);
      results[i].level = std::move(named.levelId);
      results[i].warnings = std::move(named.warnings);
    } catch (const std::exception& error) {
      results[i].error = error.what();
    }
  });

  // A level with very many replays is split, so that it too keeps every thread busy.
  constexpr std::size_t kLargestBatch = 64;
  std::vector<std::vector<std::size_t>> batches;
  std::map<std::string_view, std::size_t> batchOfLevel;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (!results[i].error.empty()) continue;
    std::size_t& batch = batchOfLevel.try_emplace(results[i].level, batches.size()).first->second;
    if (batch < batches.size() && batches[batch].size() == kLargestBatch) batch = batches.size();
    if (batch == batches.size()) batches.emplace_back();
    batches[batch].push_back(i);
  }

  std::atomic<std::size_t> done = 0;
  shareOut(batches.size(), options.jobs, [&](std::size_t batch) {
    std::optional<Proving> proving;
    for (const std::size_t i : batches[batch]) {
      try {
        if (!proving) proving.emplace(library.load(results[i].level));
        proving->play(replays[i], results[i], i == batches[batch].back());
      } catch (const std::exception& error) {
        results[i].error = fmt::format("{}: {}", results[i].file.string(), error.what());
      }
    }
    if (options.onProgress) options.onProgress(done += batches[batch].size());
  });
  return results;
}

std::vector<LevelEntry> uncoveredLevels(const Library& library, std::span<const Verification> results) {
  std::set<std::string_view> won;
  for (const Verification& result : results) {
    if (result.won()) won.insert(result.level);
  }
  std::set<std::string> seen;
  std::vector<LevelEntry> uncovered;
  for (const Verification& result : results) {
    if (!result.outcome || seen.contains(result.level)) continue;
    const GameRef game = library.locate(result.level).game;
    for (const LevelEntry* level : game->levels()) {
      if (seen.insert(level->id).second && !won.contains(level->id)) uncovered.push_back(*level);
    }
  }
  return uncovered;
}

}  // namespace lemmus

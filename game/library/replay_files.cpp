#include <algorithm>

#include "formats/dos/editions.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/lemmix/lrb.hpp"
#include "game/library/addresses.hpp"
#include "game/library/dos_levels.hpp"
#include "game/library/library.hpp"
#include "game/library/listing.hpp"
#include "level/compose.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

/// A DOS level, with what a Lemmix replay knows it by.
struct Candidate {
  Address address;
  lemmix::LevelMark mark;
};

const std::vector<Candidate>& candidatesAt(Shelves& shelves, const Site& site) {
  return shelves.cache.keep<std::vector<Candidate>>({site.file, static_cast<std::uint64_t>(site.kind)}, [&] {
    std::vector<Candidate> candidates;
    try {
      for (const LevelEntry* level : gameAt(shelves, site)->levels()) {
        if (!level->fault.empty()) continue;
        const Address address = resolveLevel(shelves, level->id);
        candidates.push_back({address, lemmix::markOf(dosRecord(shelves, address))});
      }
    } catch (const Error&) {
      return candidates;  // A damaged pack is no reason to refuse the replay of another.
    }
    return candidates;
  });
}

/// The original games, then the custom levels beside the replay, then those under the data paths.
std::vector<Site> dosSitesFor(Shelves& shelves, const File& folder) {
  std::vector<Site> sites;
  for (const dos::Edition& edition : dos::editions()) {
    if (const File* game = shelves.installed(edition)) sites.push_back(siteAround(shelves, {game}));
  }
  const auto add = [&](const std::vector<Site>& more) {
    std::ranges::copy_if(more, std::back_inserter(sites), [&](const Site& site) {
      return site.kind == GameKind::DosPack || (site.edition && !shelves.installed(*site.edition));
    });
  };
  add(shelves.cache.keep<std::vector<Site>>({&folder},
                                            [&] { return sitesIn(folder, shelves.edition(folder)); }));
  for (const File* data : shelves.dataFolders()) add(shelves.survey(*data).sites);
  return sites;
}

std::string findRecordedLevel(Shelves& shelves, const File& file, const lemmix::Recording& recording,
                              std::vector<std::string>& warnings) {
  std::vector<std::string> ids;
  for (const Site& site : dosSitesFor(shelves, *file.parent())) {
    for (const Candidate& candidate : candidatesAt(shelves, site)) {
      if (!recording.isFor(candidate.mark)) continue;
      std::string id = idOf(shelves, candidate.address);
      if (!std::ranges::contains(ids, id)) ids.push_back(std::move(id));
    }
  }
  if (ids.empty()) {
    throw Error(
        "is for the DOS level \"{}\", which was not found ({}); add its game with --data, or name it with "
        "--level",
        recording.title(), shelves.whereWeLooked());
  }
  if (ids.size() > 1) {
    warnings.push_back(
        fmt::format("fits {} levels, such as {} and {}; the first is taken, and --level names another",
                    ids.size(), ids[0], ids[1]));
  }
  return ids.front();
}

NamedReplay readLemmixReplay(const Library& library, const File& file, ByteView content,
                             const std::optional<std::string>& levelId) {
  NamedReplay named;
  const lemmix::Recording recording = lemmix::readRecording(content);
  named.levelId = levelId ? *levelId : findRecordedLevel(library.shelves(), file, recording, named.warnings);
  named.replay = lemmix::toReplay(recording, library.loadUnfinished(named.levelId), named.warnings);
  named.replay.level = library.levelLine(named.levelId, file.parent()->path());
  for (std::string& warning : named.warnings) warning.insert(0, file.path() + ": ");
  return named;
}

}  // namespace

NamedReplay Library::readReplay(const fs::path& path, const std::optional<std::string>& level) const {
  const File& file = shelves_->files.at(path);
  const Bytes content = file.read();
  const std::optional<std::string> levelId = level ? std::optional(idOf(*level)) : std::nullopt;
  return inFile(path.native(), [&] {
    if (file.has(".lrb") || lemmix::looksLikeRecording(content)) {
      return readLemmixReplay(*this, file, content, levelId);
    }
    NamedReplay named{parseReplay(asText(content))};
    named.levelId = levelId ? *levelId : idOf(named.replay.level, file.parent()->path());
    return named;
  });
}

OpenReplay Library::openReplay(const fs::path& path, const std::optional<std::string>& level) const {
  OpenReplay open{readReplay(path, level)};
  open.level = inFile(path.native(), [&] { return underRules(load(open.levelId), open.replay.rules); });
  const std::optional<std::uint32_t> recorded = open.replay.fingerprint;
  if (recorded && *recorded != fingerprintOf(open.level, composeTerrain(open.level))) {
    open.warnings.push_back(changedLevelWarning(path.native(), open.levelId));
  }
  return open;
}

std::string Library::levelLine(std::string_view level, const fs::path& folder) const {
  std::string id = idOf(level);
  if (!id.starts_with('/')) return id;
  std::error_code failure;
  const fs::path base = fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder), failure);
  const fs::path relative = fs::path(id).lexically_relative(base);
  // With nothing in common but the root, the two will not be moved together.
  const bool related =
      !failure && std::ranges::count(relative, "..") + 1 <
                      std::ranges::count_if(base, [](const auto& part) { return !part.empty(); });
  const std::string line = related ? relative.string() : id;
  return line.starts_with(' ') || line.starts_with('#') ? "./" + line : line;
}

}  // namespace lemmus

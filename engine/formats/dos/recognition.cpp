#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/editions.hpp"
#include "formats/dos/graphics.hpp"

namespace lemmus::dos {
namespace {

/// Looks at each file of a folder at most once.
class Evidence {
 public:
  explicit Evidence(const FolderView& folder) : folder_(&folder) {
    for (const Edition& edition : editions()) {
      for (std::string& name : edition.files()) {
        if (folder.has(name)) present_.insert(std::move(name));
      }
    }
  }

  /// The files of other editions that lie here, and then its own that do not. Less fits better.
  std::pair<std::ptrdiff_t, std::ptrdiff_t> misfit(const Edition& edition) const {
    const std::vector<std::string> files = edition.files();
    const auto found =
        std::ranges::count_if(files, [&](const auto& name) { return present_.contains(name); });
    return {std::ssize(present_) - found, std::ssize(files) - found};
  }

  /// Whether some of the levels are its own, and enough else to call it a game.
  bool holdsLevelsOf(const Edition& edition) {
    if (2 * misfit(edition).second > std::ssize(edition.files())) return false;
    for (int i = 0; i < std::ssize(edition.signatures); ++i) {
      if (signatureOf(edition.levelFile(i)) == edition.signatures[i]) return true;
    }
    return false;
  }

  /// Whether the names alone settle it, as they must for a game whose levels have been replaced.
  bool hasNamesOf(const Edition& edition) {
    const auto [foreign, missing] = misfit(edition);
    const int last = static_cast<int>(edition.signatures.size()) - 1;
    if (last > 0) {
      const bool hasFirstSet = present_.contains(groundFileName(0));
      return hasFirstSet == (edition.sets.front() == 0) && present_.contains(edition.levelFile(last)) &&
             4 * missing <= std::ssize(edition.files());
    }
    // With one level file that cannot be read, only the other files are left to go by.
    return foreign <= 1 && missing <= 1 && !signatureOf(edition.levelFile(0)) &&
           attempt([&] { return checksum(folder_->read(kMainFile)); }) == edition.mainChecksum;
  }

 private:
  template <typename Work>
  static std::optional<std::uint32_t> attempt(Work work) {
    try {
      return work();
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  std::optional<std::uint32_t> signatureOf(const std::string& name) {
    const auto [known, isNew] = signatures_.try_emplace(name);
    if (isNew && present_.contains(name)) {
      known->second = attempt([&] { return checksum(unpackSection(folder_->read(name), 0)); });
    }
    return known->second;
  }

  const FolderView* folder_;
  std::set<std::string> present_;
  std::map<std::string, std::optional<std::uint32_t>> signatures_;
};

}  // namespace

const Edition* recogniseEdition(const FolderView& folder) {
  Evidence evidence(folder);
  std::multimap<std::pair<std::ptrdiff_t, std::ptrdiff_t>, const Edition*> bestFirst;
  for (const Edition& edition : editions()) bestFirst.emplace(evidence.misfit(edition), &edition);
  for (const auto& [misfit, edition] : bestFirst) {
    if (evidence.holdsLevelsOf(*edition) || evidence.hasNamesOf(*edition)) return edition;
  }
  return nullptr;
}

}  // namespace lemmus::dos

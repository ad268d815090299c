#include "game/library/survey.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/editions.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"
#include "formats/ds/rom.hpp"
#include "formats/native/native_pack.hpp"
#include "game/library/shelves.hpp"

namespace lemmus {
namespace {

/// A zip in a zip is searched, but no further: one can hold a copy of itself.
constexpr int kDeepestZip = 1;

/// Such as the "._NAME" companions that macOS adds to a zip.
bool isHidden(const File& file) { return file.name().starts_with('.') || file.name() == "__MACOSX"; }

bool isNamedLikePack(const File& file) {
  const std::string_view stem = std::string_view(file.lowerName()).substr(0, file.stem().size());
  return stem == "levelpak" ||
         (stem.size() == 8 && (stem.starts_with("level") || stem.starts_with("dlvel")) &&
          parseInt(stem.substr(5)));
}

bool beginsLikePack(ByteView start) { return dos::firstUnpackedSize(start) == dos::kRecordSize; }

FileKind kindOfText(ByteView content) {
  switch (nativeKindOf(asText(content))) {
    case NativeKind::Level: return FileKind::NativeLevel;
    case NativeKind::Pack: return FileKind::NativePack;
    default: return FileKind::Other;
  }
}

bool isNamedLikeRom(const File& file) { return file.has(".gba") || file.has(".nds") || file.has(".rom"); }

void addSiteOnce(std::vector<Site>& sites, GameKind kind, const File& file) {
  const auto same = [&](const Site& site) { return site.kind == kind && site.file == &file; };
  if (std::ranges::none_of(sites, same)) sites.push_back({kind, &file});
}

class Surveyor {
 public:
  explicit Surveyor(Shelves& shelves) : shelves_(&shelves) {}

  void visit(const File& folder, bool inNativePack) {
    if (!seen_.insert(&folder).second) return;
    for (const Site& site : sitesIn(folder, shelves_->edition(folder))) {
      const bool looseNative = site.kind == GameKind::Native && site.file->isFolder();
      if (!looseNative || !inNativePack) survey.sites.push_back(site);
      inNativePack = inNativePack || (site.kind == GameKind::Native && !looseNative);
    }
    if (isDsFolder(folder)) survey.dsFolders.push_back(&folder);
    for (const File* child : folder.children()) {
      if (!child->isFolder() || isHidden(*child)) continue;
      if (child->isZip() && child->nesting() > kDeepestZip) continue;
      try {
        visit(*child, inNativePack);
      } catch (const Error& error) {
        survey.warnings.emplace_back(error.what());
      }
    }
  }

  Survey survey;

 private:
  Shelves* shelves_;
  std::set<const File*> seen_;
};

}  // namespace

FileKind kindInPassing(const File& file) {
  if (file.isFolder() || isHidden(file)) return FileKind::Other;
  if (file.has(".lvl")) return FileKind::DosLevel;
  if (file.has(".lds")) return FileKind::DsLevel;
  if (isNamedLikeRom(file)) return FileKind::Rom;
  if (file.has(".toml") || file.has(".dat")) {
    try {
      if (file.has(".toml")) return kindOfText(file.read());
      if (isNamedLikePack(file) || beginsLikePack(file.readStart(dos::kSectionHeaderSize))) {
        return FileKind::DosPack;
      }
    } catch (const Error&) {
      return FileKind::Other;
    }
  }
  return FileKind::Other;
}

FileKind kindOfNamed(const File& file) {
  const FileKind kind = kindInPassing(file);
  if (kind != FileKind::Other) return kind;
  const Bytes content = file.read();
  if (content.empty()) throw Error("{}: is empty; get a new copy", file.path());
  if (beginsLikePack(content)) return FileKind::DosPack;
  if (ds::looksLikeLevel(content)) return FileKind::DsLevel;
  if (const FileKind native = kindOfText(content); native != FileKind::Other) return native;
  if (content.size() == dos::kRecordSize && content[0] == 0) return FileKind::DosLevel;
  if (file.has(".bin") || ds::findAppendix(content)) return FileKind::Rom;
  if (file.has(".toml")) return FileKind::NativeLevel;  // Its reader says best what is wrong with it.
  throw Error(
      "{}: is not a level, pack or ROM; name a .lvl, .dat, .lds, .gba or .toml file, a folder or a zip",
      file.path());
}

const dos::Edition* editionIn(const File& folder) {
  if (std::ranges::none_of(folder.children(), [](const File* file) { return file->has(".dat"); }))
    return nullptr;
  return dos::recogniseEdition({[&](std::string_view name) { return folder.find(name) != nullptr; },
                                [&](std::string_view name) {
                                  const File* file = folder.find(name);
                                  return file ? file->read() : Bytes();
                                }});
}

bool isDsFolder(const File& folder) {
  return folder.find(ds::kStandardArchives) || folder.find(ds::kStandardObjects);
}

std::vector<Site> sitesIn(const File& folder, const dos::Edition* edition) {
  std::vector<Site> sites;
  std::vector<std::string> claimed;
  if (edition) {
    sites.push_back({edition->isDemo() ? GameKind::DosDemo : GameKind::Dos, &folder, edition});
    claimed = edition->files();
  }
  const File* pack = folder.find(kPackFileName);
  if (pack && kindInPassing(*pack) != FileKind::NativePack) pack = nullptr;
  if (pack) sites.push_back({GameKind::Native, pack});

  for (const File* file : folder.children()) {
    if (pack && file->has(".toml")) continue;
    if (edition && std::ranges::contains(claimed, upperCase(file->name()))) continue;
    switch (kindInPassing(*file)) {
      case FileKind::DosLevel: addSiteOnce(sites, GameKind::DosPack, folder); break;
      case FileKind::DsLevel: addSiteOnce(sites, GameKind::DsSet, folder); break;
      case FileKind::NativeLevel: addSiteOnce(sites, GameKind::Native, folder); break;
      case FileKind::DosPack: sites.push_back({GameKind::DosPack, file}); break;
      case FileKind::Rom: sites.push_back({GameKind::Rom, file}); break;
      case FileKind::NativePack: sites.push_back({GameKind::Native, file}); break;
      case FileKind::Other: break;
    }
  }
  return sites;
}

Survey surveyFolder(Shelves& shelves, const File& folder) {
  Surveyor surveyor(shelves);
  surveyor.visit(folder, false);
  return std::move(surveyor.survey);
}

}  // namespace lemmus

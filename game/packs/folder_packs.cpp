// The packs in which each level is a file: level sets and native packs. Whatever is new is written before
// anything old goes, so an interrupted save loses no level and doubles none.

#include <algorithm>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "game/files/disk.hpp"
#include "game/files/file_names.hpp"
#include "game/library/ds_levels.hpp"
#include "game/library/native_levels.hpp"
#include "game/packs/guard.hpp"
#include "game/packs/pack_format.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

fs::path proofBeside(fs::path level) { return level.replace_extension(".replay"); }

void writeProof(const fs::path& level, Replay proof) {
  proof.level = level.filename();
  writeWithBackup(proofBeside(level), asBytes(formatReplay(proof)));
}

std::optional<Replay> soundProofBeside(const fs::path& level) {
  try {
    return parseReplay(asText(readFile(proofBeside(level))));
  } catch (const Error&) {
    return std::nullopt;
  }
}

void retireWithProof(const fs::path& level) {
  retire(level);
  retire(proofBeside(level));
}

/// Returns the name that the level now has. A new one gets `ifNew`, or a name like it if that is taken.
std::string writeLevelFile(const fs::path& folder, const PackItem::Content& content,
                           const std::string& ifNew) {
  std::string file = content.file;
  if (file.empty()) {
    file = writeNewFile(folder / ifNew, content.encoded.bytes).filename();
  } else if (!content.encoded.bytes.empty()) {
    writeWithBackup(folder / file, content.encoded.bytes);
  }
  if (content.proof) writeProof(folder / file, *content.proof);
  return file;
}

std::vector<const File*> levelsOfSet(const File* folder) {
  std::vector<const File*> files;
  if (folder) {
    std::ranges::copy_if(folder->children(), std::back_inserter(files), [](const File* file) {
      return file->has(".lds") && kindInPassing(*file) == FileKind::DsLevel;
    });
  }
  return files;
}

std::vector<std::string> namesInSet(const File* folder) {
  std::vector<std::string> names;
  for (const File* file : levelsOfSet(folder)) names.emplace_back(file->name());
  return names;
}

std::string numberedName(const Pack& pack, std::size_t place) {
  const PackItem& item = pack.items()[place];
  std::string name = item.content->file.empty() ? safeFileName(item.title) + ".lds" : item.content->file;
  const std::size_t digits = name.find_first_not_of("0123456789");
  if (!item.content->file.empty() && digits > 0 && name[digits] == '_') name.erase(0, digits + 1);
  return fmt::format("{:0{}}_{}", place + 1, pack.items().size() < 1000 ? 3 : 6, name);
}

/// A set's order is that of its file names. Replays and records name the files, so they are kept if they can
/// be.
std::vector<std::string> namesInOrder(const Pack& pack) {
  std::vector<std::string> kept;
  std::vector<std::string> numbered;
  for (std::size_t place = 0; place < pack.items().size(); ++place) {
    const std::string& file = pack.items()[place].content->file;
    numbered.push_back(numberedName(pack, place));
    kept.push_back(file.empty() ? numbered.back() : file);
    if (file.empty() && place > 0 && lowerCase(kept[place]) <= lowerCase(kept[place - 1]))
      kept[place].insert(0, "z");
  }
  const auto disorder = std::ranges::adjacent_find(kept, std::ranges::greater_equal(), lowerCase);
  return disorder == kept.end() ? kept : numbered;
}

/// The level's file is there under exactly one of the two names at any moment.
void renameWithProof(const fs::path& from, const fs::path& to) {
  const std::optional<Replay> proof = soundProofBeside(from);
  if (proof) writeProof(to, *proof);
  std::error_code failure;
  fs::rename(from, to, failure);
  if (failure) {
    throw Error("{}: cannot be renamed to {} ({}); check its folder", from.string(), to.filename().string(),
                failure.message());
  }
  if (!proof || !fs::remove(proofBeside(from), failure)) retire(proofBeside(from));
}

void renameLevels(const fs::path& folder, std::vector<std::string> names,
                  const std::vector<std::string>& wanted) {
  // The cards that Lemmings DS reads ignore letter case.
  const std::set<std::string> claimed(std::from_range, wanted | std::views::transform(lowerCase));
  std::error_code unknown;
  const auto isFree = [&](const std::string& name) {
    return !claimed.contains(lowerCase(name)) && !fs::exists(folder / name, unknown);
  };
  // A level whose name another is to take steps aside first.
  for (auto&& [name, last] : std::views::zip(names, wanted)) {
    if (name == last || !claimed.contains(lowerCase(name))) continue;
    const std::string old = name;
    while (!isFree(name)) name.insert(0, "_");
    renameWithProof(folder / old, folder / name);
  }
  for (const auto& [name, last] : std::views::zip(names, wanted)) {
    if (name != last) renameWithProof(folder / name, folder / last);
  }
}

class LevelSetFormat : public PackFormat {
 public:
  explicit LevelSetFormat(std::vector<std::string> names) : names_(std::move(names)) {}

  fs::path folderOf(const Pack& pack) const override { return pack.path(); }

  EncodedLevel encode(const Library& /*library*/, const Level& level, const Destination& to,
                      Losses& losses) const override {
    return encodeLds(level, to, losses);
  }

  bool changedOnDisk(const Pack& pack) const override {
    FileTree present;
    return namesInSet(present.find(pack.path())) != names_;
  }

  void write(const Pack& pack) const override {
    const fs::path& folder = pack.path();
    const std::vector<std::string> wanted = namesInOrder(pack);
    std::error_code reportedByWriting;
    fs::create_directories(folder, reportedByWriting);
    std::vector<std::string> names;
    for (const auto& [item, name] : std::views::zip(pack.items(), wanted)) {
      names.push_back(writeLevelFile(folder, *item.content, name));
    }
    for (const std::string& old : names_) {
      if (!std::ranges::contains(names, old)) retireWithProof(folder / old);
    }
    renameLevels(folder, std::move(names), wanted);
  }

 private:
  std::vector<std::string> names_;
};

/// A list can spell one file in several ways, and can name what is not there.
std::set<const File*> filesListed(const File& folder, const NativePack& list) {
  std::set<const File*> files;
  for (const NativeRating& rating : list.ratings) {
    for (const std::string& path : rating.levels) {
      const File* file = folder.find(path);
      if (file && file->isOnDisk() && !file->isFolder()) files.insert(file);
    }
  }
  return files;
}

class NativeFormat : public PackFormat {
 public:
  NativeFormat(Bytes text, NativePack listed) : text_(std::move(text)), listed_(std::move(listed)) {}

  EncodedLevel encode(const Library& library, const Level& level, const Destination& to,
                      Losses& losses) const override {
    return encodeNative(library, level, to, losses);
  }

  bool changedOnDisk(const Pack& pack) const override { return differsOnDisk(pack.path(), text_); }

  void write(const Pack& pack) const override {
    const fs::path folder = folderOf(pack);
    NativePack list{pack.title(), listed_.author, pack.playOnly()};
    for (const PackItem& item : pack.items()) {
      if (list.ratings.empty() || list.ratings.back().name != item.rating)
        list.ratings.push_back({item.rating});
      const std::string name = safeFileName(item.title) + ".toml";
      list.ratings.back().levels.push_back(
          writeLevelFile(folder, *item.content, name == kPackFileName ? "level-" + name : name));
    }
    // Written anew, the file would lose its comments.
    if (text_.empty() || list != listed_) writeWithBackup(pack.path(), asBytes(formatNativePack(list)));
    FileTree present;
    std::set<const File*> dropped = filesListed(present.at(folder), listed_);
    for (const File* file : filesListed(present.at(folder), list)) dropped.erase(file);
    dropped.erase(present.find(pack.path()));
    for (const File* file : dropped) retireWithProof(file->path());
  }

 private:
  Bytes text_;
  NativePack listed_;
};

}  // namespace

OpenedPack openLevelSet(const File* folder) {
  OpenedPack pack{std::make_shared<LevelSetFormat>(namesInSet(folder))};
  for (const File* file : levelsOfSet(folder)) {
    pack.items.push_back(
        storedItem(file->path(), {.file = std::string(file->name())}, [&] { return titleOfDsFile(*file); }));
  }
  return pack;
}

OpenedPack openNativePack(const File* file) {
  OpenedPack pack;
  const Bytes text = file ? file->read() : Bytes();
  if (file) pack.heading = inFile(file->path(), [&] { return parseNativePack(asText(text)); });
  pack.format = std::make_shared<NativeFormat>(text, pack.heading);
  for (const NativeRating& rating : pack.heading.ratings) {
    for (const std::string& path : rating.levels) {
      pack.items.push_back(storedItem(fmt::format("{}/{}", file->parent()->path(), path), {.file = path},
                                      [&] { return titleOfNativeFile(levelOfPack(*file, path)); }));
      pack.items.back().rating = rating.name;
    }
  }
  return pack;
}

}  // namespace lemmus

// The packs in which each level is a file: level sets and native packs. Whatever is new is written before
// anything old goes, so an interrupted save loses no level.

#include <algorithm>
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
    const std::vector<std::string> names = namesInOrder(pack);
    // All is read first, because a level may take the name of another.
    std::vector<PackItem::Content> contents;
    for (std::size_t place = 0; place < names.size(); ++place) {
      const PackItem::Content& item = *pack.items()[place].content;
      PackItem::Content& content = contents.emplace_back(item);
      if (item.file.empty() || item.file == names[place]) continue;
      if (content.encoded.bytes.empty()) content.encoded.bytes = readFile(folder / item.file);
      content.proof = soundProofBeside(folder / item.file);
    }
    std::error_code reportedByWriting;
    fs::create_directories(folder, reportedByWriting);
    for (std::size_t place = 0; place < names.size(); ++place) {
      const PackItem::Content& content = contents[place];
      if (!content.encoded.bytes.empty()) writeWithBackup(folder / names[place], content.encoded.bytes);
      if (content.proof) writeProof(folder / names[place], *content.proof);
    }
    removeOldFiles(folder, {names.begin(), names.end()}, contents);
  }

 private:
  void removeOldFiles(const fs::path& folder, const std::set<std::string>& present,
                      const std::vector<PackItem::Content>& contents) const {
    for (const std::string& name : names_) {
      if (present.contains(name)) continue;
      const auto renamed = std::ranges::find(contents, name, &PackItem::Content::file);
      // A level that has only been renamed needs no backup.
      std::error_code reportedByRetiring;
      if (renamed != contents.end() && !renamed->level) fs::remove(folder / name, reportedByRetiring);
      if (renamed != contents.end() && renamed->proof)
        fs::remove(proofBeside(folder / name), reportedByRetiring);
      retireWithProof(folder / name);
    }
  }

  std::vector<std::string> names_;
};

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
    std::set<std::string> used;
    for (const PackItem& item : pack.items()) {
      if (list.ratings.empty() || list.ratings.back().name != item.rating)
        list.ratings.push_back({item.rating});
      list.ratings.back().levels.push_back(writeLevelFile(folder, item));
      used.insert(list.ratings.back().levels.back());
    }
    // Written anew, the file would lose its comments.
    if (text_.empty() || list != listed_) writeWithBackup(pack.path(), asBytes(formatNativePack(list)));
    for (const NativeRating& rating : listed_.ratings) {
      for (const std::string& file : rating.levels) {
        if (!used.contains(file)) retireWithProof(folder / file);
      }
    }
  }

 private:
  static std::string writeLevelFile(const fs::path& folder, const PackItem& item) {
    const PackItem::Content& content = *item.content;
    std::string file = content.file;
    if (file.empty()) {
      const std::string name = safeFileName(item.title) + ".toml";
      file = writeNewFile(folder / (name == kPackFileName ? "level-" + name : name), content.encoded.bytes)
                 .filename();
    } else if (!content.encoded.bytes.empty()) {
      writeWithBackup(folder / file, content.encoded.bytes);
    }
    if (content.proof) writeProof(folder / file, *content.proof);
    return file;
  }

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

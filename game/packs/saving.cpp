#include "game/packs/saving.hpp"

#include "base/text.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/lemmix/lrb.hpp"
#include "formats/native/native_pack.hpp"
#include "game/library/addresses.hpp"
#include "game/library/dos_levels.hpp"
#include "game/packs/encoding.hpp"
#include "game/packs/guard.hpp"
#include "game/packs/pack.hpp"
#include "level/compose.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

fs::path folderOf(const fs::path& path) { return fs::absolute(path).parent_path(); }

FileKind kindByExtension(const fs::path& path) {
  const std::string extension = lowerCase(path.extension().native());
  if (lowerCase(path.filename().native()) == kPackFileName) {
    throw Error("{}: is the name of a pack's own file; choose another", path.string());
  }
  if (extension == ".toml") return FileKind::NativeLevel;
  if (extension == ".lvl") return FileKind::DosLevel;
  if (extension == ".dat") return FileKind::DosPack;
  if (extension == ".lds") return FileKind::DsLevel;
  throw Error("{}: a level is saved as .toml, .lvl, .dat or .lds; `lemmus rom append` puts one in a ROM",
              path.string());
}

EncodedLevel encodeAs(FileKind kind, const Library& library, const Level& level, const Destination& to,
                      Numbering numbering, Losses& losses) {
  if (kind == FileKind::NativeLevel) return encodeNative(library, level, to, losses);
  if (kind == FileKind::DsLevel) return encodeLds(level, to, losses);
  if (numbering == Numbering::FitIfEdited && level.record && *level.record == dos::writeRecord(level)) {
    numbering = Numbering::Keep;
  }
  return (kind == FileKind::DosPack ? encodeDosSection : encodeDosRecord)(library, level, to, numbering,
                                                                          losses);
}

Saved saveFile(Library& library, const Level& level, const fs::path& path, FileKind kind,
               Numbering numbering) {
  requireUnguarded(path);
  library.refresh();
  Saved saved;
  const EncodedLevel encoded = inFile(path.native(), [&] {
    return encodeAs(kind, library, level, {folderOf(path)}, numbering, saved.losses);
  });
  requireReadableSize(path, encoded.bytes);
  writeCompanions(folderOf(path), encoded.companions);
  writeWithBackup(path, encoded.bytes);
  library.refresh();
  saved.id = library.idOf(fs::absolute(path).native()) + encoded.idSuffix;
  return saved;
}

/// A pack of one level may replace another, but not one of many.
void requireNoPackAt(const fs::path& path) {
  Shelves present({});
  std::size_t levels = 0;
  try {
    levels = dosPackSize(present, present.files.at(path));
  } catch (const Error&) {
    return;
  }
  if (levels > 1) {
    throw Error(
        "{}: is a pack of {} levels, which would be lost; use `lemmus pack add`, or choose another name",
        path.string(), levels);
  }
}

}  // namespace

std::optional<std::string> whyReadOnly(const Library& library, std::string_view level) {
  return whyGuarded(library.shelves(), resolveLevel(library.shelves(), level).file->path());
}

Saved saveLevelOver(Library& library, const Level& level, std::string_view target) {
  const Address address = resolveLevel(library.shelves(), target);
  // The address dies with the library's next refresh.
  const fs::path path = address.file->path();
  const std::string id = pathOf(address);
  if (address.number == 0) return saveFile(library, level, path, address.kind, Numbering::FitIfEdited);
  requireUnguarded(path);
  library.refresh();
  Pack pack = Pack::open(library, path);
  Saved saved{id, pack.replace(library, address.number - 1, level)};
  pack.save(library);
  return saved;
}

Saved saveLevelAs(Library& library, const Level& level, const fs::path& path, Numbering numbering) {
  const FileKind kind = kindByExtension(path);
  requireUnguarded(path);
  if (kind == FileKind::DosPack) requireNoPackAt(path);
  return saveFile(library, level, path, kind, numbering);
}

void saveReplayAs(Library& library, const OpenReplay& replay, const fs::path& path) {
  const std::string extension = lowerCase(path.extension().native());
  requireUnguarded(path);
  if (extension == ".lrb") {
    writeWithBackup(path, inFile(path.native(), [&] {
                      return lemmix::writeRecording(replay.replay.commands, replay.level);
                    }));
  } else if (extension == ".replay") {
    Replay moved = replay.replay;
    moved.level = library.levelLine(replay.levelId, folderOf(path));
    if (!moved.fingerprint) moved.fingerprint = fingerprintOf(replay.level, composeTerrain(replay.level));
    writeWithBackup(path, asBytes(formatReplay(moved)));
  } else {
    throw Error("{}: a replay is saved as .replay or .lrb", path.string());
  }
  library.refresh();
}

fs::path proofPathOf(const Library& library, std::string_view level) {
  const Address address = resolveLevel(library.shelves(), level);
  return fs::path(address.file->path()).replace_filename(proofNameOf(address));
}

}  // namespace lemmus

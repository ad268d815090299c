#include "game/library/dos_levels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/editions.hpp"
#include "formats/dos/graphics.hpp"
#include "formats/dos/level_record.hpp"
#include "game/library/style_source.hpp"

namespace lemmus {
namespace {

/// A pack is unpacked a level at a time, so that its memory is that of its file.
struct PackedRecords {
  Bytes file;
  std::vector<dos::Section> sections;
};

struct Damage {
  std::vector<std::string> messages;
};

std::shared_ptr<const PackedRecords> recordsIn(Shelves& shelves, const File& pack) {
  const auto read = [&] {
    PackedRecords records{pack.read()};
    records.sections = inFile(pack.path(), [&] { return dos::sectionsOf(records.file); });
    for (const dos::Section& section : records.sections) {
      if (section.unpackedSize != dos::kRecordSize) {
        throw Error("{}: holds something other than DOS levels; get a new copy", pack.path());
      }
    }
    return records;
  };
  return shelves.cache.get<PackedRecords>({&pack}, read,
                                          [](const auto& records) { return records.file.size(); });
}

Error lacksSections(const File& file, std::size_t count) {
  return Error("{}: is cut off after {} sections; get a new copy", file.path(), count);
}

Bytes recordInPack(Shelves& shelves, const File& pack, std::size_t index) {
  const auto records = recordsIn(shelves, pack);
  if (index >= records->sections.size()) throw lacksSections(pack, records->sections.size());
  return inFile(pack.path(), [&] { return dos::unpack(records->sections[index]); });
}

void requireSize(const File& file, std::size_t size, std::size_t least) {
  if (size >= least) return;
  throw Error("{}: is {} (it has {} of {} bytes); get a new copy", file.path(),
              size == 0 ? "empty" : "cut off", size, least);
}

const Bytes& oddTableIn(Shelves& shelves, const File& folder) {
  const File& file = fileOfEdition(shelves, folder, dos::kOddTableFile);
  return shelves.cache.keep<Bytes>({&file}, [&] {
    Bytes table = file.read();
    requireSize(file, table.size(), dos::kOddTableSize);
    if (table.size() > dos::kOddTableSize || table.front() != 0) {
      throw Error("{}: is not the odd table of Lemmings; get a new copy", file.path());
    }
    return table;
  });
}

Bytes recordInEdition(Shelves& shelves, const File& folder, int index) {
  const dos::Edition& edition = *shelves.edition(folder);
  const dos::Slot slot = edition.slotOf(index);
  const File& pack = fileOfEdition(shelves, folder, edition.levelFile(slot.number / dos::kLevelsInFile));
  Bytes record = recordInPack(shelves, pack, slot.number % dos::kLevelsInFile);
  return slot.odd ? dos::withOddEntry(std::move(record), oddTableIn(shelves, folder), slot.number) : record;
}

void checkEditionFile(Shelves& shelves, const File& folder, const std::string& name) {
  const File& file = fileOfEdition(shelves, folder, name);
  if (name.starts_with(shelves.edition(folder)->levelPrefix)) {
    recordsIn(shelves, file);
  } else if (name == dos::kOddTableFile) {
    oddTableIn(shelves, folder);
  } else if (name.starts_with("GROUND")) {
    requireSize(file, file.read().size(), dos::kGroundSize);
  } else {
    const Bytes content = file.read();
    const std::size_t sections = inFile(file.path(), [&] { return dos::sectionsOf(content); }).size();
    const std::size_t least = name == dos::kMainFile ? 7 : name.starts_with("VGAGR") ? 2 : 1;
    if (sections < least) throw lacksSections(file, sections);
    if (dos::firstUnpackedSize(content) == dos::kRecordSize) {
      throw Error("{}: holds levels, which belong in another file; get a new copy", file.path());
    }
  }
}

}  // namespace

std::size_t dosPackSize(Shelves& shelves, const File& pack) {
  return recordsIn(shelves, pack)->sections.size();
}

Bytes dosRecord(Shelves& shelves, const Address& address) {
  const File& file = *address.file;
  if (file.isFolder()) return recordInEdition(shelves, file, address.number - 1);
  if (address.kind == FileKind::DosPack) return recordInPack(shelves, file, address.number - 1);
  Bytes record = file.read();
  inFile(file.path(), [&] { dos::requireRecord(record); });
  return record;
}

Level readDosLevel(Shelves& shelves, const Address& address) {
  const File& file = *address.file;
  const File& folder = file.isFolder() ? file : *file.parent();
  const dos::Edition* edition =
      file.isFolder() || address.kind == FileKind::DosPack ? shelves.edition(folder) : nullptr;
  if (edition && !file.isFolder() && !std::ranges::contains(edition->files(), upperCase(file.name()))) {
    edition = nullptr;
  }
  // Custom levels are played as CustLemm plays them.
  Level level = dos::readRecord(dosRecord(shelves, address), edition ? edition->rules : Rules::Holiday);
  level.style.source =
      address.graphics.empty() ? StyleSource{edition, folder.path()}.text() : address.graphics;
  return level;
}

const std::vector<std::string>& damageIn(Shelves& shelves, const File& folder) {
  const auto check = [&] {
    Damage damage;
    for (const std::string& name : shelves.edition(folder)->files()) {
      try {
        checkEditionFile(shelves, folder, name);
      } catch (const Error& error) {
        damage.messages.emplace_back(error.what());
      }
    }
    return damage;
  };
  return shelves.cache.keep<Damage>({&folder}, check).messages;
}

const File& fileOfEdition(Shelves& shelves, const File& folder, std::string_view name) {
  if (const File* file = folder.find(name)) return *file;
  const dos::Edition& edition = *shelves.edition(folder);
  throw Error("{}: this copy of {} ({}) is damaged: {} is missing; copy that file here from the game's disks",
              folder.path(), edition.title, edition.id, name);
}

}  // namespace lemmus

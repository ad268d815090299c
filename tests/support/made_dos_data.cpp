#include "support/made_dos_data.hpp"

#include <zip.h>

#include "base/error.hpp"
#include "formats/byte_writer.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/editions.hpp"
#include "formats/dos/level_record.hpp"
#include "game/files/disk.hpp"

namespace lemmus::test {
namespace {

void fillPlanes(ByteWriter& out, std::size_t planeSize, int colour) {
  for (int plane = 0; plane < 4; ++plane) out.fill(planeSize, (colour >> plane & 1) != 0 ? 0xFF : 0);
}

void writeMadeObject(ByteWriter& out, int animation, Effect effect) {
  out.u16(animation);
  for (const int byte : {1, 2, 8, 8}) out.u8(byte);
  for (const int word : {40, 32, 0, 0, 0, 2}) out.u16(word);
  for (const int byte : {2, 2, static_cast<int>(effect)}) out.u8(byte);
  out.skip(7);
}

Bytes containerOf(const std::vector<Bytes>& sections) {
  ByteWriter out;
  for (const Bytes& section : sections) out.bytes(dos::packSection(section));
  return out.take();
}

}  // namespace

MadeSet madeSet(int colour) {
  ByteWriter terrain;
  fillPlanes(terrain, 32, colour);
  terrain.bytes(Bytes{0xFF, 0xFF, 0, 0xFF, 0, 0, 0xFF, 0, 0xFF, 0xFF});
  ByteWriter objects;
  for (const int frameColour : {0, 5}) {
    fillPlanes(objects, 8, frameColour);
    objects.fill(8, 0xF0);
  }
  ByteWriter ground{Bytes(dos::kGroundSize)};
  writeMadeObject(ground, 2, Effect::Exit);
  writeMadeObject(ground, 3, Effect::None);
  ground.seek(0x1C0).bytes(Bytes{32, 8, 0, 0, 96, 0, 0, 0, 8, 2, 128, 0, 136, 0, 0, 0});
  ground.seek(0x3D8).bytes(Bytes{63, 32, 0, 0, 63, 0});
  return {ground.take(), {terrain.take(), objects.take()}};
}

Files madeSetFiles(int number, int colour) {
  const MadeSet set = madeSet(colour);
  return {{dos::groundFileName(number), set.ground},
          {dos::pixelFileName(number), containerOf({set.pixels.terrain, set.pixels.objects})}};
}

Bytes madeSpecialSection() {
  ByteWriter out;
  out.fill(40, 20);
  for (int strip = 0; strip < 4; ++strip) {
    for (int run = 0; run < 120; ++run) {
      out.u8(257 - 120);
      out.u8(strip == 3 && run < 40 ? 0xFF : 0);
    }
    out.u8(128);
  }
  return out.take();
}

Level madeDosLevel(const std::string& title, int set) {
  Level level;
  level.rules = Rules::Holiday;
  level.size = kDosLevelSize;
  level.title = title;
  level.lemmings = 5;
  level.needed = 5;
  level.skills.counts.fill(3);
  level.firstView = {160, 80};
  level.style.set = set;
  for (int x = 0; x < 256; x += 32) level.pieces.push_back({.at = {x, 100}});
  level.objects = {{.id = kDosEntrance, .at = {16, 60}}, {.slot = 1, .at = {200, 92}}};
  return level;
}

Bytes madeRecord(const std::string& title, int set) { return dos::writeRecord(madeDosLevel(title, set)); }

Files madeGame(std::string_view name) {
  const dos::Edition& edition = *dos::editionNamed(name);
  Files files;
  ByteWriter oddTable;
  for (int slot = 0; slot < dos::kLevelsInFile * std::ssize(edition.signatures); ++slot) {
    const Bytes record = madeRecord(fmt::format("Slot {}", slot), edition.sets.front());
    const Bytes section = dos::packSection(record);
    Bytes& file = files[edition.levelFile(slot / dos::kLevelsInFile)];
    file.insert(file.end(), section.begin(), section.end());
    oddTable.bytes(ByteView(record).first(24));
    oddTable.text(fmt::format("Odd {}", slot), dos::kTitleSize, ' ');
  }
  if (edition.id == "lemmings") files[std::string(dos::kOddTableFile)] = oddTable.take();
  for (const int set : edition.sets) files.merge(madeSetFiles(set, 8 + set));
  for (int i = 1; i <= edition.specials; ++i)
    files[dos::specialFileName(i)] = containerOf({madeSpecialSection()});
  std::vector<Bytes> main(7, Bytes(4));
  main.front().assign(21104, 0x18);
  files[std::string(dos::kMainFile)] = containerOf(main);
  files[std::string(dos::kSoundFile)] = containerOf({Bytes(4)});
  return files;
}

void writeFiles(const std::filesystem::path& folder, const Files& files) {
  for (const auto& [name, content] : files) writeFile(folder / name, content);
}

void writeZip(const std::filesystem::path& path, const Files& files) {
  zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  if (!archive) throw Error("cannot make {}", path.string());
  for (const auto& [name, content] : files) {
    zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
  }
  if (zip_close(archive) != 0) throw Error("cannot write {}", path.string());
}

}  // namespace lemmus::test

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "formats/ds/conversion.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"
#include "formats/ds/rom.hpp"
#include "formats/image/png.hpp"
#include "game/files/disk.hpp"
#include "game/library/library.hpp"
#include "level/compose.hpp"
#include "support/ds_bundles.hpp"
#include "support/places.hpp"
#include "support/reference_files.hpp"

namespace lemmus {
namespace {

std::filesystem::path dsFile(const std::string& name) { return test::referencePath("ds/" + name); }

std::string hexOf(std::uint32_t crc) { return fmt::format("{:08x}", crc); }

void checkNumbers(const test::Row& row, const std::map<std::string, std::int64_t>& numbers) {
  for (const auto& [column, number] : numbers)
    CHECK_MESSAGE(row.at(column) == std::to_string(number), column);
}

REFERENCE_TEST(
    "every Lemmings DS level has its listed facts and terrain, and is written back byte for byte") {
  const Library library;
  const auto rows = test::referenceTable("ds/levels.tsv");
  CHECK(rows.size() == 295);
  for (const test::Row& row : rows) {
    CAPTURE(row.at("file"));
    Level level = library.load(dsFile(row.at("file")).string());
    const Bitmap terrain = composeTerrain(level);
    const auto count = [&](ObjectKind kind) {
      return std::ranges::count(level.objects, kind, [](const Object& object) { return object.id.kind; });
    };
    CHECK(level.title == row.at("name"));
    CHECK(level.style.name == row.at("archive"));
    CHECK(fmt::format("{}", fmt::join(level.skills.counts, ",")) == row.at("skills"));
    checkNumbers(row, {{"lemmings", level.lemmings},
                       {"save", level.needed},
                       {"rate", level.rate},
                       {"minutes", level.minutes},
                       {"entrances", count(ObjectKind::Entrance)},
                       {"exits", count(ObjectKind::Exit)},
                       {"traps", count(ObjectKind::Trap)},
                       {"hazards", count(ObjectKind::Hazard)},
                       {"decorations", count(ObjectKind::Decoration)},
                       {"waters", count(ObjectKind::Water)},
                       {"steel", level.steel.size()},
                       {"one_way", level.oneWay.size()},
                       {"pieces", level.pieces.size()}});
    CHECK(hexOf(checksum(terrain.pixels)) == row.at("crc_colours"));
    CHECK(hexOf(solidChecksum(terrain)) == row.at("crc_solid"));

    const Bytes original = readFile(dsFile(row.at("file")));
    ds::Losses losses;
    const Bytes rom = test::appendChunks(
        {}, {{ds::writeBundle(ds::makeSelfContained(level, ds::Destination::Bundle, losses))}});
    const Level back = test::bundledLevel(ds::readBundle(ds::scanRom(rom).chunks.at(0).bytes));
    CHECK(*back.record == original);
    CHECK(composeTerrain(back) == terrain);
    for (const Object& object : level.objects) CHECK(*back.artOf(object) == *level.artOf(object));
    CHECK(losses.empty());

    // An edit and its reverse take the writer through every field and the preview.
    ++level.rate;
    level.record = std::make_shared<Bytes>(ds::writeLevel(level));
    --level.rate;
    CHECK(ds::writeLevel(level) == original);
  }
}

REFERENCE_TEST("every Lemmings DS object has its listed facts and pixels") {
  const auto rows = test::referenceTable("ds/objects.tsv");
  CHECK(rows.size() == 80);
  for (const test::Row& row : rows) {
    CAPTURE(row.at("file"));
    const std::filesystem::path path = dsFile(row.at("file"));
    const ObjectKind kind = ds::objectOfFile(path.filename().string(), false).value().kind;
    const ObjectArt art = ds::readObject(readFile(path), kind);
    std::uint32_t crc = 0;
    for (const ObjectFrame& frame : art.frames) crc = checksum(frame.picture.pixels, crc);
    CHECK(art.name == row.at("name"));
    CHECK(hexOf(crc) == row.at("crc_pixels"));
    checkNumbers(row, {{"width", art.size.width},
                       {"height", art.size.height},
                       {"frames", art.frames.size()},
                       {"idle_frames", art.idleFrames},
                       {"action_frames", art.actionFrames},
                       {"handle_x", art.handle.x},
                       {"handle_y", art.handle.y},
                       {"x1", art.zone.x},
                       {"y1", art.zone.y},
                       {"x2", art.zone.endX() - 1},
                       {"y2", art.zone.endY() - 1},
                       {"flags", (art.catchesWalkers ? 1 : 0) + (art.catchesFallers ? 2 : 0)}});
    const Bytes written = ds::writeObject(art, kind);
    CHECK(ds::readObject(written, kind) == art);
    if (kind != ObjectKind::Hazard) CHECK(std::to_string(written[8]) == row.at("type"));
  }
}

REFERENCE_TEST("the level with every kind of piece looks like its picture") {
  const Level level = Library().load(dsFile("made/Shapes/02_pieces.lds").string());
  const Bitmap terrain = composeTerrain(level);
  const DecodedPng picture = decodePng(readFile(dsFile("made/02_pieces.png")));
  REQUIRE(picture.size == terrain.size());
  int wrong = 0;
  for (std::size_t i = 0; i < terrain.pixels.size(); ++i) {
    const Colour expected = terrain.pixels[i] == 0 ? Colour{} : level.palette[terrain.pixels[i]];
    wrong += expected.opaque() == picture.pixels[i].opaque() ? 0 : 1;
  }
  CHECK(wrong == 0);
}

REFERENCE_TEST("the scan of every ROM finds the listed chunks and stops for the listed reason") {
  const auto rows = test::referenceTable("ds/roms.tsv");
  CHECK(rows.size() == 8);
  for (const test::Row& row : rows) {
    CAPTURE(row.at("file"));
    const Bytes rom = readFile(dsFile(row.at("file")));
    if (row.at("marker") == "-") {
      const char* words = row.at("stop") == "no marker" ? "no Lemmings DS level appendix" : "2006";
      CHECK_THROWS_WITH_AS(ds::scanRom(rom), doctest::Contains(words), Error);
      continue;
    }
    const ds::Appendix appendix = ds::scanRom(rom);
    checkNumbers(row, {{"marker", appendix.marker}, {"stride", appendix.stride}});
    std::vector<std::string> chunks;
    for (const ds::RomChunk& chunk : appendix.chunks) {
      const std::string title =
          chunk.bundle ? test::bundledLevel(ds::readBundle(chunk.bytes)).title : ds::readTitle(chunk.bytes);
      chunks.push_back(fmt::format("{}:{}:{}", chunk.offset, chunk.bundle ? "bundle" : "level", title));
    }
    CHECK(fmt::format("{}", fmt::join(chunks, "; ")) == row.at("chunks (offset:kind:name)"));
    const std::array<std::string, 3> stops{"end of file",
                                           fmt::format("no valid signature at {}", appendix.end),
                                           fmt::format("chunk at {} does not fit", appendix.end)};
    CHECK(stops.at(static_cast<std::size_t>(appendix.reason)) == row.at("stop"));
  }
}

REFERENCE_TEST("every DOS level becomes a bundle with the same solid pixels") {
  const Library library({test::referencePath("dos")});
  int converted = 0;
  for (const GameRef& game : library.all().games) {
    if (game->kind != GameKind::Dos) continue;
    for (const LevelEntry* entry : game->levels()) {
      CAPTURE(entry->id);
      const Level dos = library.load(entry->id);
      ds::Losses losses;
      const Level level = test::bundledLevel(ds::makeSelfContained(dos, ds::Destination::Bundle, losses));
      const Bitmap after = composeTerrain(level);
      Bitmap cropped(dos.size);
      for (int y = 0; y < cropped.height; ++y) std::copy_n(after.row(y + 8), cropped.width, cropped.row(y));
      CHECK(solidChecksum(cropped) == solidChecksum(composeTerrain(dos)));
      CHECK_NOTHROW(requirePlayable(level));
      ++converted;
    }
  }
  CHECK(converted > 280);
}

}  // namespace
}  // namespace lemmus

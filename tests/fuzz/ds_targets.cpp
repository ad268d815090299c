#include "formats/byte_writer.hpp"
#include "formats/ds/conversion.hpp"
#include "formats/ds/graphics_files.hpp"
#include "formats/ds/level_file.hpp"
#include "formats/ds/rom.hpp"
#include "fuzz/target.hpp"
#include "support/ds_bundles.hpp"
#include "support/made_ds_level.hpp"

namespace lemmus::fuzz {
namespace {

const Level& soundDsLevel() {
  static const Level kLevel = test::randomDsLevel(1, 6);
  return kLevel;
}

/// These files begin with their own size, which a search would otherwise break with every insertion.
Bytes withTrueSize(ByteView input) {
  ByteWriter out(bytesOf(input));
  out.u32(std::ssize(input));
  return out.take();
}

void fuzzLds(ByteView input) {
  Level level = ds::readLevel(withTrueSize(input));
  level.graphics = soundDsLevel().graphics;
  ds::checkGraphics(level);
  exercise(level);
  ++level.rate;
  ds::writeLevel(level);
}

void fuzzArchive(ByteView input) {
  Level level = soundDsLevel();
  level.graphics.textures =
      std::make_shared<TextureSet>(ds::readArchive(withTrueSize(input), &level.palette));
  exercise(level);
}

/// The field that the reader ignores picks the kind.
void fuzzObject(ByteView input) {
  const auto kind = static_cast<ObjectKind>(input.size() > 8 ? input[8] % 6 : 0);
  const auto art = std::make_shared<ObjectArt>(ds::readObject(withTrueSize(input), kind));
  Level level = soundDsLevel();
  for (auto& [id, known] : level.graphics.objects) {
    if (id.kind == kind) known = art;
  }
  exercise(level);
}

std::vector<Bytes> objectSeeds() {
  std::vector<Bytes> seeds;
  for (const auto& [id, art] : soundDsLevel().graphics.objects) {
    seeds.push_back(ds::writeObject(*art, id.kind));
    seeds.back()[8] = static_cast<std::uint8_t>(id.kind);
  }
  return seeds;
}

void fuzzRom(ByteView input) {
  const ds::Appendix appendix = ds::scanRom(input);
  test::appendChunks(input, {});
  for (const ds::RomChunk& chunk : appendix.chunks) {
    if (!chunk.bundle) ds::readLevel(bytesOf(chunk.bytes));
    if (chunk.bundle) exercise(test::bundledLevel(ds::readBundle(chunk.bytes)));
  }
}

std::vector<Bytes> romSeeds() {
  ds::Losses losses;
  const ds::LevelFiles files = ds::makeSelfContained(soundDsLevel(), ds::Destination::Bundle, losses);
  const Bytes program(100, 1);
  return {test::appendChunks(program, std::vector<Bytes>{ds::writeBundle(files)}),
          test::appendChunks(program, std::vector<Bytes>{files.level})};
}

}  // namespace

std::vector<Target> dsTargets() {
  return {{"lds", fuzzLds, [] { return std::vector<Bytes>{ds::writeLevel(soundDsLevel())}; }},
          {"lta", fuzzArchive,
           [] {
             return std::vector<Bytes>{
                 ds::writeArchive(*soundDsLevel().graphics.textures, soundDsLevel().palette)};
           }},
          {"lgo", fuzzObject, objectSeeds},
          {"rom", fuzzRom, romSeeds}};
}

}  // namespace lemmus::fuzz

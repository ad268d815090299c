#include "audio/adlib/player.hpp"
#include "formats/byte_reader.hpp"
#include "formats/byte_writer.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/dat_tokens.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/lemmix/lrb.hpp"
#include "fuzz/target.hpp"
#include "support/arena.hpp"
#include "support/made_dos_data.hpp"
#include "support/made_ds_level.hpp"
#include "support/sound_checks.hpp"

namespace lemmus::fuzz {
namespace {

Level levelInSet(const dos::GraphicSet& set) {
  Level level = test::madeDosLevel("Fuzz");
  for (int i = 0; i < 64; ++i)
    level.pieces.push_back({.texture = i, .at = {i * 5 - 16, i * 3 - 20}, .behind = i % 3 == 0});
  for (int i = 2; i < 16; ++i) level.objects.push_back({.id = {.number = i}, .slot = i, .at = {i * 6, 88}});
  level.graphics = set.graphics;
  return level;
}

Level madeLevelWithGraphics() {
  const test::MadeSet made = test::madeSet();
  return levelInSet(dos::readGraphicSet(made.ground, made.pixels));
}

void fuzzContainer(ByteView input) {
  const ByteView start = input.first(std::min<std::size_t>(input.size(), 300));
  const Bytes packed = dos::packSection(start);
  expect(std::ranges::equal(dos::unpackSection(packed, 0), start),
         "unpacking what was packed gives the input");
  // A search would hardly ever hit on the right checksum.
  Bytes file = bytesOf(input);
  const std::size_t end = std::min<std::size_t>(ByteReader(input).at(6).bigU32(), file.size());
  if (end > dos::kSectionHeaderSize) {
    const ByteView payload = input.first(end).subspan(dos::kSectionHeaderSize);
    file[1] = dos::xorOf(payload);
  }
  for (const dos::Section& section : dos::sectionsOf(file)) dos::originalGameAccepts(section);
}

void fuzzRecord(ByteView input) {
  static const Graphics kGraphics = test::randomDosLevel(1).graphics;
  dos::requireRecord(input);
  Level level = dos::readRecord(bytesOf(input), static_cast<Rules>(input[2] % 3));
  expect(dos::obstaclesToWriting(level).empty(), "a level that was read can be written");
  expect(std::ranges::equal(dos::writeRecord(level), input), "an unchanged level keeps its bytes");
  level.graphics = kGraphics;
  exercise(level);
}

/// The GROUND file, and then bytes that serve as both sections of pixels.
void fuzzGraphicSet(ByteView input) {
  const Bytes pixels = bytesOf(input.subspan(std::min(input.size(), dos::kGroundSize)));
  exercise(levelInSet(dos::readGraphicSet(input, {pixels, pixels})));
}

std::vector<Bytes> graphicSetSeeds() {
  const test::MadeSet set = test::madeSet();
  ByteWriter out;
  for (const Bytes* part : {&set.ground, &set.pixels.terrain, &set.pixels.objects}) out.bytes(*part);
  return {out.take()};
}

void fuzzSpecialPicture(ByteView input) {
  Level level = madeLevelWithGraphics();
  level.graphics.special = std::make_shared<Bitmap>(dos::readSpecialPicture(input).picture);
  exercise(level);
}

void fuzzAdlib(ByteView input) {
  const auto image = std::make_shared<const AdlibImage>(bytesOf(input));
  AdlibPlayer player(image, 8000);
  player.driver().requestTune(1 + input.back() % 24);
  player.driver().requestEffect(1 + input.front() % kAdlibEffects);
  std::vector<SoundFrame> music(256);
  std::vector<SoundFrame> effects(music.size());
  player.render(music, effects);
  adlibLength(*image, 1, 0);
  adlibLength(*image, 0, 1 + input.front() % kAdlibEffects);
}

void fuzzLemmixReplay(ByteView input) {
  static const Level kLevel = test::rubbleLevel(Rules::Lemmings, 1);
  const lemmix::Recording recording = lemmix::readRecording(input);
  recording.title();
  std::vector<std::string> warnings;
  Replay replay = lemmix::toReplay(recording, kLevel, warnings);
  replay.level = "level.lvl";
  const std::string text = formatReplay(replay);
  try {
    expect(parseReplay(text).commands == replay.commands, "a converted replay keeps its commands as text");
  } catch (const Error&) {
    expect(false, "a converted replay can be read");
  }
  exercise(underRules(kLevel, replay.rules), replay.commands);
}

std::vector<Bytes> lemmixSeeds() {
  const Level level = madeLevelWithGraphics();
  return {lemmix::writeRecording(test::randomCommands(level, 1, 12), level)};
}

}  // namespace

std::vector<Target> dosTargets() {
  return {{"dat", fuzzContainer,
           [] {
             return std::vector<Bytes>{dos::packSection(test::madeRecord("Fuzz")),
                                       test::madeSetFiles(0).at("VGAGR0.DAT")};
           }},
          {"dos-level", fuzzRecord,
           [] {
             return std::vector<Bytes>{test::madeRecord("Fuzz"), dos::writeRecord(madeLevelWithGraphics())};
           }},
          {"dos-graphic-set", fuzzGraphicSet, graphicSetSeeds},
          {"dos-special-picture", fuzzSpecialPicture,
           [] { return std::vector<Bytes>{test::madeSpecialSection()}; }},
          {"adlib", fuzzAdlib, [] { return std::vector<Bytes>{test::madeAdlibImage()}; }},
          {"lrb", fuzzLemmixReplay, lemmixSeeds}};
}

}  // namespace lemmus::fuzz

#include "formats/dos/level_record.hpp"

#include "formats/byte_reader.hpp"
#include "formats/dos/record_layout.hpp"

namespace lemmus::dos {
namespace {

void readHeader(ByteReader reader, Level& level) {
  // Other programs keep things of their own in the high bytes.
  const auto lowByte = [&] { return reader.bigU16() & 0xFF; };
  level.rate = lowByte();
  level.lemmings = lowByte();
  level.needed = lowByte();
  level.minutes = lowByte();
  for (int& count : level.skills.counts) count = lowByte();
  level.firstView = layout::firstViewAt(reader.bigS16());
  level.style.set = lowByte();
  level.style.special = lowByte();
  level.superlemming = reader.u8() == 0xFF;
}

void readObjectSlots(ByteReader reader, Level& level) {
  for (int slot = 0; slot < kSlots; ++slot) {
    const Point stored{reader.bigS16(), reader.bigS16()};
    const int number = reader.bigU16();
    const std::uint32_t flags = reader.bigU16();
    if (stored.x == 0) continue;
    level.objects.push_back({.id = {ObjectKind::Numbered, number},
                             .slot = slot,
                             .at = {stored.x - layout::kMarginX, stored.y},
                             .behind = (flags & layout::kObjectBehind) != 0,
                             .onTerrain = (flags & layout::kObjectOnTerrain) != 0,
                             .upsideDown = (flags & layout::kObjectUpsideDown) != 0,
                             .spareBits = (flags & ~layout::kObjectFlags) ^ layout::kObjectUsualBits});
  }
}

void readPieceList(ByteReader reader, Level& level) {
  level.pieces.reserve(kMaxPieces);
  while (level.pieces.size() < kMaxPieces) {
    const int first = reader.bigU16();
    const int second = reader.bigS16();
    if (first == layout::kEndOfPieces) return;
    Piece& piece = level.pieces.emplace_back();
    piece.texture = second & layout::kPieceNumber;
    piece.at = {(first & layout::kPieceX) - layout::kMarginX, (second >> 7) - layout::kMarginY};
    piece.behind = (first & layout::kPieceBehind) != 0;
    piece.upsideDown = (first & layout::kPieceUpsideDown) != 0;
    piece.erase = (first & layout::kPieceErase) != 0;
    piece.spareBits = second & layout::kPieceSpareBit;
  }
}

void readSteelSlots(ByteReader reader, Level& level) {
  using layout::kCell;
  for (int slot = 0; slot < kSlots; ++slot) {
    const int corner = reader.bigU16();
    const int cells = reader.u8();
    const std::uint32_t spare = reader.u8();
    if (corner == 0 && cells == 0 && spare == 0) continue;
    const Rect box{kCell * (corner >> 7) - layout::kMarginX, kCell * (corner & 127), kCell * (cells / 16 + 1),
                   kCell * (cells % 16 + 1)};
    level.steel.push_back({box, slot, spare});
  }
}

}  // namespace

void requireRecord(ByteView file) {
  if (file.empty()) throw Error("is empty; get a new copy");
  if (file[0] != 0 || file.size() > kRecordSize) {
    throw Error("is not a DOS level of {} bytes; NeoLemmix levels, which share the extension, cannot be read",
                kRecordSize);
  }
  if (file.size() < kRecordSize) {
    throw Error("is cut off (a DOS level has {} bytes, and this has {}); get a new copy", kRecordSize,
                file.size());
  }
}

std::string titleOf(ByteView record) {
  std::string title(asText(ByteReader(record).at(layout::kTitle).bytes(kTitleSize)));
  std::ranges::replace_if(title, [](unsigned char c) { return c < ' ' || c > '~'; }, ' ');
  title.erase(title.find_last_not_of(' ') + 1);
  return title;
}

int setOf(ByteView record) { return ByteReader(record).at(layout::kSet).bigU16() & 0xFF; }

Level readRecord(Bytes record, Rules rules) {
  const ByteReader reader(record);
  Level level;
  level.rules = rules;
  level.size = kDosLevelSize;
  level.title = titleOf(record);
  readHeader(reader, level);
  readObjectSlots(reader.at(layout::kObjects), level);
  readPieceList(reader.at(layout::kPieces), level);
  readSteelSlots(reader.at(layout::kSteel), level);
  level.record = std::make_shared<const Bytes>(std::move(record));
  return level;
}

Bytes withOddEntry(Bytes record, ByteView oddTable, int slot) {
  ByteReader entry = ByteReader(oddTable).at(slot * (layout::kStartX + kTitleSize));
  record.resize(kRecordSize);
  std::ranges::copy(entry.bytes(layout::kStartX), record.begin());
  std::ranges::copy(entry.bytes(kTitleSize), record.begin() + layout::kTitle);
  return record;
}

}  // namespace lemmus::dos

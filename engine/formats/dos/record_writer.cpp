#include <bitset>

#include "base/error.hpp"
#include "formats/byte_writer.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/dos/record_layout.hpp"

namespace lemmus::dos {
namespace {

constexpr int kLargestSteelSide = 16 * layout::kCell;

bool within(int value, int least, int most) { return value >= least && value <= most; }

/// A blank for each letter that the game's font lacks.
std::string storableTitle(std::string_view title) {
  std::string result;
  for (const unsigned char c : title) {
    const bool continuesLetter = (c & 0xC0) == 0x80;
    if (!continuesLetter) result += within(c, ' ', '~') ? static_cast<char>(c) : ' ';
  }
  return result.substr(0, kTitleSize);
}

int firstWordOf(const Piece& piece) {
  return (piece.at.x + layout::kMarginX) | (piece.behind ? layout::kPieceBehind : 0) |
         (piece.upsideDown ? layout::kPieceUpsideDown : 0) | (piece.erase ? layout::kPieceErase : 0);
}

std::string_view obstacleIn(const Piece& piece) {
  if (piece.kind != PieceKind::Shallow || piece.ownTexture || piece.size || piece.onTerrain ||
      piece.mirrored || piece.swapAxes || piece.mapping != Mapping{} || !piece.colourMap.empty()) {
    return "is drawn in a way that only ds levels have";
  }
  if (!within(piece.texture, 0, layout::kPieceNumber)) return "has a number outside 0 to 63";
  if (!within(piece.at.x, -16, 8175) || !within(piece.at.y, -260, 251)) {
    return "lies outside x -16 to 8175 and y -260 to 251";
  }
  return firstWordOf(piece) == layout::kEndOfPieces ? "would be taken for the end of the list" : "";
}

std::string_view obstacleIn(const Object& object) {
  if (object.id.kind != ObjectKind::Numbered || !within(object.id.number, 0, 0xFFFF)) {
    return "is not an object of a DOS graphic set";
  }
  if (!within(object.slot, 0, kSlots - 1)) return "has a slot outside 0 to 31";
  if (object.at.x == -layout::kMarginX) return "lies at x -16, which marks an unused slot";
  const bool near =
      within(object.at.x + layout::kMarginX, -32768, 32767) && within(object.at.y, -32768, 32767);
  return near ? "" : "lies too far from the level";
}

std::string_view obstacleIn(const SteelArea& steel) {
  const Rect& box = steel.box;
  if ((box.x | box.y | box.width | box.height) % layout::kCell != 0) return "is off the grid of 4 pixels";
  if (!within(box.width, 1, kLargestSteelSide) || !within(box.height, 1, kLargestSteelSide)) {
    return "has a side outside 4 to 64";
  }
  return within(box.x, -16, 2028) && within(box.y, 0, 508) ? "" : "lies outside x -16 to 2028 and y 0 to 508";
}

template <typename Item>
void checkList(const std::vector<Item>& items, std::string_view name, std::size_t limit,
               std::vector<std::string>& obstacles) {
  if (items.size() > limit) {
    obstacles.push_back(fmt::format("It has {} {}s, and a DOS level holds {}", items.size(), name, limit));
  }
  const auto first = std::ranges::find_if(items, [](const Item& item) { return !obstacleIn(item).empty(); });
  if (first != items.end()) {
    obstacles.push_back(fmt::format("Its {} {} {}", name, first - items.begin() + 1, obstacleIn(*first)));
  }
}

void writeHeader(const Level& level, const Level& old, ByteWriter& out) {
  const auto lowByte = [&](int value) {
    out.skip(1);
    out.u8(value);
  };
  for (const int value : {level.rate, level.lemmings, level.needed, level.minutes}) lowByte(value);
  for (const int count : level.skills.counts) lowByte(count);
  const Point view = layout::firstViewAt(level.firstView.x - layout::kHalfView.x);
  if (view != old.firstView) out.bigU16(view.x - layout::kHalfView.x);
  out.seek(layout::kSet);
  lowByte(level.style.set);
  lowByte(level.style.special);
  if (level.superlemming != old.superlemming) out.bigU16(level.superlemming ? 0xFFFF : 0);
  if (level.title != old.title) out.seek(layout::kTitle).text(storableTitle(level.title), kTitleSize, ' ');
}

void writeObjectSlots(const Level& level, const Level& old, ByteWriter& out) {
  const auto slotOf = [&](const Object& object) -> ByteWriter& {
    return out.seek(layout::kObjects + object.slot * layout::kObjectSize);
  };
  for (const Object& object : old.objects) slotOf(object).fill(layout::kObjectSize, 0);
  for (const Object& object : level.objects) {
    slotOf(object).bigU16(object.at.x + layout::kMarginX);
    out.bigU16(object.at.y);
    out.bigU16(object.id.number);
    out.bigU16(((object.spareBits ^ layout::kObjectUsualBits) & ~layout::kObjectFlags) |
               (object.behind ? layout::kObjectBehind : 0) |
               (object.onTerrain ? layout::kObjectOnTerrain : 0) |
               (object.upsideDown ? layout::kObjectUpsideDown : 0));
  }
}

void writePieceList(const Level& level, const Level& old, ByteWriter& out) {
  out.seek(layout::kPieces);
  for (const Piece& piece : level.pieces) {
    out.bigU16(firstWordOf(piece));
    out.bigU16((piece.at.y + layout::kMarginY) * 128 + piece.texture +
               static_cast<int>(piece.spareBits & layout::kPieceSpareBit));
  }
  if (level.pieces.size() != old.pieces.size()) out.fill(layout::kSteel - out.position(), 0xFF);
}

void writeSteelSlots(const Level& level, ByteWriter& out) {
  using layout::kCell;
  out.seek(layout::kSteel).fill(kSlots * layout::kSteelSize, 0);
  std::bitset<kSlots> taken;
  for (const SteelArea& steel : level.steel) {
    // The order of steel areas means nothing, so one whose slot is taken moves on.
    int slot = floorMod(steel.slot, kSlots);
    while (taken[slot]) slot = (slot + 1) % kSlots;
    taken[slot] = true;
    const int corner = (steel.box.x + layout::kMarginX) / kCell * 128 + steel.box.y / kCell;
    const int cells = (steel.box.width / kCell - 1) * 16 + steel.box.height / kCell - 1;
    const std::uint32_t spare = steel.spareBits & 0xFF;
    out.seek(layout::kSteel + slot * layout::kSteelSize).bigU16(corner);
    out.u8(cells);
    out.u8(corner == 0 && cells == 0 && spare == 0 ? 1 : spare);  // Four zeros are an unused slot.
  }
}

Bytes blankRecord() {
  ByteWriter out{Bytes(kRecordSize)};
  out.seek(layout::kPieces).fill(kMaxPieces * layout::kPieceSize, 0xFF);
  out.seek(layout::kTitle).fill(kTitleSize, ' ');
  return out.take();
}

}  // namespace

std::vector<std::string> obstaclesToWriting(const LevelDesign& level) {
  if (!level.isDos()) {
    return {"It is a ds level, whose rules, exact zones and 256 colours a DOS level cannot hold"};
  }
  std::vector<std::string> obstacles;
  const auto fitsByte = [](int value) { return within(value, 0, 255); };
  const std::array numbers{level.rate,    level.lemmings,  level.needed,
                           level.minutes, level.style.set, level.style.special};
  if (!std::ranges::all_of(numbers, fitsByte) || !std::ranges::all_of(level.skills.counts, fitsByte)) {
    obstacles.emplace_back("One of its numbers or skill counts is outside 0 to 255");
  }
  if (level.size != kDosLevelSize) obstacles.emplace_back("Its size is not 1584 x 160");
  if (!level.oneWay.empty()) obstacles.emplace_back("It has one-way areas, which in DOS are objects");
  checkList(level.pieces, "piece", kMaxPieces, obstacles);
  checkList(level.objects, "object", kSlots, obstacles);
  checkList(level.steel, "steel area", kSlots, obstacles);
  std::bitset<kSlots> taken;
  for (const Object& object : level.objects) taken[floorMod(object.slot, kSlots)] = true;
  if (obstacles.empty() && taken.count() < level.objects.size()) {
    obstacles.emplace_back("Two of its objects share a slot");
  }
  return obstacles;
}

std::vector<std::string> lossesInWriting(const LevelDesign& level) {
  std::vector<std::string> losses;
  const auto note = [&](bool applies, std::string_view loss) {
    if (applies) losses.emplace_back(loss);
  };
  note(storableTitle(level.title) != level.title, "The title is cut to 32 ASCII characters");
  note(!level.advice.empty() || !level.rating.empty() || !level.music.empty(),
       "A DOS level has no place for advice, rating or music");
  note(!within(level.lemmings, 1, 80), "The original game has room for only 1 to 80 lemmings");
  note(!within(level.minutes, 1, 9), "The original game can show only 1 to 9 minutes");
  note(level.style.set > 9, "The original game can open only the graphic sets 0 to 9");
  note(level.pieces.size() == kMaxPieces, "The original game reads past the end of a list of 400 pieces");
  return losses;
}

Bytes writeRecord(const Level& level) {
  const std::vector<std::string> obstacles = obstaclesToWriting(level);
  if (!obstacles.empty()) throw Error("{}; save it as a .toml level instead", obstacles.front());

  const bool hasRecord = level.record && level.record->size() == kRecordSize;
  const Level old = readRecord(hasRecord ? *level.record : blankRecord(), level.rules);
  ByteWriter out(*old.record);
  writeHeader(level, old, out);
  writeObjectSlots(level, old, out);
  writePieceList(level, old, out);
  writeSteelSlots(level, out);
  return out.take();
}

}  // namespace lemmus::dos

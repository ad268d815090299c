#include "base/error.hpp"
#include "level/compose.hpp"
#include "replay/replay.hpp"

namespace lemmus {
namespace {

/// Stored replays and progress hold these values, so what goes in, and in what order, is a file format.
class Fingerprint {
 public:
  explicit Fingerprint(std::uint32_t terrain) : crc_(terrain) {}

  void add(std::initializer_list<int> numbers) {
    for (const int number : numbers) {
      std::array<std::uint8_t, 4> bytes{};
      for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(number >> 8 * i);
      crc_ = checksum(bytes, crc_);
    }
  }
  void add(Rect area) { add({area.x, area.y, area.width, area.height}); }
  std::uint32_t value() const { return crc_; }

 private:
  std::uint32_t crc_;
};

void addObject(Fingerprint& print, const Level& level, const Object& object) {
  if (isEntrance(object)) print.add({object.at.x, object.at.y, static_cast<int>(object.facing)});
  const Rect zone = level.zoneOf(object);
  if (zone.empty()) return;
  const ObjectArt& art = *level.artOf(object);
  print.add(zone);
  print.add({static_cast<int>(object.id.kind), static_cast<int>(art.effect)});
  if (art.effect == Effect::Trap) print.add({static_cast<int>(art.frames.size())});
  if (object.id.kind == ObjectKind::Water) print.add({object.at.y});
  if (object.id.kind == ObjectKind::Trap)
    print.add({art.busyTicks(), art.catchesWalkers, art.catchesFallers});
}

}  // namespace

std::uint32_t fingerprintOf(const Level& level, const Bitmap& terrain) {
  Fingerprint print(solidChecksum(terrain));
  print.add({level.isDos(), level.size.width, level.lemmings, level.needed, level.rate, level.minutes});
  for (const int count : level.skills.counts) print.add({count});
  // A Lemmings DS file groups its objects by kind, so only the order within a kind counts.
  for (int kind = 0; kind <= static_cast<int>(ObjectKind::Numbered); ++kind) {
    for (const Object& object : level.objects) {
      if (static_cast<int>(object.id.kind) == kind) addObject(print, level, object);
    }
  }
  for (const SteelArea& steel : level.steel) print.add(steel.box);
  for (const OneWayArea& area : level.oneWay) {
    print.add(area.box);
    print.add({area.permits ? static_cast<int>(*area.permits) : 0});
  }
  return print.value();
}

std::string changedLevelWarning(std::string_view replayFile, std::string_view level) {
  return fmt::format("{}: the level {} has changed since this replay was made, so it may play differently",
                     replayFile, level);
}

Level underRules(Level level, std::optional<Rules> rules) {
  if (!rules) return level;
  if (level.isDos() == (*rules == Rules::Ds)) {
    throw Error("'rules {}' does not fit a {} level; delete that line", nameOf(*rules),
                level.isDos() ? "DOS" : "ds");
  }
  level.rules = *rules;
  return level;
}

}  // namespace lemmus

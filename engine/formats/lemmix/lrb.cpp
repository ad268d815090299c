#include "formats/lemmix/lrb.hpp"

#include <md5.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/byte_reader.hpp"
#include "formats/byte_writer.hpp"
#include "formats/dos/level_record.hpp"
#include "sim/simulation.hpp"

namespace lemmus::lemmix {
namespace {

constexpr std::string_view kSignature = "LRB";
constexpr int kLatestVersion = 3;
constexpr int kHeaderSize = 64;
constexpr std::size_t kMomentSize = 32;
constexpr std::size_t kMostMoments = 0xFFFF;

// What can happen at a moment.
constexpr int kFasterPressed = 8;
constexpr int kSlowerPressed = 16;
constexpr int kRateReleased = 32;
constexpr int kAssigned = 128;
constexpr int kNuked = 256;

/// In the order of `Skill`.
constexpr std::array kSkillNumbers{4, 11, 18, 15, 7, 8, 9, 3};

/// The mechanics that Lemmix 3 writes for the three DOS rule sets, in the order of `Rules`.
constexpr std::array kMechanics{0x03DF, 0x02EF, 0x02AF};
constexpr int kRuleSetBits = 0x0170;
constexpr int kDosFaultBits = 0x0003;
constexpr int kTrapStartsAtRest = 0x0200;
constexpr int kNukeGlitch = 0x0400;
constexpr int kPauseGlitch = 0x0800;

void requireDosLevel(const LevelDesign& level) {
  if (!level.isDos())
    throw Error("a Lemmix replay is for DOS levels only, and this is a ds level; use a .replay");
}

Moment readMoment(ByteReader reader, std::size_t index) {
  if (reader.u8() != 'R') throw Error("is damaged at record {}; get a new copy", index + 1);
  const std::uint32_t tick = reader.u32();
  if (tick > kMaxTicks) throw Error("has a record at tick {}, and the limit is {}", tick, kMaxTicks);
  Moment moment{.tick = static_cast<Tick>(tick), .events = reader.u16(), .skill = reader.u8()};
  reader.skip(1);
  moment.rate = static_cast<int>(reader.u32() & 0xFF);
  moment.lemming = reader.s32();
  return moment;
}

/// The rules that the mechanics name, if they name any.
std::optional<Rules> rulesOf(const Recording& recording, std::vector<std::string>& warnings) {
  const auto named = std::ranges::find_if(
      kMechanics, [&](int mechanics) { return ((mechanics ^ recording.mechanics) & kRuleSetBits) == 0; });
  if (named == kMechanics.end() || (recording.mechanics & kDosFaultBits) != kDosFaultBits) {
    warnings.push_back(
        fmt::format("was recorded under mechanics ({:#06x}) of no DOS game, so it may play differently",
                    recording.mechanics));
  }
  if ((recording.mechanics & kTrapStartsAtRest) == 0) {
    warnings.emplace_back(
        "was recorded under mechanics in which a trap is ready a tick sooner, so it may play differently");
  }
  const bool fromLemmixPlayer = recording.version == 1;
  if (recording.pauseCount > 0 && (fromLemmixPlayer || (recording.mechanics & kPauseGlitch) != 0)) {
    warnings.emplace_back("was recorded with the pause glitch, so its time may run out sooner here");
  }
  const bool nukes =
      std::ranges::any_of(recording.moments, [](const Moment& m) { return (m.events & kNuked) != 0; });
  if (nukes && (fromLemmixPlayer || (recording.mechanics & kNukeGlitch) != 0)) {
    warnings.emplace_back("was recorded with the nuke glitch, so a win by an early nuke may be a loss here");
  }
  return named == kMechanics.end() ? std::nullopt
                                   : std::optional(static_cast<Rules>(named - kMechanics.begin()));
}

/// Follows the panel through the moments, and writes the commands that they come to.
class Panel {
 public:
  explicit Panel(int lowestRate) : lowest_(lowestRate), rate_(lowestRate), written_(lowestRate) {}

  /// False for a moment at which Lemmix gives up.
  bool take(const Moment& moment) {
    const auto skill = std::ranges::find(kSkillNumbers, moment.skill);
    const bool assigns = (moment.events & kAssigned) != 0;
    if (moment.tick < tick_) return false;
    if (assigns && (skill == kSkillNumbers.end() || moment.lemming < 0 || moment.lemming >= kMaxLemmings))
      return false;

    passTo(moment.tick);
    if ((moment.events & kNuked) != 0) commands.push_back({tick_, Nuke{}});
    if (assigns) commands.push_back({tick_, Assign{moment.lemming, kSkills[skill - kSkillNumbers.begin()]}});
    if ((moment.events & kRateReleased) != 0) {
      held_ = 0;
    } else if ((moment.events & (kFasterPressed | kSlowerPressed)) != 0) {
      held_ = (moment.events & kFasterPressed) != 0 ? 1 : -1;
    }
    if (moment.rate != 0) rate_ = limited(moment.rate);
    return true;
  }

  /// Ends each tick before `tick`.
  void passTo(Tick tick) {
    for (; tick_ < tick; ++tick_) {
      if (held_ != 0) rate_ = limited(rate_ + held_);
      if (rate_ != written_) commands.push_back({tick_, SetRate{rate_}});
      written_ = rate_;
      if (held_ == 0 || limited(rate_ + held_) == rate_) break;
    }
    tick_ = tick;
    if (std::ssize(commands) > kMaxCommands)
      throw Error("comes to more than the limit of {} commands", kMaxCommands);
  }

  std::vector<Command> commands;

 private:
  int limited(int rate) const { return std::min(std::max(rate, lowest_), kMaxRate); }

  int lowest_;
  int rate_;
  int written_;
  int held_ = 0;
  Tick tick_ = 0;
};

/// The simulation has just carried out the command.
void writeMoment(ByteWriter& out, const Command& command, const Simulation& simulation) {
  const std::size_t end = out.position() + kMomentSize;
  const Assign* assign = std::get_if<Assign>(&command.order);
  out.u8('R');
  out.u32(command.tick);
  out.u16(assign ? kAssigned : std::holds_alternative<Nuke>(command.order) ? kNuked : kRateReleased);
  out.u8(assign ? kSkillNumbers[static_cast<std::size_t>(assign->skill)] : 0);
  out.u8(0);
  out.u32(std::holds_alternative<SetRate>(command.order) ? simulation.rate() : 0);
  if (const Lemming* lemming = assign ? simulation.find(assign->lemming) : nullptr) {
    for (const int value : {assign->lemming, lemming->x, lemming->y}) out.s32(value);
  }
  out.seek(end);
}

}  // namespace

LevelMark markOf(ByteView record) {
  MD5_CTX context;
  std::array<std::uint8_t, MD5_DIGEST_LENGTH> digest{};
  MD5Init(&context);
  MD5Update(&context, record.data(), record.size());
  MD5Final(digest.data(), &context);

  LevelMark mark;
  for (std::size_t i = 0; i < mark.hash.size(); ++i) mark.hash[i] = digest[i] ^ digest[i + mark.hash.size()];
  std::ranges::copy(ByteReader(record).at(dos::kRecordSize - dos::kTitleSize).bytes(dos::kTitleSize),
                    mark.title.begin());
  return mark;
}

bool Recording::isFor(const LevelMark& other) const {
  return level.hash == LevelMark{}.hash ? level.title == other.title : level.hash == other.hash;
}

std::string Recording::title() const { return printable(trimmed(asText(level.title))); }

bool looksLikeRecording(ByteView file) { return asText(file).starts_with(kSignature); }

Recording readRecording(ByteView file) {
  if (!looksLikeRecording(file)) throw Error("is not a Lemmix replay; name a .lrb or .replay file");
  ByteReader header = ByteReader(ByteReader(file).bytes(kHeaderSize)).at(kSignature.size());
  Recording recording;
  recording.version = header.u8();
  if (recording.version < 1 || recording.version > kLatestVersion) {
    throw Error("is a Lemmix replay of version {}; only versions 1 to {} can be read", recording.version,
                kLatestVersion);
  }
  if (const std::size_t size = header.u32(); size != file.size()) {
    throw Error("is cut off or damaged: it has {} bytes and says that it has {}; get a new copy", file.size(),
                size);
  }
  const int headerSize = header.u16();
  recording.mechanics = header.u16();
  const std::size_t first = header.u32();
  header.skip(2);
  const std::size_t count = header.u16();
  if (headerSize != kHeaderSize || (count > 0 && (first < kHeaderSize || first >= file.size()))) {
    throw Error("has a damaged header; get a new copy");
  }
  if (recording.version > 1) std::ranges::copy(header.bytes(8), recording.level.hash.begin());
  recording.pauseCount = header.u32();
  header.seek(kHeaderSize - dos::kTitleSize);
  std::ranges::copy(header.bytes(dos::kTitleSize), recording.level.title.begin());

  for (std::size_t i = 0; i < count && first + (i + 1) * kMomentSize <= file.size(); ++i) {
    recording.moments.push_back(readMoment(ByteReader(file).at(first + i * kMomentSize), i));
  }
  return recording;
}

Replay toReplay(const Recording& recording, const LevelDesign& level, std::vector<std::string>& warnings) {
  requireDosLevel(level);
  Replay replay;
  replay.rules = rulesOf(recording, warnings);
  if (replay.rules == level.rules) replay.rules.reset();

  Panel panel(level.rate);
  for (std::size_t i = 0; i < recording.moments.size(); ++i) {
    if (panel.take(recording.moments[i])) continue;
    warnings.push_back(fmt::format(
        "record {} is out of order or names no skill or lemming, so the replay ends there", i + 1));
    break;
  }
  panel.passTo(kMaxTicks);
  replay.commands = std::move(panel.commands);
  return replay;
}

Bytes writeRecording(std::span<const Command> commands, const Level& level) {
  requireDosLevel(level);
  ByteWriter out;
  out.seek(kHeaderSize);
  Simulation simulation(level);
  for (const Command& command : commands) {
    simulation.runUntil(command.tick);
    if (simulation.over()) break;
    if (simulation.apply(command.order)) writeMoment(out, command, simulation);
  }
  const std::size_t count = (out.size() - kHeaderSize) / kMomentSize;
  if (count > kMostMoments)
    throw Error("a Lemmix replay holds {} commands, and this has {}", kMostMoments, count);

  const LevelMark mark = markOf(dos::writeRecord(level));
  out.seek(0).bytes(asBytes(kSignature));
  out.u8(kLatestVersion);
  out.u32(static_cast<std::int64_t>(out.size()));
  out.u16(kHeaderSize);
  out.u16(kMechanics[static_cast<std::size_t>(level.rules)]);
  out.u32(kHeaderSize);
  out.u16(kHeaderSize);  // Called the record size, but the older programs insist on this value.
  out.u16(static_cast<std::int64_t>(count));
  out.bytes(mark.hash);
  out.u32(0);
  out.bytes(mark.title);
  return out.take();
}

}  // namespace lemmus::lemmix

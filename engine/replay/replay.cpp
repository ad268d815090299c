#include "replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace lemmus {
namespace {

constexpr int kReplayVersion = 1;

/// The header's lines, as places in `Replay::headerRemarks`.
enum HeaderLine : std::uint8_t { VersionLine, LevelLine, RulesLine, FingerprintLine };

/// Part of a line, short enough to quote.
std::string quoted(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  return fmt::format("'{}{}'", printable(text.substr(0, kLongest)), text.size() > kLongest ? "..." : "");
}

/// Takes the next word off the front of `text`.
std::string_view takeWord(std::string_view& text) {
  const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
  const auto* first = std::ranges::find_if_not(text, isBlank);
  const auto* last = std::find_if(first, text.end(), isBlank);
  text = {last, text.end()};
  return {first, last};
}

int takeNumber(std::string_view& text, std::string_view meaning) {
  const std::string_view word = takeWord(text);
  if (word.empty()) throw Error("{} is missing", meaning);
  const std::optional<int> number = parseInt(word);
  if (number && *number >= 0) return *number;
  if (word.find_first_not_of("0123456789") == std::string_view::npos) return std::numeric_limits<int>::max();
  throw Error("{} must be a whole number from 0 up, not {}", meaning, quoted(word));
}

Order takeOrder(std::string_view& text) {
  const std::string_view verb = takeWord(text);
  if (sameIgnoringCase(verb, "assign")) {
    const int lemming = takeNumber(text, "the lemming's number");
    const std::string_view name = takeWord(text);
    if (const auto skill = skillNamed(name)) return Assign{lemming, *skill};
    throw Error("{} is no skill; use climber, floater, bomber, blocker, builder, basher, miner or digger",
                quoted(name));
  }
  if (sameIgnoringCase(verb, "rate")) return SetRate{takeNumber(text, "the rate")};
  if (sameIgnoringCase(verb, "nuke")) return Nuke{};
  throw Error("{} is no command; use assign, rate or nuke", quoted(verb));
}

class ReplayReader {
 public:
  void read(std::string_view line) {
    std::string_view content = line.substr(0, line.find('#'));
    content = content.substr(0, content.find_last_not_of(" \t") + 1);
    if (content.empty()) {
      above_.append(line).push_back('\n');
      return;
    }
    beside_ = content.size() < line.size() && line.contains('#') ? line.substr(content.size()) : "";

    std::string_view rest = content;
    const std::string_view keyword = takeWord(rest);
    if (!hasVersion_) {
      readVersion(keyword, rest);
    } else if (replay_.level.empty()) {
      readLevel(keyword, rest);
    } else if (sameIgnoringCase(keyword, "rules")) {
      readRules(trimmed(rest));
    } else if (sameIgnoringCase(keyword, "fingerprint")) {
      readFingerprint(trimmed(rest));
    } else {
      readCommand(content);
    }
  }

  Replay finish() {
    if (!hasVersion_)
      throw Error("the file is empty; a replay begins with 'lemmus-replay {}'", kReplayVersion);
    if (replay_.level.empty())
      throw Error("the 'level' line is missing; add one such as 'level lemmings/fun/1'");
    replay_.closingRemark = std::move(above_);
    return std::move(replay_);
  }

 private:
  Remark takeRemark(Tick tick) { return {std::exchange(above_, {}), std::string(beside_), tick}; }

  void readVersion(std::string_view keyword, std::string_view rest) {
    if (!sameIgnoringCase(keyword, "lemmus-replay")) {
      throw Error("this is not a Lemmus replay, which is UTF-8 text that begins with 'lemmus-replay {}'",
                  kReplayVersion);
    }
    if (const int version = takeNumber(rest, "the version"); version != kReplayVersion) {
      throw Error("the replay has version {}, and this Lemmus reads version {}; use a newer Lemmus", version,
                  kReplayVersion);
    }
    requireEnd(rest);
    hasVersion_ = true;
    replay_.headerRemarks[VersionLine] = takeRemark(0);
  }

  void readLevel(std::string_view keyword, std::string_view rest) {
    if (!sameIgnoringCase(keyword, "level") || trimmed(rest).empty()) {
      throw Error("the second line must name the level, as in 'level lemmings/fun/1'");
    }
    replay_.level = trimmed(rest);
    replay_.headerRemarks[LevelLine] = takeRemark(0);
  }

  void beginOptionalLine(HeaderLine line, bool seenBefore, std::string_view keyword) {
    if (seenBefore || !replay_.commands.empty())
      throw Error("'{}' may stand only once, before the commands", keyword);
    replay_.headerRemarks[line] = takeRemark(0);
  }

  void readRules(std::string_view name) {
    beginOptionalLine(RulesLine, replay_.rules.has_value(), "rules");
    replay_.rules = rulesNamed(name);
    if (!replay_.rules) throw Error("{} is no rule set; use lemmings, ohno or holiday", quoted(name));
  }

  void readFingerprint(std::string_view digits) {
    beginOptionalLine(FingerprintLine, replay_.fingerprint.has_value(), "fingerprint");
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, 16);
    if (error != std::errc{} || end != digits.end()) {
      throw Error("a fingerprint is eight hexadecimal digits, not {}; the line can be deleted",
                  quoted(digits));
    }
    replay_.fingerprint = value;
  }

  void readCommand(std::string_view text) {
    std::vector<Command>& commands = replay_.commands;
    if (commands.size() == kMaxCommands)
      throw Error("the replay is over the limit of {} commands", kMaxCommands);
    const Tick tick = takeNumber(text, "the tick");
    if (tick > kMaxTicks) throw Error("the tick is over the limit of {}", kMaxTicks);
    if (!commands.empty() && tick < commands.back().tick) {
      throw Error("tick {} comes after tick {}; put the commands in order", tick, commands.back().tick);
    }
    commands.push_back({tick, takeOrder(text)});
    requireEnd(text);
    if (above_.empty() && beside_.empty()) return;
    replay_.remarks.push_back(takeRemark(tick));
    commands.back().remark = static_cast<int>(replay_.remarks.size());
  }

  static void requireEnd(std::string_view rest) {
    if (!rest.empty()) throw Error("{} is one word too many; begin a comment with #", quoted(takeWord(rest)));
  }

  Replay replay_;
  bool hasVersion_ = false;
  std::string above_;
  std::string_view beside_;
};

void writeLine(std::string& text, std::string_view line, const Remark& remark) {
  text.append(remark.above).append(line).append(remark.beside).push_back('\n');
}

/// The comments of a line that is gone.
void writeOrphan(std::string& text, const Remark& remark) {
  text.append(remark.above);
  if (!remark.beside.empty()) text.append(trimmed(remark.beside)).push_back('\n');
}

void writeCommands(std::string& text, const Replay& replay) {
  const auto& remarks = replay.remarks;
  const auto hasRemark = [&](const Command& command) {
    return command.remark > 0 && command.remark <= std::ssize(remarks);
  };
  std::vector<bool> claimed(remarks.size());
  for (const Command& command : replay.commands) {
    if (hasRemark(command)) claimed[command.remark - 1] = true;
  }
  std::size_t next = 0;
  const auto writeOrphansUpTo = [&](Tick tick) {
    for (; next < remarks.size() && remarks[next].tick <= tick; ++next) {
      if (!claimed[next]) writeOrphan(text, remarks[next]);
    }
  };
  const Remark none;
  for (const Command& command : replay.commands) {
    writeOrphansUpTo(command.tick);
    writeLine(text, formatCommand(command), hasRemark(command) ? remarks[command.remark - 1] : none);
  }
  writeOrphansUpTo(kMaxTicks);
}

}  // namespace

Replay parseReplay(std::string_view text) {
  ReplayReader reader;
  std::size_t number = 0;
  try {
    for (const std::string_view line : splitLines(text)) {
      ++number;
      reader.read(line);
    }
    ++number;
    return reader.finish();
  } catch (const Error& error) {
    throw Error("line {}: {}", number, error.what());
  }
}

std::string formatReplay(const Replay& replay) {
  if (replay.level.empty() || replay.level.find_first_of("#\r\n") != std::string::npos ||
      trimmed(replay.level) != replay.level) {
    throw Error("a replay cannot name the level '{}'; rename its file without '#', line ends or outer blanks",
                printable(replay.level));
  }
  const auto& remarks = replay.headerRemarks;
  std::string text;
  writeLine(text, fmt::format("lemmus-replay {}", kReplayVersion), remarks[VersionLine]);
  writeLine(text, "level " + replay.level, remarks[LevelLine]);
  replay.rules ? writeLine(text, fmt::format("rules {}", nameOf(*replay.rules)), remarks[RulesLine])
               : writeOrphan(text, remarks[RulesLine]);
  replay.fingerprint
      ? writeLine(text, fmt::format("fingerprint {:08x}", *replay.fingerprint), remarks[FingerprintLine])
      : writeOrphan(text, remarks[FingerprintLine]);
  writeCommands(text, replay);
  return text + replay.closingRemark;
}

std::string formatCommand(const Command& command) {
  if (const auto* assign = std::get_if<Assign>(&command.order)) {
    return fmt::format("{} assign {} {}", command.tick, assign->lemming, nameOf(assign->skill));
  }
  if (const auto* order = std::get_if<SetRate>(&command.order))
    return fmt::format("{} rate {}", command.tick, order->rate);
  return fmt::format("{} nuke", command.tick);
}

}  // namespace lemmus

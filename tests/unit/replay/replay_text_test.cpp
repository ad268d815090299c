#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"
#include "level/compose.hpp"
#include "replay/replay.hpp"
#include "support/arena.hpp"
#include "support/places.hpp"

using namespace lemmus;
using namespace lemmus::test;

namespace {

std::string sampleReplay() {
  return std::string(asText(readFile(sourcePath("tests/samples/version-1.replay"))));
}

}  // namespace

TEST_CASE("the sample replay of version 1 opens, and is written back with every comment and blank line") {
  const Replay replay = parseReplay(sampleReplay());
  CHECK(replay.level == "lemmings/fun/1");
  CHECK(replay.rules == Rules::OhNo);
  CHECK(replay.fingerprint == 0x0badcafe);
  CHECK(replay.commands == std::vector<Command>{{0, SetRate{60}},
                                                {120, Assign{0, Skill::Digger}},
                                                {120, Assign{1, Skill::Floater}},
                                                {500, Nuke{}}});
  CHECK(formatReplay(replay) == sampleReplay());
}

TEST_CASE("a comment follows its command, and outlives it") {
  Replay replay = parseReplay("lemmus-replay 1\nlevel a\n# first\n10 nuke # one\n20 rate 5 # two\n");
  replay.commands = {replay.commands[1], replay.commands[0]};
  replay.commands[1].tick = 30;
  CHECK(formatReplay(replay) == "lemmus-replay 1\nlevel a\n20 rate 5 # two\n# first\n30 nuke # one\n");
  replay.commands.pop_back();
  CHECK(formatReplay(replay) == "lemmus-replay 1\nlevel a\n# first\n# one\n20 rate 5 # two\n");
}

TEST_CASE("a replay means the same however it was typed and saved") {
  const std::string sample = sampleReplay();
  const auto retyped = [&](std::string_view lineEnd, std::string_view blank) {
    std::string text;
    for (const char c : sample.substr(0, sample.rfind("\n\n")))
      text += c == '\n' ? lineEnd : c == ' ' ? blank : std::string_view(&c, 1);
    return text;
  };
  for (const std::string& text : {retyped("\r\n", " "), retyped("\r", "\t"), retyped("  \n ", "   "),
                                  "\xEF\xBB\xBF" + sample, upperCase(sample)}) {
    CAPTURE(text);
    const Replay replay = parseReplay(text);
    CHECK(lowerCase(replay.level) == "lemmings/fun/1");
    CHECK(replay.commands == parseReplay(sample).commands);
  }
}

TEST_CASE("a fault in a replay is refused with its line and cause") {
  const std::string header = "lemmus-replay 1\nlevel x\n";
  const std::vector<std::pair<std::string, const char*>> faults{
      {"", "line 1: the file is empty"},
      {"hello", "line 1: this is not a Lemmus replay"},
      {"lemmus-replay 2\n", "line 1: the replay has version 2"},
      {"lemmus-replay 1\n5 nuke", "line 2: the second line must name the level"},
      {header + "5 assign 0 swimmer", "line 3: 'swimmer' is no skill"},
      {header + "5 assign", "line 3: the lemming's number is missing"},
      {header + "-5 nuke", "line 3: the tick must be a whole number"},
      {header + "5 nuke now", "line 3: 'now' is one word too many"},
      {header + "5 dance", "line 3: 'dance' is no command"},
      {header + "9 nuke\n\n5 nuke", "line 5: tick 5 comes after tick 9"},
      {header + "10000001 nuke", "line 3: the tick is over the limit"},
      {header + "99999999999999999999 nuke", "line 3: the tick is over the limit"},
      {header + "5 nuke\nrules ohno", "line 4: 'rules' may stand only once"},
      {header + "rules amiga", "line 3: 'amiga' is no rule set"},
  };
  for (const auto& fault : faults)
    CHECK_THROWS_WITH_AS(parseReplay(fault.first), doctest::Contains(fault.second), Error);
}

TEST_CASE("a replay holds a million commands and no more") {
  std::string text = "lemmus-replay 1\nlevel x\n";
  for (int i = 0; i < kMaxCommands; ++i) text += "7 nuke\n";
  CHECK(parseReplay(text).commands.size() == kMaxCommands);
  CHECK_THROWS_WITH_AS(parseReplay(text + "7 nuke\n"), doctest::Contains("limit of 1000000 commands"), Error);
}

TEST_CASE("a level whose name would break the level line is refused") {
  for (const char* name : {"a#b.lvl", "a\n5 nuke", " a.lds", ""})
    CHECK_THROWS_AS(formatReplay({.level = name}), Error);
}

TEST_CASE("a fingerprint changes with play, and not with looks") {
  const auto print = [](const Level& level) { return fingerprintOf(level, composeTerrain(level)); };
  const Arena arena = flatArena(Rules::Ds).exit({300, 92, 8, 12});
  // Stored replays and progress depend on this value.
  CHECK(print(arena.level) == 1425362453);

  Level looks = arena.level;
  looks.title = "Another";
  looks.pieces[0].colour = 77;
  CHECK(print(looks) == print(arena.level));
  CHECK(print(Arena(arena).hole({200, 100, 1, 1}).level) != print(arena.level));
  CHECK(print(Arena(arena).steel({200, 100, 4, 4}).level) != print(arena.level));
  Level moved = arena.level;
  ++moved.objects[1].at.x;
  CHECK(print(moved) != print(arena.level));
}

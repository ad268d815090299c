#include <doctest/doctest.h>

#include <set>

#include "base/assets.hpp"
#include "formats/native/native_level.hpp"
#include "formats/native/native_pack.hpp"
#include "level/compose.hpp"
#include "replay/playback.hpp"
#include "replay/replay.hpp"
#include "support/native_levels.hpp"
#include "support/places.hpp"
#include "support/program.hpp"

namespace lemmus {
namespace {

struct BuiltinLevel {
  std::string id;
  std::string_view text;
  Level level;
  Simulation start;
  Replay proof;
};

const std::vector<BuiltinLevel>& builtinLevels() {
  static const std::vector<BuiltinLevel> all = [] {
    std::vector<BuiltinLevel> levels;
    for (const NativeRating& rating : parseNativePack(assetText(kBuiltinPackPath)).ratings) {
      for (const std::string& path : rating.levels) {
        const std::string stem = path.substr(0, path.rfind('.'));
        const std::string_view text = assetText("levels/" + path);
        const Level level = test::nativeLevel(text);
        levels.push_back({"builtin/" + stem, text, level, Simulation(level),
                          parseReplay(assetText("levels/" + stem + ".replay"))});
      }
    }
    return levels;
  }();
  return all;
}

std::span<const BuiltinLevel> teachingLevels() { return std::span(builtinLevels()).first(kSkills.size()); }

TEST_CASE("the built-in game has 32 different levels, each with its idea and advice") {
  std::set<std::string> titles;
  std::set<std::uint32_t> terrains;
  std::map<std::string, int> styles;
  for (const BuiltinLevel& entry : builtinLevels()) {
    CAPTURE(entry.id);
    CHECK(entry.level.rules == Rules::Ds);
    CHECK(entry.level.size == kNewLevelSize);
    CHECK(entry.text.starts_with("# The idea: "));
    CHECK(!entry.level.advice.empty());
    CHECK(entry.level.title.size() <= 30);  // The most that an .lds file holds.
    titles.insert(entry.level.title);
    terrains.insert(solidChecksum(composeTerrain(entry.level)));
    ++styles[entry.level.style.name];
  }
  CHECK(titles.size() == 32);
  CHECK(terrains.size() == 32);
  CHECK(styles == std::map<std::string, int>{{"cavern", 8}, {"foundry", 8}, {"frost", 8}, {"meadow", 8}});
}

TEST_CASE("every built-in level is won by its replay and lost by doing nothing") {
  for (const BuiltinLevel& entry : builtinLevels()) {
    CAPTURE(entry.id);
    CHECK(entry.proof.level == entry.id);
    const Outcome outcome = playToEnd(entry.start, entry.proof.commands);
    CHECK(outcome.won);
    CHECK(outcome.refused.empty());
    CHECK(outcome.ending != Ending::Time);
    CHECK(playToEnd(entry.start, {}).saved == 0);
  }
}

TEST_CASE("verify finds a winning replay for every built-in level") {
  const auto result = test::runLemmus({"verify", test::sourcePath("assets"), "--coverage"});
  INFO(result.out, result.err);
  CHECK(result.status == 0);
}

TEST_CASE("the first rating teaches each skill in a level of its own") {
  std::set<Skill> taught;
  for (const BuiltinLevel& entry : teachingLevels()) {
    CAPTURE(entry.id);
    const auto given = [&](Skill skill) { return entry.level.skills[skill] > 0; };
    REQUIRE(std::ranges::count_if(kSkills, given) == 1);
    const Skill skill = *std::ranges::find_if(kSkills, given);
    CHECK(entry.level.advice.contains(nameOf(skill)));
    taught.insert(skill);
  }
  CHECK(taught.size() == kSkills.size());
}

TEST_CASE("in the first rating, any command may come two ticks early or late") {
  for (const BuiltinLevel& entry : teachingLevels()) {
    for (std::size_t i = 0; i < entry.proof.commands.size(); ++i) {
      for (const Tick slip : {-2, -1, 1, 2}) {
        std::vector<Command> commands = entry.proof.commands;
        commands[i].tick += slip;
        INFO(entry.id, ": ", formatCommand(commands[i]));
        CHECK(playToEnd(entry.start, commands).won);
      }
    }
  }
}

TEST_CASE("a mouse can play every built-in replay") {
  constexpr Tick kTimeToPoint = 8;
  for (const BuiltinLevel& entry : builtinLevels()) {
    Simulation game = entry.start;
    Tick last = 0;
    for (const Command& command : entry.proof.commands) {
      INFO(entry.id, ": ", formatCommand(command));
      CHECK(command.tick - last >= kTimeToPoint);
      last = command.tick;
      const auto* assign = std::get_if<Assign>(&command.order);
      if (!assign) continue;
      playUntil(game, entry.proof.commands, command.tick);
      const Lemming& chosen = *game.find(assign->lemming);
      // Of walkers on one spot, a click takes the earliest.
      CHECK(std::ranges::none_of(game.lemmings(), [&](const Lemming& other) {
        return other.index < chosen.index && std::abs(other.x - chosen.x) < 2 &&
               std::abs(other.y - chosen.y) < 4;
      }));
    }
  }
}

TEST_CASE("in at least ten built-in levels the lemmings cross the playfield") {
  const auto isWide = [](const BuiltinLevel& entry) {
    Rect walked;
    Simulation game = entry.start;
    while (!game.over()) {
      playUntil(game, entry.proof.commands, game.tick() + 8);
      for (const Lemming& lemming : game.lemmings()) walked = walked.joined({lemming.x, 0, 1, 1});
    }
    return walked.width >= kNewLevelSize.width * 5 / 6;
  };
  CHECK(std::ranges::count_if(builtinLevels(), isWide) >= 10);
}

TEST_CASE("in the built-in game, terrain is steel exactly where it looks so") {
  for (const BuiltinLevel& entry : builtinLevels()) {
    Level plates = entry.level;
    std::erase_if(plates.pieces,
                  [&](const Piece& piece) { return !entry.level.textureOf(piece)->looksLikeSteel; });
    const Bitmap all = composeTerrain(entry.level);
    const Bitmap steel = composeTerrain(plates);
    int wrong = 0;
    for (const SteelArea& area : entry.level.steel) {
      const Rect box = area.box;
      for (int i = 0; i < box.width * box.height; ++i) {
        const Point p{box.x + i % box.width, box.y + i / box.width};
        wrong += steel.at(p.x, p.y) == 0 || steel.at(p.x, p.y) != all.at(p.x, p.y) ? 1 : 0;
      }
    }
    CAPTURE(entry.id);
    CHECK(wrong == 0);
    CHECK(plates.pieces.size() == entry.level.steel.size());
  }
}

TEST_CASE("every built-in level is saved as it was read") {
  for (const BuiltinLevel& entry : builtinLevels()) {
    CAPTURE(entry.id);
    const std::string text = formatNativeLevel(entry.level, test::builtinStyle(entry.level.style.name).get());
    CHECK(text.size() < 2 * entry.text.size());
    CHECK(test::nativeLevel(text).design() == entry.level.design());
  }
}

}  // namespace
}  // namespace lemmus

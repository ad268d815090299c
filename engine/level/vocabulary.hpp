#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace lemmus {

/// A number of updates.
using Tick = int;
/// A second on the level's clock, under every rule set.
inline constexpr Tick kTicksPerSecond = 17;
inline constexpr Tick kTicksPerMinute = 60 * kTicksPerSecond;

inline constexpr int kMaxRate = 99;

/// The first three are the DOS family.
enum class Rules : std::uint8_t { Lemmings, OhNo, Holiday, Ds };

enum class Skill : std::uint8_t { Climber, Floater, Bomber, Blocker, Builder, Basher, Miner, Digger };
inline constexpr std::array kSkills{Skill::Climber, Skill::Floater, Skill::Bomber, Skill::Blocker,
                                    Skill::Builder, Skill::Basher,  Skill::Miner,  Skill::Digger};
/// Under the `ds` rules, a skill with this count never runs out.
inline constexpr int kUnlimitedSkill = 100;

struct SkillCounts {
  std::array<int, kSkills.size()> counts{};

  bool operator==(const SkillCounts&) const = default;
  int& operator[](Skill skill) { return counts[std::to_underlying(skill)]; }
  int operator[](Skill skill) const { return counts[std::to_underlying(skill)]; }
};

enum class Action : std::uint8_t {
  Walk,
  Jump,
  Dig,
  Climb,
  Drown,
  Hoist,
  Build,
  Bash,
  Mine,
  Fall,
  Float,
  Splat,
  Exit,
  Burn,
  Block,
  Shrug,
  OhNo,
  Explode,
};
inline constexpr std::size_t kActionCount = 18;

/// The value is the step along x.
enum class Direction : std::int8_t { Left = -1, Right = 1 };

/// The lower-case words of replays and traces. Parsing ignores case.
std::string_view nameOf(Rules rules);
std::string_view nameOf(Skill skill);
std::string_view nameOf(Action action);
std::optional<Rules> rulesNamed(std::string_view name);
std::optional<Skill> skillNamed(std::string_view name);
std::optional<Action> actionNamed(std::string_view name);

}  // namespace lemmus

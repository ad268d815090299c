#include "level/vocabulary.hpp"

#include <utility>

#include "base/text.hpp"

namespace lemmus {
namespace {

constexpr std::array<std::string_view, 4> kRulesNames{"lemmings", "ohno", "holiday", "ds"};
constexpr std::array<std::string_view, kSkills.size()> kSkillNames{"climber", "floater", "bomber", "blocker",
                                                                   "builder", "basher",  "miner",  "digger"};
constexpr std::array<std::string_view, kActionCount> kActionNames{
    "walk", "jump",  "dig",   "climb", "drown", "hoist", "build", "bash", "mine",
    "fall", "float", "splat", "exit",  "burn",  "block", "shrug", "ohno", "explode"};

template <typename Enum>
std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name) {
  if (const auto index = indexOfName(names, name)) return static_cast<Enum>(*index);
  return std::nullopt;
}

}  // namespace

std::string_view nameOf(Rules rules) { return kRulesNames[std::to_underlying(rules)]; }
std::string_view nameOf(Skill skill) { return kSkillNames[std::to_underlying(skill)]; }
std::string_view nameOf(Action action) { return kActionNames[std::to_underlying(action)]; }
std::optional<Rules> rulesNamed(std::string_view name) { return named<Rules>(kRulesNames, name); }
std::optional<Skill> skillNamed(std::string_view name) { return named<Skill>(kSkillNames, name); }
std::optional<Action> actionNamed(std::string_view name) { return named<Action>(kActionNames, name); }

}  // namespace lemmus

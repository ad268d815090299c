#include "game/profile/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/profile/profile_file.hpp"
#include "level/level_code.hpp"

namespace lemmus {
namespace {

std::string progressKey(const LevelEntry& level) {
  if (!level.id.starts_with('/')) return printable(level.id);
  return printable(fmt::format("{} {}", lowerCase(level.id.substr(level.id.rfind('/') + 1)), level.title));
}

std::optional<Achievement> achievementIn(const toml::node* node) {
  const toml::table* table = node ? node->as_table() : nullptr;
  if (!table) return {};
  const auto number = [&](std::string_view key, int most) {
    return std::clamp((*table)[key].value_or(0), 0, most);
  };
  return Achievement{(*table)["won"].value_or(false), (*table)["hinted"].value_or(false),
                     number("saved", kMaxLemmings), number("of", kMaxLemmings), number("ticks", kMaxTicks)};
}

void storeAchievement(toml::table& levels, const std::string& key, const Achievement& achievement) {
  if (const auto old = achievementIn(levels.get(key)); old && !achievement.beats(*old)) return;
  toml::table& table = tableAt(levels, key);
  table.is_inline(true);
  table.insert_or_assign("won", achievement.won);
  table.insert_or_assign("hinted", achievement.hinted);
  table.insert_or_assign("saved", achievement.saved);
  table.insert_or_assign("of", achievement.total);
  table.insert_or_assign("ticks", achievement.ticks);
}

void keepBetter(std::map<std::string, Achievement>& best, const std::string& key,
                const Achievement& achievement) {
  const auto [kept, isNew] = best.try_emplace(key, achievement);
  if (!isNew && achievement.beats(kept->second)) kept->second = achievement;
}

template <typename Facts>
void learnProgress(Facts& facts, toml::table& table) {
  for (const auto& [key, node] : tableAt(table, "best")) {
    if (const auto achievement = achievementIn(&node)) keepBetter(facts.best, std::string(key), *achievement);
  }
  for (const auto& [key, node] : tableAt(table, "codes")) {
    facts.codes[std::string(key)] = printable(node.value_or(std::string_view()));
  }
  for (const auto& [key, node] : tableAt(table, "salts")) {
    facts.salts[std::string(key)] = std::clamp(node.value_or(0), 0, kMaxSalt);
  }
}

}  // namespace

bool Achievement::beats(const Achievement& other) const {
  const auto rank = [](const Achievement& a) {
    return std::tuple(a.won, a.won && !a.hinted, a.saved, -a.ticks);
  };
  return rank(*this) > rank(other);
}

Progress::Progress(std::filesystem::path path, std::vector<std::string>& warnings)
    : path_(std::move(path)), warnings_(warnings) {
  toml::table table = ProfileFile(path_, warnings_).read();
  learnProgress(known_, table);
  last_ = restoredPath(table["last"].value_or(std::string_view()));
}

std::optional<Achievement> Progress::best(const LevelEntry& level) const {
  const auto found = known_.best.find(progressKey(level));
  return found == known_.best.end() ? std::nullopt : std::optional(found->second);
}

bool Progress::won(const LevelEntry& level) const { return best(level).value_or(Achievement{}).won; }

std::string Progress::codeOf(const LevelEntry& level) const {
  const auto found = known_.codes.find(progressKey(level));
  return found == known_.codes.end() ? "" : found->second;
}

bool Progress::isOpen(const LevelPlace& place) const {
  if (!place.game->hasLevelCodes || place.level == 0) return true;
  return won(place.entry()) || !codeOf(place.entry()).empty() ||
         won(place.game->ratings[place.rating].levels[place.level - 1]);
}

int Progress::salt(const Game& game) const {
  const auto found = known_.salts.find(game.id);
  return found == known_.salts.end() ? 0 : found->second;
}

void Progress::record(const LevelEntry& level, const Achievement& achievement, const LevelEntry* next,
                      const std::string& nextCode) {
  for (Facts* facts : {&known_, &unsaved_}) {
    keepBetter(facts->best, progressKey(level), achievement);
    if (achievement.won && next && !nextCode.empty()) facts->codes[progressKey(*next)] = nextCode;
  }
  if (achievement.won && next) last_ = next->id;
  save();
}

void Progress::enterCode(const LevelPlace& place, const std::string& code, int salt) {
  for (Facts* facts : {&known_, &unsaved_}) {
    facts->codes[progressKey(place.entry())] = code;
    facts->salts[place.game->id] = salt;
  }
  last_ = place.entry().id;
  save();
}

void Progress::setLastLevel(const std::string& id) {
  if (std::exchange(last_, id) != id) save();
}

void Progress::save() {
  const bool saved = ProfileFile(path_, warnings_).change([&](toml::table& table) {
    for (const auto& [key, best] : unsaved_.best) storeAchievement(tableAt(table, "best"), key, best);
    for (const auto& [key, code] : unsaved_.codes) tableAt(table, "codes").insert_or_assign(key, code);
    for (const auto& [key, salt] : unsaved_.salts) tableAt(table, "salts").insert_or_assign(key, salt);
    if (!last_.empty()) table.insert_or_assign("last", storedPath(last_));
    learnProgress(known_, table);
  });
  if (saved) unsaved_ = {};
}

}  // namespace lemmus

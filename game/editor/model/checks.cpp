#include "game/editor/model/checks.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "formats/dos/level_record.hpp"
#include "formats/ds/level_file.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/effects.hpp"
#include "video/scenery.hpp"

namespace lemmus::editor {
namespace {

constexpr int kDosEntrances = 4;
constexpr int kDosLemmings = 80;
constexpr int kLdsLemmings = 999;
constexpr int kLdsTitle = 30;

bool isSolid(const Bitmap& terrain, Point at) {
  return terrain.bounds().contains(at) && terrain.at(at.x, at.y) != 0;
}

class Inspection {
 public:
  Inspection(const Level& level, const Bitmap& terrain) : level_(level), terrain_(terrain) {}

  std::vector<Warning> run() && {
    checkNumbers();
    checkEntrances();
    checkTriggers();
    checkTerrain();
    checkFormat();
    std::ranges::stable_sort(warnings_, {}, &Warning::severity);
    return std::move(warnings_);
  }

 private:
  void warnIf(bool holds, std::string text, Severity severity = Severity::Odd) {
    if (holds) warnings_.push_back({severity, std::move(text)});
  }

  void warnAbout(Selection items, std::string text) {
    if (items.empty()) return;
    if (items.size() > 1) text += fmt::format(" ({} times)", items.size());
    warnings_.push_back({Severity::Odd, std::move(text), std::move(items)});
  }

  template <typename Test>
  Selection objectsWhere(const Test& test) const {
    Selection items;
    for (int i = 0; i < std::ssize(level_.objects); ++i) {
      if (level_.artOf(level_.objects[i]) && test(level_.objects[i])) items.push_back({ItemKind::Object, i});
    }
    return items;
  }

  void checkNumbers() {
    try {
      requirePlayable(level_);
    } catch (const Error& error) {
      const std::string_view reason = error.what();
      warnIf(true, std::string(reason.substr(0, reason.find(';'))), Severity::Unplayable);
    }
    warnIf(level_.needed > level_.lemmings, "more lemmings must be saved than there are");
    warnIf(level_.needed < 1, "no lemming needs to be saved");
    warnIf(level_.rate < 1 || level_.rate > kMaxRate, "the release rate is outside 1 to 99");
    warnIf(std::ranges::max(level_.skills.counts) > (level_.isDos() ? kUnlimitedSkill - 1 : kUnlimitedSkill),
           "a skill count is beyond the usual range");
  }

  void checkEntrances() {
    const auto entrancesWhere = [&](const auto& test) {
      return objectsWhere(
          [&](const Object& object) { return isEntrance(object) && test(level_.releasePointOf(object)); });
    };
    warnIf(level_.isDos() && std::ranges::none_of(level_.objects, isEntrance), "the level has no entrance");
    warnAbout(entrancesWhere([&](Point at) { return isSolid(terrain_, at); }), "an entrance is inside rock");
    warnAbout(entrancesWhere([&](Point at) { return !level_.bounds().contains(at); }),
              "an entrance is outside the level");
    std::set<std::pair<int, int>> spots;
    warnAbout(entrancesWhere([&](Point at) { return !spots.emplace(at.x, at.y).second; }),
              "an entrance is on the same spot as another");
    int count = 0;
    warnAbout(entrancesWhere([&](Point) { return level_.isDos() && ++count > kDosEntrances; }),
              "an entrance after the fourth is never used");
  }

  void checkTriggers() {
    const auto acts = [&](const Object& object, Effect effect) {
      return effectOf(level_, object) == effect && !isOnlyPicture(level_, object);
    };
    const auto floorless = [&](const Object& object) { return !floorInZone(level_, terrain_, object); };
    const auto buried = [&](const Object& object) {
      return floorless(object) && isSolid(terrain_, level_.zoneOf(object).centre());
    };
    warnIf(objectsWhere([&](const Object& object) { return acts(object, Effect::Exit); }).empty(),
           "the level has no exit");
    warnAbout(
        objectsWhere([&](const Object& object) { return acts(object, Effect::Exit) && buried(object); }),
        "an exit is buried in terrain");
    warnAbout(objectsWhere([&](const Object& object) {
                return acts(object, Effect::Exit) && floorless(object) && !buried(object);
              }),
              "an exit has no floor at its trigger");
    warnAbout(
        objectsWhere([&](const Object& object) { return acts(object, Effect::Trap) && buried(object); }),
        "a trap is buried in terrain");
    warnAbout(
        objectsWhere([&](const Object& object) {
          return effectOf(level_, object) != Effect::None && isOnlyPicture(level_, object);
        }),
        level_.isDos() ? "an object in a slot above 15 is only a picture" : "an object has an empty trigger");
  }

  void checkTerrain() {
    Selection missing = itemsOn(level_, Layer::All);
    std::erase_if(missing, [&](Item item) {
      if (item.kind == ItemKind::Object) return level_.artOf(level_.objects[item.index]) != nullptr;
      return item.kind != ItemKind::Piece || !lacksTexture(level_, level_.pieces[item.index]);
    });
    warnAbout(std::move(missing), "the style has no picture for a piece or object");
    Selection fakeSteel;
    for (const int piece : unprotectedSteelPieces(level_, terrain_))
      fakeSteel.push_back({ItemKind::Piece, piece});
    warnAbout(std::move(fakeSteel), "a piece only looks like steel; Tidy can put a steel area over it");
    warnIf(level_.graphics.special && !level_.pieces.empty(),
           "the special picture takes the place of the pieces");

    std::array<bool, 256> unseen{};
    for (std::size_t i = 1; i < unseen.size(); ++i)
      unseen[i] = level_.palette[i].opaque() == backdropOf(level_);
    const auto invisible =
        std::ranges::count_if(terrain_.pixels, [&](std::uint8_t colour) { return unseen[colour]; });
    warnIf(invisible > 0, fmt::format("{} solid pixels have the colour of empty space", invisible));
  }

  void checkFormat() {
    const bool dos = level_.isDos();
    const auto report = [&](const std::vector<std::string>& sentences) {
      for (const std::string& sentence : sentences)
        warnIf(true, fmt::format("as {}: {}", dos ? ".lvl" : ".lds", sentence), Severity::Format);
    };
    report(dos ? dos::obstaclesToWriting(level_) : ds::obstaclesToWriting(level_));
    report(dos ? dos::lossesInWriting(level_) : ds::lossesInWriting(level_));
    if (level_.size.width > kLdsLevelSize.width || level_.size.height > kLdsLevelSize.height)
      report({"it is larger than 1600 x 168"});
  }

  const Level& level_;
  const Bitmap& terrain_;
  std::vector<Warning> warnings_;
};

}  // namespace

std::vector<Warning> warningsOf(const Level& level, const Bitmap& terrain) {
  return Inspection(level, terrain).run();
}

std::vector<Statistic> statisticsOf(const Level& level, const Bitmap& terrain) {
  const auto count = [](const auto& list, const auto& test) {
    return static_cast<int>(std::ranges::count_if(list, test));
  };
  const auto any = [](const auto&) { return true; };
  const bool dos = level.isDos();
  std::vector<Statistic> all{
      {"pieces", count(level.pieces, any), dos ? std::optional<int>(dos::kMaxPieces) : std::nullopt},
      {"erasers", count(level.pieces, [&](const Piece& piece) { return erases(level, piece); })},
      {"solid pixels", count(terrain.pixels, [](std::uint8_t colour) { return colour != 0; })},
      {"lemmings", level.lemmings, dos ? kDosLemmings : kLdsLemmings},
      {"letters in the title", count(level.title, [](char byte) { return (byte & 0xC0) != 0x80; }),
       dos ? int{dos::kTitleSize} : kLdsTitle},
  };
  if (dos) {
    all.push_back({"object slots", count(level.objects, any), dos::kSlots});
    all.push_back({"slots that act",
                   count(level.objects, [](const Object& object) { return object.slot < kDosActingSlots; }),
                   kDosActingSlots});
    all.push_back({"entrances", count(level.objects, isEntrance), kDosEntrances});
    all.push_back({"steel areas", count(level.steel, any), dos::kSlots});
  } else {
    for (const ds::Quota& quota : ds::quotasOf(level))
      all.push_back({std::string(quota.what), quota.used, quota.limit});
  }
  return all;
}

std::optional<Outcome> tryProof(const Level& level, const Bitmap& terrain,
                                std::span<const Command> commands) {
  try {
    return playToEnd(Simulation(level, terrain), commands);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Simulation startOfAny(const Level& level, const Bitmap& terrain) {
  Level playable;
  playable.rules = level.rules;
  playable.size = level.size;
  playable.graphics = level.graphics;
  playable.objects = level.objects;
  playable.steel = level.steel;
  playable.oneWay = level.oneWay;
  if (!level.isDos()) {
    std::erase_if(playable.objects, isEntrance);
    playable.objects.push_back({.id = {ObjectKind::Entrance}});
  }
  return {playable, terrain};
}

}  // namespace lemmus::editor

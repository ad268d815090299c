#include <ranges>

#include "base/limits.hpp"
#include "sim/coasting.hpp"
#include "sim/dos/assigning.hpp"
#include "sim/dos/turn.hpp"
#include "sim/rule_set.hpp"

namespace lemmus::dos {
namespace {

constexpr Tick kLetsGo = 15;
constexpr Tick kEntrancesOpen = 35;
constexpr Tick kMusicStarts = 55;
constexpr int kFirstWait = 20;
constexpr int kMostOfASkill = 99;

int firstDropUnder(Rules rules) { return rules == Rules::Holiday ? 0 : 3; }

Terms termsOf(const Level& level) {
  return {.rules = level.rules,
          .lemmings = level.lemmings,
          .needed = level.needed,
          .lowestRate = std::clamp(level.rate, 1, kMaxRate),
          .timeLimit = std::clamp(level.minutes, 0, kMaxTicks / kTicksPerMinute) * kTicksPerMinute,
          .safeDrop = kSafeFall + 6 - firstDropUnder(level.rules)};
}

/// Only the first four entrances work.
std::vector<Lemming> releasePattern(const Level& level) {
  std::vector<Lemming> e;
  for (const Object& object : level.objects) {
    if (!isEntrance(object)) continue;
    const Point at = level.releasePointOf(object);
    e.push_back({.x = at.x, .y = at.y, .drop = firstDropUnder(level.rules)});
  }
  switch (e.size()) {
    case 0: return {};
    case 1: return {e[0], e[0], e[0], e[0]};
    case 2:
      return level.rules == Rules::Lemmings ? std::vector{e[0], e[1], e[1], e[0]}
                                            : std::vector{e[0], e[1], e[0], e[1]};
    case 3: return {e[0], e[1], e[2], e[1]};
    default: return {e[0], e[1], e[2], e[3]};
  }
}

class DosRules final : public RuleSet {
 public:
  explicit DosRules(const Level& level) : RuleSet(termsOf(level), releasePattern(level)) {
    fixtures_.firstDrop = firstDropUnder(level.rules);
    for (const auto& [i, object] : std::views::enumerate(level.objects)) {
      if (!level.zoneOf(object).empty()) {
        fixtures_.traps[object.slot & 15] = {static_cast<int>(i),
                                             static_cast<Tick>(level.artOf(object)->frames.size())};
      }
    }
  }

  State start(const Level& level, const Bitmap& terrain) const override {
    State state{.releaseTimer = kFirstWait,
                .toRelease = level.lemmings,
                .solid = BitPlane(terrain, kColumnGap),
                .triggers = TriggerMap::blank()};
    for (const Skill skill : kSkills) state.skills[skill] = std::clamp(level.skills[skill], 0, kMostOfASkill);
    for (const SteelArea& steel : level.steel) state.triggers.fill(steel.box, Effect::Steel);
    // An object without an effect writes too, and so can wipe steel.
    for (const Object& object : level.objects) {
      if (const ObjectArt* art = level.artOf(object)) {
        state.triggers.fill(level.zoneOf(object),
                            art->effect == Effect::Trap ? trapCell(object.slot & 15) : art->effect);
      }
    }
    testForEnd(state);
    return state;
  }

  void run(State& state, Tick tick, Events* events) const override {
    World world(fixtures_, state, events);
    Coasting coasting(world);
    while (state.tick < tick && !state.ending) {
      if (++state.tick <= kMusicStarts) announce(world);
      release(world);
      for (Lemming& lemming : state.lemmings) takeTurn(world, lemming);
      world.sweep();
      if (state.nuked) {
        lightNextFuse(state);
      } else {
        coasting.attempt(std::min(tick, *terms().timeLimit), [&] { release(world); });
      }
      testForEnd(state);
    }
  }

  bool takesOrders(const State& state) const override { return !state.ending; }
  Verdict judge(const State& state, const Lemming& l, Skill skill) const override {
    return dos::judge(state, l, skill);
  }
  void assign(State& state, Lemming& l, Skill skill) const override {
    dos::assign(state, l, skill, terms().rules);
  }
  void liftField(State& state, Lemming& owner) const override {
    World(fixtures_, state, nullptr).liftField(owner);
  }
  void beginNuke(State& state) const override { testForEnd(state); }
  int percentOf(int lemmings) const override {
    return static_cast<int>(std::int64_t{100} * lemmings / terms().lemmings);
  }
  bool won(int saved) const override { return percentOf(saved) >= percentOf(terms().needed); }

  void physicsAlong(const State& state, Point from, std::span<Physics> row) const override {
    for (Physics& physics : row) physics = physicsOf(state.triggers.at(from.x++, from.y));
  }

 private:
  static Physics physicsOf(Effect cell) {
    return {.steel = cell == Effect::Steel,
            .oneWayLeft = cell == Effect::OneWayLeft,
            .oneWayRight = cell == Effect::OneWayRight,
            .exit = cell == Effect::Exit,
            .trap = isTrap(cell),
            .water = cell == Effect::Water,
            .fire = cell == Effect::Fire,
            .pushLeft = cell == Effect::PushLeft,
            .pushRight = cell == Effect::PushRight,
            .blockerBody = cell == Effect::BlockerBody};
  }

  static void announce(const World& world) {
    if (world.state.tick == kLetsGo) world.report(EventKind::LetsGo);
    if (world.state.tick == kEntrancesOpen) world.report(EventKind::EntrancesOpen);
    if (world.state.tick == kMusicStarts) world.report(EventKind::MusicStarts);
  }

  bool hasMoreToRelease(const State& state) const {
    return !state.nuked && state.released < state.toRelease && !newcomers().empty();
  }

  void release(World& world) const {
    State& state = world.state;
    if (!hasMoreToRelease(state) || state.tick < kEntrancesOpen || --state.releaseTimer > 0) return;
    state.releaseTimer = (kMaxRate - state.rate) / 2 + 4;
    world.release(newcomers()[state.released % 4]);
  }

  static void lightNextFuse(State& state) {
    const std::size_t place = state.placeFrom(state.nukeCursor);
    if (place == state.lemmings.size()) return;
    Lemming& l = state.lemmings[place];
    if (l.fuse == 0 && l.action != Action::Splat && l.action != Action::Explode) l.fuse = kFuse;
    state.nukeCursor = l.index + 1;
  }

  void testForEnd(State& state) const {
    if (state.tick >= *terms().timeLimit) {
      state.ending = Ending::Time;
    } else if (state.lemmings.empty() && state.released == state.toRelease) {
      state.ending = Ending::Done;
    } else if (state.lemmings.empty() && state.nuked) {
      state.ending = Ending::Nuke;
    }
  }

  Fixtures fixtures_;
};

}  // namespace
}  // namespace lemmus::dos

std::shared_ptr<const lemmus::RuleSet> lemmus::makeDosRules(const Level& level) {
  return std::make_shared<dos::DosRules>(level);
}

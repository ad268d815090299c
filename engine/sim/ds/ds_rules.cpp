#include <limits>

#include "base/limits.hpp"
#include "sim/coasting.hpp"
#include "sim/ds/assigning.hpp"
#include "sim/ds/turn.hpp"
#include "sim/rule_set.hpp"

namespace lemmus::ds {
namespace {

constexpr Tick kLetsGo = 21;
constexpr Tick kEntrancesOpen = 39;
constexpr Tick kFirstRelease = 55;
/// The original plays on while the screen fades, and lemmings saved then still count.
constexpr Tick kFadeTicks = 10;

Terms termsOf(const Level& level) {
  const int minutes = std::clamp(level.minutes, 0, kMaxTicks / kTicksPerMinute);
  return {.rules = Rules::Ds,
          .lemmings = level.lemmings,
          .needed = level.needed,
          .lowestRate = std::clamp(level.rate, 0, kMaxRate),
          .timeLimit = minutes == 0 ? std::nullopt : std::optional(minutes * kTicksPerMinute),
          .safeDrop = kFatalDrop - 1};
}

std::vector<Lemming> newcomersOf(const Level& level) {
  std::vector<Lemming> newcomers;
  for (const Object& object : level.objects) {
    if (isEntrance(object))
      newcomers.push_back({.x = object.at.x, .y = object.at.y, .dx = static_cast<int>(object.facing)});
  }
  return newcomers;
}

class DsRules final : public RuleSet {
 public:
  explicit DsRules(const Level& level)
      : RuleSet(termsOf(level), newcomersOf(level)),
        fixtures_(level),
        timeUp_(terms().timeLimit.value_or(kNever)) {}

  State start(const Level& level, const Bitmap& terrain) const override {
    return {.skills = level.skills,
            .toRelease = level.lemmings,
            .solid = BitPlane(terrain, 0),
            .fields = BlockerFields(terrain.width)};
  }

  void run(State& state, Tick tick, Events* events) const override {
    World world(fixtures_, state, events);
    Coasting coasting(world);
    while (state.tick < tick && !state.ending) {
      if (++state.tick <= kFirstRelease) announce(world);
      release(world);
      for (Lemming& lemming : state.lemmings) takeTurn(world, lemming);
      world.sweep();
      if (state.nuked) {
        lightNextFuse(state);
      } else {
        coasting.attempt(std::min(tick, timeUp_), [&] { release(world); });
      }
      testForEnd(state);
    }
  }

  bool takesOrders(const State& state) const override { return !state.ending && state.tick < timeUp_; }
  Verdict judge(const State& state, const Lemming& l, Skill skill) const override {
    return ds::judge(fixtures_, state, l, skill);
  }
  void assign(State& state, Lemming& l, Skill skill) const override { ds::assign(state, l, skill); }
  void liftField(State& state, Lemming& owner) const override {
    World(fixtures_, state, nullptr).liftField(owner);
  }
  void beginNuke(State& state) const override {
    state.nukeCursor = state.lemmings.empty() ? state.released : state.lemmings.front().index;
  }
  int percentOf(int lemmings) const override {
    return static_cast<int>((std::int64_t{200} * lemmings + terms().lemmings) / (2 * terms().lemmings));
  }
  bool won(int saved) const override { return saved >= terms().needed; }

  void physicsAlong(const State& state, Point from, std::span<Physics> row) const override {
    for (Point p = from; Physics& physics : row) {
      using enum BlockerFields::Part;
      const BlockerFields::Part part = state.fields.mayCover(p.x) ? state.fields.partAt(p) : None;
      physics = {.pushLeft = part == PushLeft, .pushRight = part == PushRight, .blockerBody = part == Body};
      ++p.x;
    }
    const auto mark = [&](Rect zone, bool Physics::* what) {
      const Rect part = zone.clipped({from.x, from.y, static_cast<int>(row.size()), 1});
      for (int x = part.x; !part.empty() && x < part.endX(); ++x) row[x - from.x].*what = true;
    };
    for (const Rect& zone : fixtures_.exits) mark(zone, &Physics::exit);
    for (const Trap& trap : fixtures_.traps) mark(trap.zone, &Physics::trap);
    for (const Water& water : fixtures_.waters) mark(water.zone, &Physics::water);
    for (const Rect& zone : fixtures_.hazards) mark(zone, &Physics::fire);
    for (const Rect& area : fixtures_.steel) mark(area, &Physics::steel);
    for (const OneWayArea& area : fixtures_.oneWay) {
      if (area.permits != Direction::Right) mark(area.box, &Physics::oneWayLeft);
      if (area.permits != Direction::Left) mark(area.box, &Physics::oneWayRight);
    }
  }

 private:
  static constexpr Tick kNever = std::numeric_limits<Tick>::max() - kFadeTicks;

  static void announce(const World& world) {
    if (world.state.tick == kLetsGo) world.report(EventKind::LetsGo);
    if (world.state.tick == kEntrancesOpen) world.report(EventKind::EntrancesOpen);
    if (world.state.tick == kFirstRelease) world.report(EventKind::MusicStarts);
  }

  bool hasMoreToRelease(const State& state) const {
    return !state.nuked && state.released < state.toRelease && state.tick <= timeUp_;
  }

  void release(World& world) const {
    State& state = world.state;
    if (!hasMoreToRelease(state) || state.tick < kFirstRelease) return;
    if (state.released > 0) {
      // The remainder is carried, so a sharp rise of the rate lets out a burst.
      const int gap = 53 - state.rate / 2;
      if (++state.releaseTimer < gap) return;
      state.releaseTimer -= gap;
    }
    world.release(newcomers()[state.released % newcomers().size()]);
  }

  /// Removed lemmings are not skipped: each takes up an update.
  static void lightNextFuse(State& state) {
    if (state.nukeCursor >= state.released) return;
    const int index = state.nukeCursor++;
    const std::size_t place = state.placeFrom(index);
    if (place == state.lemmings.size()) return;
    Lemming& l = state.lemmings[place];
    if (l.index != index || isFinal(l.action) || l.fuse != 0) return;
    l.fuse = kFuse;
    l.quiet = true;
  }

  void testForEnd(State& state) const {
    if (state.tick > timeUp_) {
      if (state.tick == timeUp_ + kFadeTicks) state.ending = Ending::Time;
    } else if (state.lemmings.empty() && state.tick >= kFirstRelease - 1) {
      if (state.nuked) state.ending = Ending::Nuke;
      if (state.released == state.toRelease) state.ending = Ending::Done;
    }
  }

  Fixtures fixtures_;
  Tick timeUp_;
};

}  // namespace
}  // namespace lemmus::ds

std::shared_ptr<const lemmus::RuleSet> lemmus::makeDsRules(const Level& level) {
  return std::make_shared<ds::DsRules>(level);
}

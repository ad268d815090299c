#include "solve/track.hpp"

#include "sim/skills.hpp"

namespace lemmus::solve {
namespace {

/// What ends a stretch of walking.
enum class Obstacle : std::uint8_t { None, Wall, Step, Edge, Death };

struct Prospect {
  Obstacle obstacle = Obstacle::None;
  int ticks = 0;  ///< Until then.
};

bool isDying(Action action) {
  return action == Action::Splat || action == Action::Drown || action == Action::Burn;
}
bool isAirborne(Action action) { return action == Action::Fall || action == Action::Float; }

/// What lies before each footprint.
std::vector<Prospect> prospectsOf(const Track& track, bool ended) {
  std::vector<Prospect> prospects(track.size());
  Prospect ahead{ended ? Obstacle::Death : Obstacle::None};
  int landingY = track.back().lemming.y;
  for (std::size_t i = track.size() - 1; i > 0; --i) {
    prospects[i] = ahead;
    const Lemming& after = track[i].lemming;
    const Lemming& before = track[i - 1].lemming;
    ++ahead.ticks;
    if (after.action == Action::Exit) {
      ahead = {};
    } else if (isDying(after.action)) {
      ahead = {Obstacle::Death};
    } else if (isAirborne(after.action)) {
      const bool fatal = ahead.obstacle == Obstacle::Death && ahead.ticks <= 1;
      ahead = {fatal ? Obstacle::Death : landingY - before.y > 7 ? Obstacle::Edge : Obstacle::Step};
    } else if (after.dx != before.dx || after.action == Action::Climb) {
      ahead = {Obstacle::Wall};
    }
    if (!isAirborne(after.action)) landingY = after.y;
  }
  prospects[0] = ahead;
  return prospects;
}

class Openings {
 public:
  Openings(const Simulation& game, const SkillCounts& skills) : game_(game), skills_(skills) {}

  std::vector<Opening> found;

  void consider(const Footprint& here, const Lemming& before, Prospect prospect) {
    tick_ = here.tick;
    const Lemming& l = here.lemming;
    if (l.action == Action::Walk) {
      walking(l, prospect, before.action != Action::Walk || before.dx != l.dx);
    } else if (l.action == Action::Shrug && before.action != Action::Shrug) {
      offer({{Skill::Builder, 1},
             {Skill::Basher, facesGround(l) ? 1 : 0.02},
             {Skill::Miner, 0.2},
             {Skill::Blocker, 0.1}});
    } else if (isGroundAction(l.action) && l.position() != before.position()) {
      working(l);
    } else if (l.action == Action::Fall && before.action != Action::Fall && !l.floater) {
      offer({{Skill::Floater, prospect.obstacle == Obstacle::Death && prospect.ticks == 0 ? 1 : 0.02}});
    } else if (l.action == Action::Climb) {
      offer({{Skill::Bomber, 0.02}});
    }
  }

 private:
  void offer(std::initializer_list<std::pair<Skill, double>> weights) {
    for (const auto& [skill, weight] : weights) {
      if (skills_[skill] > 0 && weight > 0) found.push_back({tick_, skill, weight});
    }
  }

  bool facesGround(const Lemming& l) const {
    const int floor = l.y + game_.floorOffset();
    return game_.solid().at({l.x + 8 * l.dx, floor - 5}) || game_.solid().at({l.x + 4 * l.dx, floor - 3});
  }

  void walking(const Lemming& l, Prospect prospect, bool justBegun) {
    double builder = 0.08;
    double basher = facesGround(l) ? 0.15 : 0;
    double miner = 0.05;
    double digger = 0.04;
    double blocker = 0.04;
    double bomber = 0.03;
    const int near = prospect.ticks;
    if (prospect.obstacle == Obstacle::Wall) {
      if (near < 50) builder = 0.13;
      if (near < 5) basher = near == 1 ? 1 : 0.2;
      if (near < 3) builder = miner = digger = bomber = 0.25;
      if (near == 0 && !l.climber) offer({{Skill::Climber, 1}});
    } else if (prospect.obstacle == Obstacle::Edge || prospect.obstacle == Obstacle::Death) {
      if (near < 24) builder = blocker = 0.13;
      if (near < 5) digger = miner = builder = 0.2;
      if (near == 0) builder = blocker = 1;
    } else if (prospect.obstacle == Obstacle::Step && near == 0) {
      builder = 0.5;
    }
    const double least = justBegun ? 0.5 : 0;
    offer({{Skill::Builder, std::max(builder, least)},
           {Skill::Basher, basher > 0 ? std::max(basher, least) : 0},
           {Skill::Miner, std::max(miner, least / 2)},
           {Skill::Digger, std::max(digger, least / 2)},
           {Skill::Blocker, blocker},
           {Skill::Bomber, bomber}});
  }

  /// One job can be cut short by another.
  void working(const Lemming& l) {
    switch (l.action) {
      case Action::Dig:
        offer({{Skill::Basher, 0.35}, {Skill::Miner, 0.12}, {Skill::Builder, 0.12}, {Skill::Bomber, 0.03}});
        break;
      case Action::Mine:
        offer({{Skill::Basher, 0.35}, {Skill::Builder, 0.25}, {Skill::Digger, 0.1}, {Skill::Blocker, 0.03}});
        break;
      case Action::Bash: offer({{Skill::Builder, 0.06}, {Skill::Miner, 0.04}, {Skill::Digger, 0.04}}); break;
      case Action::Build:
        offer({{Skill::Basher, facesGround(l) ? 0.7 : 0.06},
               {Skill::Miner, facesGround(l) ? 0.3 : 0.03},
               {Skill::Digger, 0.03}});
        break;
      default: break;
    }
  }

  const Simulation& game_;
  const SkillCounts& skills_;
  Tick tick_ = 0;
};

}  // namespace

std::vector<Opening> openingsOn(const Track& track, bool ended, const Simulation& game,
                                const SkillCounts& skills) {
  if (track.empty()) return {};
  const std::vector<Prospect> prospects = prospectsOf(track, ended);
  Openings openings(game, skills);
  for (std::size_t i = 0; i < track.size(); ++i) {
    if (track[i].fresh)
      openings.consider(track[i], i > 0 ? track[i - 1].lemming : Lemming{.action = Action::Jump},
                        prospects[i]);
  }
  return std::move(openings.found);
}

}  // namespace lemmus::solve

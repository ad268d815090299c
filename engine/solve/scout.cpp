#include "solve/scout.hpp"

#include <queue>

#include "replay/playback.hpp"
#include "sim/skills.hpp"
#include "solve/track.hpp"

namespace lemmus::solve {
namespace {

/// A route is given up after this many ticks on known ground.
constexpr Tick kBoredom = 90;
constexpr int kDeadEndsKept = 3;

/// How one errand weighs things.
struct Taste {
  std::array<double, kSkills.size()> prices{};
  int xShift = 2;  ///< Places are this coarse.
  int yShift = 2;
  bool placesKnowSkills = false;
  double greed = 1;    ///< The weight of the distance left against the price paid.
  double density = 1;  ///< Scales the chance of trying each opening.
  double steepDropPrice = 0;

  Taste(Dice& dice, const SkillCounts& skills, int followers, double distance) {
    int all = 0;
    for (const Skill skill : kSkills) {
      const bool personal = skill == Skill::Climber || skill == Skill::Floater;
      double price = (0.6 + 0.8 * dice.fraction()) * (1 + 2.0 / std::max(1, skills[skill]));
      // What not everybody can have is no way for the crowd, but it may let a worker get ahead.
      if (personal && skills[skill] <= followers) price *= dice.oneOf({1, 4, 1000, 1000});
      prices[static_cast<std::size_t>(skill)] = price;
      all += personal || skill == Skill::Bomber || skill == Skill::Blocker ? 0 : skills[skill];
    }
    xShift = dice.oneOf({1, 2, 2, 3, 3});
    yShift = dice.oneOf({0, 1, 2, 2, 3});
    placesKnowSkills = dice.chance(all <= 16 ? 0.7 : 0.1);
    greed = dice.oneOf({0.5, 1.0, 2.0, 4.0, 8.0}) * std::max(1 / 80.0, 4 / distance);
    density = dice.oneOf({0.5, 1.0, 1.0, 2.0, 4.0});
    steepDropPrice = followers > 0 ? dice.oneOf({0, 3, 1000, 1000}) : 0;
  }
};

class Scout {
 public:
  Scout(Problem& problem, const Errand& errand)
      : problem_(problem),
        errand_(errand),
        skills_(problem.skillsAfter(errand.plan)),
        taste_(problem.dice, skills_, problem.wanted - problem.start.saved() - 1,
               problem.distances.startDistance()),
        base_(problem.start),
        game_(problem.start),
        trying_(problem.start),
        places_(std::bit_ceil(std::clamp<std::size_t>(errand.steps / 64, 1 << 11, 1 << 18))) {
    problem.stage(base_, errand.plan, problem.actorsOf(errand.plan).set(errand.hero), errand.from);
    while (base_.released() <= errand.hero && !base_.over() && !base_.nuked())
      problem.play(base_, errand.plan, base_.tick() + 1);
  }

  std::vector<Plan> run() {
    const std::uint64_t limit = problem_.effort.steps() + errand_.steps;
    problem_.effort.copy(base_, trying_);
    follow({.move = {base_.tick(), Nuke{}}, .skills = skills_, .moves = skillsIn(errand_.plan)});
    while (!open_.empty() && routes_.size() < errand_.routes && problem_.effort.steps() < limit &&
           !problem_.effort.exhausted()) {
      const int next = open_.top().second;
      open_.pop();
      expand(next);
    }
    std::vector<Plan> plans;
    for (const int node : routes_.empty() ? nearest() : routes_) plans.push_back(planOf(node));
    return plans;
  }

 private:
  struct Node {
    int parent = -1;
    Command move;
    SkillCounts skills;
    int moves = 0;
    double price = 0;
    int distance = std::numeric_limits<int>::max();  ///< The least on its new ground.
    Tick lastNew = 0;
  };
  struct Place {
    float price = std::numeric_limits<float>::max();
    int owner = -1;
  };

  Plan planOf(int node) const {
    Plan moves;
    for (; nodes_[node].parent >= 0; node = nodes_[node].parent) moves.push_back(nodes_[node].move);
    Plan plan = errand_.plan;
    std::for_each(moves.rbegin(), moves.rend(), [&](const Command& move) { add(plan, move); });
    return plan;
  }

  std::vector<int> nearest() const {
    std::vector<int> order;
    for (int i = 1; i < std::ssize(nodes_); ++i) order.push_back(i);
    const auto last = order.begin() + std::min<std::ptrdiff_t>(kDeadEndsKept, std::ssize(order));
    std::ranges::partial_sort(order, last, {},
                              [&](int i) { return nodes_[i].distance + 10 * nodes_[i].price; });
    return {order.begin(), last};
  }

  std::uint64_t keyOf(const SkillCounts& skills) const {
    std::uint64_t key = 0;
    for (const int count : skills.counts)
      key = mixed(key, taste_.placesKnowSkills ? count : std::min(count, 1));
    return key;
  }

  Place& placeOf(const Lemming& l, std::uint64_t key) {
    const int kind =
        (l.dx > 0 ? 1 : 0) + (l.climber ? 2 : 0) + (l.floater ? 4 : 0) + (l.action == Action::Shrug ? 8 : 0);
    return places_[mixed(key,
                         (std::int64_t{l.x >> taste_.xShift} * 4096 + (l.y >> taste_.yShift)) * 16 + kind) &
                   (places_.size() - 1)];
  }

  /// Plays `trying_` on from the node's move, and keeps the node if the hero breaks new ground.
  void follow(Node node) {
    const int index = static_cast<int>(nodes_.size());
    const std::uint64_t key = keyOf(node.skills);
    const Tick from = trying_.tick();
    node.lastNew = from;
    bool isNew = false;
    int shaftTop = -1;
    for (Tick busy = from; const Lemming* l = trying_.find(errand_.hero);) {
      if (l->action == Action::Exit) {
        nodes_.push_back(node);
        routes_.push_back(index);
        return;
      }
      // A digger survives a shaft that kills those who fall down it later.
      if (l->action == Action::Dig && shaftTop < 0) shaftTop = l->y;
      if (shaftTop >= 0 && l->y - shaftTop > trying_.safeDrop()) {
        node.price += taste_.steepDropPrice;
        shaftTop = 1 << 20;
      }
      if (l->action == Action::Walk) shaftTop = -1;
      if (node.price >= 1000) break;

      if (l->action != Action::Walk && l->action != Action::Jump && l->action != Action::Fall)
        busy = trying_.tick();
      if (isGroundAction(l->action)) {
        Place& place = placeOf(*l, key);
        if (static_cast<float>(node.price) < place.price) {
          place = {static_cast<float>(node.price), index};
          isNew = true;
          busy = node.lastNew = trying_.tick();
          node.distance = std::min(node.distance, problem_.distances.at(*l));
        }
      }
      if (trying_.over() || trying_.tick() - node.lastNew > 8 * kBoredom ||
          (trying_.tick() - busy > kBoredom && !othersAreBusy()))
        break;
      playUntil(trying_, errand_.plan, trying_.tick() + 1);
    }
    problem_.effort.spendOnTicks(trying_, 3 * (trying_.tick() - from));
    if (!isNew && node.parent >= 0) return;
    nodes_.push_back(node);
    open_.emplace(node.price + taste_.greed * node.distance, index);
  }

  /// While others are at work, known ground may yet lead somewhere new.
  bool othersAreBusy() const {
    return std::ranges::any_of(trying_.lemmings(),
                               [](const Lemming& l) { return l.action != Action::Block && !isHarmless(l); });
  }

  void expand(int index) {
    const Node node = nodes_[index];
    if (node.moves >= problem_.mostSkills) return;
    const Plan plan = planOf(index);
    problem_.effort.copy(base_, game_);
    problem_.play(game_, plan, node.parent < 0 ? node.move.tick : node.move.tick + 1);

    problem_.effort.copy(game_, trying_);
    const std::uint64_t key = keyOf(node.skills);
    Track track;
    const Lemming* l = nullptr;
    for (bool fresh = true;
         (l = trying_.find(errand_.hero)) && trying_.tick() <= node.lastNew + 40 && !trying_.over();) {
      if (isGroundAction(l->action)) fresh = placeOf(*l, key).owner == index;
      track.push_back({*l, trying_.tick(), fresh && trying_.tick() <= node.lastNew + 12});
      problem_.play(trying_, plan, trying_.tick() + 1);
    }

    for (const Opening& opening : openingsOn(track, l == nullptr, game_, node.skills)) {
      if (opening.skill == Skill::Blocker || opening.skill == Skill::Bomber) continue;
      const double price = taste_.prices[static_cast<std::size_t>(opening.skill)];
      if (price >= 1000 || (opening.weight < 1 && !problem_.dice.chance(opening.weight * taste_.density)))
        continue;
      problem_.play(game_, plan, opening.tick);
      const Assign assign{errand_.hero, opening.skill};
      if (!game_.accepts(assign)) continue;
      problem_.effort.copy(game_, trying_);
      trying_.apply(assign);
      Node child{index, {opening.tick, assign}, node.skills, node.moves + 1, node.price + price};
      if (child.skills[opening.skill] != kUnlimitedSkill) --child.skills[opening.skill];
      follow(child);
      if (routes_.size() >= errand_.routes || problem_.effort.exhausted()) return;
    }
  }

  using Entry = std::pair<double, int>;

  Problem& problem_;
  const Errand& errand_;
  SkillCounts skills_;
  Taste taste_;
  Simulation base_;    ///< When the errand begins.
  Simulation game_;    ///< On the track of the node that is being expanded.
  Simulation trying_;  ///< After a move from there.
  std::vector<Node> nodes_;
  std::vector<Place> places_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::vector<int> routes_;
};

}  // namespace

std::vector<Plan> scout(Problem& problem, const Errand& errand) { return Scout(problem, errand).run(); }

}  // namespace lemmus::solve

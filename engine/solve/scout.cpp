#include "solve/scout.hpp"

#include <cmath>
#include <deque>
#include <queue>
#include <ranges>

#include "replay/playback.hpp"
#include "sim/skills.hpp"
#include "solve/follower.hpp"
#include "solve/taste.hpp"
#include "solve/track.hpp"

namespace lemmus::solve {
namespace {

/// A route is given up after this many ticks on known ground.
constexpr Tick kBoredom = 90;
/// The same while there is something to wait for.
constexpr Tick kLongestWait = 8 * kBoredom;
constexpr int kDeadEndsKept = 3;
constexpr std::size_t kMovesAtOnce = 5;
constexpr int kRegion = 32;
/// With a little under a kilobyte each, they bound the memory of an errand.
constexpr std::size_t kMostNodes = 100'000;

/// An opening that has not been tried yet.
struct Choice {
  Tick tick = 0;
  Skill skill = Skill::Builder;
  std::uint16_t region = 0;
  float cost = 0;
};

/// What a route has come to. Its next move inherits this.
struct Progress {
  int hero = 0;
  SkillCounts skills;
  double price = 0;
  int spare = 0;  ///< The lemmings that may still be spent.
  /// Followers are known to get here, and are tried from here. It lags a move behind, to notice a broken
  /// trail.
  Lemming trailHead;
  Lemming nextTrailHead;
  bool astray = false;
  Following followers;
};

/// A move, and the ground that the hero then covers.
struct Node : Progress {
  int parent = -1;
  Plan moves;
  Tick begins = 0;
  Tick lastNew = 0;
  int distance = kUnreached;  ///< The least that is left, on its new ground.
  /// It claims its first places before it knows whether it has strayed.
  std::uint64_t firstKey = 0;
  std::optional<std::vector<Choice>> choices;  ///< The best is last.
};

/// The cheapest node that has been somewhere.
struct Place {
  float price = std::numeric_limits<float>::max();
  int owner = -1;
};

bool isAtWork(const Lemming& l) {
  return l.action != Action::Walk && l.action != Action::Jump && l.action != Action::Fall;
}

class Scout {
 public:
  Scout(Problem& problem, const Errand& errand)
      : problem_(problem),
        errand_(errand),
        taste_(problem, problem.skillsAfter(errand.plan)),
        places_(std::bit_ceil(std::clamp<std::size_t>(errand.steps / 64, 1 << 11, 1 << 19))) {}

  std::vector<Plan> run() {
    const std::uint64_t limit = problem_.effort.steps() + errand_.steps;
    if (!stageWith(errand_.hero, errand_.plan, errand_.from)) return {};
    problem_.effort.copy(trying_, base_);
    const Lemming follower = followerLike(problem_, *base_.find(errand_.hero));
    follow({{errand_.hero, problem_.skillsAfter(errand_.plan), 0, problem_.spareAfter(errand_.plan), follower,
             follower}},
           kBoredom);

    while (!open_.empty() && !isDone() && problem_.effort.steps() < limit && nodes_.size() < kMostNodes) {
      const auto [cost, next] = open_.top();
      open_.pop();
      // Its region may have been searched since it was queued.
      if (costOf(nodes_[next]) <= cost + 0.25) expand(next);
      if (!nodes_[next].choices || !nodes_[next].choices->empty()) open_.emplace(costOf(nodes_[next]), next);
    }
    std::vector<Plan> plans;
    for (const int node : routes_.empty() ? nearest() : routes_) plans.push_back(planOf(node));
    return plans;
  }

 private:
  enum class Step : std::uint8_t { GoOn, Stop, Arrived };

  bool isDone() { return routes_.size() >= errand_.routes || problem_.effort.exhausted(); }

  double priceAfter(const Node& node, Tick tick, Skill skill) const {
    return node.price + taste_.priceOf(skill) + taste_.haste * (tick - node.begins);
  }

  double costOf(const Node& node) const {
    if (!node.choices) return node.price + taste_.greed * node.distance;
    const Choice& best = node.choices->back();
    return best.cost + taste_.restlessness * std::log2(1 + triesInRegion_[best.region] / 16.0);
  }

  Plan planOf(int node) const {
    std::vector<int> line;
    for (; node >= 0; node = nodes_[node].parent) line.push_back(node);
    Plan plan = errand_.plan;
    for (; !line.empty(); line.pop_back()) {
      for (const Command& move : nodes_[line.back()].moves) add(plan, move);
    }
    return plan;
  }

  std::vector<int> nearest() const {
    auto order =
        std::views::iota(1, std::max(1, static_cast<int>(nodes_.size()))) | std::ranges::to<std::vector>();
    const auto last = order.begin() + std::min<std::ptrdiff_t>(kDeadEndsKept, std::ssize(order));
    std::ranges::partial_sort(order, last, {},
                              [&](int i) { return nodes_[i].distance + 10 * nodes_[i].price; });
    return {order.begin(), last};
  }

  /// Makes `trying_` the game at `tick`, or when the hero enters. False if the hero is not there.
  bool stageWith(int hero, const Plan& plan, Tick tick) {
    problem_.stage(trying_, plan, problem_.actorsOf(plan).set(hero), tick);
    while (trying_.released() <= hero && trying_.isReleasing() && !trying_.over())
      problem_.play(trying_, plan, trying_.tick() + 1);
    return trying_.find(hero) != nullptr;
  }

  /// Routes with different keys do not compete for places.
  std::uint64_t keyOf(const Node& node) const {
    std::uint64_t key = !node.astray ? 0 : taste_.paves ? 1 + node.followers.distance / 64 : 1;
    for (const int count : node.skills.counts)
      key = mixed(key, taste_.placesKnowSkills ? count : std::min(count, 1));
    return key;
  }

  Place& placeOf(const Lemming& l, std::uint64_t key) {
    const int pose = l.action == Action::Walk ? 0 : l.action == Action::Shrug ? 8 : 16;
    const int kind = (l.dx > 0 ? 1 : 0) + (l.climber ? 2 : 0) + (l.floater ? 4 : 0) + pose;
    const std::int64_t cell = std::int64_t{l.x >> taste_.xShift} * 4096 + (l.y >> taste_.yShift);
    return places_[mixed(key, cell * 32 + kind) & (places_.size() - 1)];
  }

  bool isWorkingBack(const Node& node) const { return taste_.paves && node.astray; }

  int distanceLeft(const Node& node, const Lemming& hero) const {
    if (!isWorkingBack(node)) return problem_.distances.at(hero);
    const Point gap = hero.position() - node.followers.front;
    return node.followers.distance + (std::abs(gap.x) + 2 * std::abs(gap.y)) * taste_.wayBack / 4;
  }

  /// After a piece of work, asks whether the others can still come along.
  Step lookBack(Node& node, const Lemming& hero) {
    const Following following = sendFollower(problem_, trying_, following_, node.trailHead, hero);
    if (following.end == Following::End::Saved) return taste_.paves ? Step::Arrived : Step::GoOn;
    const bool leftBehind = following.end == Following::End::LeftBehind;
    if (taste_.paves) {
      node.astray = leftBehind;
      node.followers = following;
    } else if (leftBehind) {
      if (taste_.strayPrice >= Taste::kForbidden) return Step::Stop;
      node.astray = true;
      node.price += taste_.strayPrice;
      node.trailHead = node.nextTrailHead = followerLike(problem_, hero);
    }
    return Step::GoOn;
  }

  bool isBargain(const Node& node, const Place& place) const {
    return static_cast<float>(node.price + taste_.bargain) < place.price;
  }

  bool isWorthLookingBack(const Node& node, const Lemming& hero, std::uint64_t key) {
    if (hero.action != Action::Walk && hero.action != Action::Shrug) return hero.action == Action::Exit;
    return isWorkingBack(node) || isBargain(node, placeOf(hero, key));
  }

  /// True if the place is new, or has only been reached at a higher price.
  bool claim(Node& node, const Lemming& hero, std::uint64_t key) {
    Place& place = placeOf(hero, key);
    if (!isGroundAction(hero.action) || !isBargain(node, place)) return false;
    place = {static_cast<float>(node.price), static_cast<int>(nodes_.size())};
    node.lastNew = trying_.tick();
    node.distance = std::min(node.distance, distanceLeft(node, hero));
    return true;
  }

  /// While others are at work, known ground may yet lead somewhere new.
  bool othersAreBusy() const {
    return std::ranges::any_of(trying_.lemmings(), [](const Lemming& l) {
      return l.action == Action::Block ? l.fuse != 0 : !isHarmless(l);
    });
  }

  /// Plays `trying_` on from the node's move, and keeps the node if the hero breaks new ground.
  void follow(Node node, Tick patience) {
    std::uint64_t key = node.firstKey = keyOf(node);
    const Tick from = node.lastNew = trying_.tick();
    node.begins = std::max(node.begins, from);
    Tick boredAt = from + patience;
    bool hasWorked = false;
    Step step = Step::GoOn;
    while (const Lemming* hero = trying_.find(node.hero)) {
      const bool leaving = hero->action == Action::Exit;
      hasWorked |= isAtWork(*hero) && hero->action != Action::Shrug && !leaving;
      if (hasWorked && taste_.strayPrice > 0 && isWorthLookingBack(node, *hero, key)) {
        hasWorked = false;
        step = lookBack(node, *hero);
        key = keyOf(node);
      }
      if (leaving && step == Step::GoOn) step = isWorkingBack(node) ? Step::Stop : Step::Arrived;
      if (step != Step::GoOn) break;

      const Tick now = trying_.tick();
      if (claim(node, *hero, key) || isAtWork(*hero)) boredAt = std::max(boredAt, now + kBoredom);
      if (trying_.over() || now - node.lastNew > kLongestWait || (now > boredAt && !othersAreBusy())) break;
      // No stride is so long that a shrug or an exit goes unseen.
      playUntil(trying_, errand_.plan, now + (isAtWork(*hero) ? 6 : 2));
    }
    problem_.effort.spendOnTicks(trying_, trying_.tick() - from);
    keep(std::move(node), step == Step::Arrived);
  }

  void keep(Node node, bool arrived) {
    if (arrived) {
      routes_.push_back(static_cast<int>(nodes_.size()));
    } else if (node.distance < kUnreached || node.parent < 0) {
      open_.emplace(costOf(node), static_cast<int>(nodes_.size()));
    } else {
      return;
    }
    nodes_.push_back(std::move(node));
  }

  /// The hero's footprints from `game_` on. Those on places that other nodes own are not fresh.
  Track trackOf(int index, const Plan& plan) {
    const Node& node = nodes_[index];
    const std::uint64_t key = keyOf(node);
    problem_.effort.copy(game_, trying_);
    Track track;
    bool fresh = true;
    while (const Lemming* l = trying_.find(node.hero)) {
      if (trying_.tick() > node.lastNew + 40 || trying_.over()) break;
      if (isGroundAction(l->action)) {
        const Place& place = placeOf(*l, key);
        fresh = place.owner == index || isBargain(node, place) || placeOf(*l, node.firstKey).owner == index;
      }
      track.push_back({*l, trying_.tick(), fresh && trying_.tick() <= node.lastNew + 8});
      problem_.play(trying_, plan, trying_.tick() + 1);
      problem_.effort.spend(6);
    }
    return track;
  }

  std::vector<Choice> choicesOf(int index, const Plan& plan) {
    const Node& node = nodes_[index];
    const Track track = trackOf(index, plan);
    std::vector<Choice> choices;
    if (skillsIn(plan) >= problem_.mostSkills) return choices;
    for (const Opening& opening : openingsOn(track, !trying_.find(node.hero), game_, node.skills)) {
      if (taste_.priceOf(opening.skill) >= Taste::kForbidden || (isSpentBy(opening.skill) && node.spare <= 0))
        continue;
      const Lemming& hero = track[opening.tick - track.front().tick].lemming;
      // As if the openings were drawn by their weights, one after another.
      const double wait = opening.weight >= 1 ? 0 : problem_.dice.fraction() * 4 / opening.weight;
      if (wait > 4 * taste_.density) continue;
      const double cost = priceAfter(node, opening.tick, opening.skill) + taste_.fuss * std::log2(1 + wait) +
                          taste_.greed * (node.distance + distanceLeft(node, hero)) / 2;
      const auto region =
          static_cast<std::uint16_t>(mixed(hero.x / kRegion, hero.y / kRegion * 4096) % kRegions);
      choices.push_back({opening.tick, opening.skill, region, static_cast<float>(cost)});
    }
    std::ranges::sort(choices, std::greater(),
                      [](const Choice& c) { return std::tuple(c.cost, c.tick, c.skill); });
    return choices;
  }

  /// Tries the node's next few choices.
  void expand(int index) {
    Node& node = nodes_[index];
    const Plan plan = planOf(index);
    if (node.hero == errand_.hero) {
      problem_.effort.copy(base_, game_);
      problem_.play(game_, plan, node.begins);
    } else {
      problem_.stage(game_, plan, problem_.actorsOf(plan).set(node.hero), node.begins);
    }
    if (!node.choices) node.choices = choicesOf(index, plan);

    std::vector<Choice>& left = *node.choices;
    std::vector<Choice> batch(left.end() - std::ssize(left | std::views::take(kMovesAtOnce)), left.end());
    left.resize(left.size() - batch.size());
    std::ranges::sort(batch, {}, [](const Choice& choice) { return std::pair(choice.tick, choice.skill); });
    for (const Choice& choice : batch) {
      problem_.play(game_, plan, choice.tick);
      ++triesInRegion_[choice.region];
      if (!isDone() && game_.accepts({node.hero, choice.skill})) tryMove(index, plan, choice);
    }
  }

  void tryMove(int parent, const Plan& plan, const Choice& choice) {
    Node child{static_cast<const Progress&>(nodes_[parent]), parent};
    const Lemming& hero = *game_.find(child.hero);
    if (hero.action == Action::Walk && !isWorkingBack(child))
      child.trailHead = std::exchange(child.nextTrailHead, followerLike(problem_, hero));
    child.price = priceAfter(nodes_[parent], choice.tick, choice.skill);
    child.begins = choice.tick + 1;
    child.moves = choice.skill == Skill::Bomber ? problem_.blastAt(choice.tick, child.hero, child.skills)
                                                : Plan{{choice.tick, Assign{child.hero, choice.skill}}};
    for (const Command& move : child.moves) spend(child.skills, assignmentOf(move)->skill);
    if (isSpentBy(choice.skill)) return handOver(std::move(child), plan);

    problem_.effort.copy(game_, trying_);
    trying_.apply(child.moves.front().order);
    follow(std::move(child), kBoredom);
  }

  /// The hero is spent, so one of the crowd takes up the errand: the next in line, or one that comes late
  /// enough to find the way prepared.
  void handOver(Node child, Plan plan) {
    if (child.moves.empty()) return;
    for (const Command& move : child.moves) add(plan, move);
    --child.spare;
    const Cast actors = problem_.actorsOf(plan);
    const int total = problem_.start.total();
    for (const int first : {child.hero + problem_.dice.earlyBelow(12), game_.released(),
                            total - 1 - problem_.dice.below(total) / 8}) {
      int heir = first;
      while (heir < total && (actors[heir] || heir == errand_.hero)) ++heir;
      if (heir >= total || !stageWith(heir, plan, child.begins)) continue;
      child.hero = heir;
      return follow(std::move(child), kLongestWait);
    }
  }

  using Entry = std::pair<double, int>;
  static constexpr std::size_t kRegions = 1024;

  Problem& problem_;
  const Errand& errand_;
  Taste taste_;
  Simulation base_ = problem_.start;       ///< When the errand begins.
  Simulation game_ = problem_.start;       ///< On the track of the node that is being expanded.
  Simulation trying_ = problem_.start;     ///< After a move from there.
  Simulation following_ = problem_.start;  ///< With a follower in the hero's place.
  std::deque<Node> nodes_;
  std::vector<Place> places_;
  std::array<int, kRegions> triesInRegion_{};
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::vector<int> routes_;
};

}  // namespace

std::vector<Plan> scout(Problem& problem, const Errand& errand) { return Scout(problem, errand).run(); }

}  // namespace lemmus::solve

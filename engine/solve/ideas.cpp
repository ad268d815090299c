#include "solve/ideas.hpp"

#include <algorithm>
#include <unordered_set>

#include "sim/skills.hpp"
#include "solve/scout.hpp"
#include "solve/track.hpp"

namespace lemmus::solve {
namespace {

constexpr int kTriesForEachIdea = 12;
/// After this long a builder shrugs, under either family of rules.
constexpr Tick kTicksOfBridge = 16 * kBricks + 1;

bool isWork(Skill skill) { return jobOf(skill) && skill != Skill::Blocker; }

struct Watched {
  Track track;
  std::vector<Opening> openings;
};

/// A lemming's track under a plan. Ground counts as fresh the first time, and once more when the work is
/// done.
Watched watch(Problem& problem, Simulation& game, const Attempt& attempt, int lemming) {
  const Fate& fate = attempt.trial.fates[lemming];
  problem.stage(game, attempt.plan, problem.actorsOf(attempt.plan).set(lemming), fate.firstSeen - 8);
  Watched watched;
  std::unordered_set<std::uint64_t> trodden;
  for (Tick lastFresh = fate.firstSeen;
       !game.over() && game.tick() < std::max(lastFresh, attempt.trial.workEnds) + 60;) {
    if (const Lemming* l = game.find(lemming)) {
      const std::int64_t place = (std::int64_t{l->x} * 4096 + l->y) * 4 + l->dx + 1;
      const bool fresh = trodden
                             .insert(mixed(static_cast<std::uint64_t>(l->action) * 2 +
                                               (game.tick() > attempt.trial.workEnds ? 1 : 0),
                                           place))
                             .second;
      watched.track.push_back({*l, game.tick(), fresh});
      if (fresh) lastFresh = game.tick();
    } else if (game.released() > lemming) {
      break;
    }
    problem.play(game, attempt.plan, game.tick() + 1);
    problem.effort.spend(10);
  }
  watched.openings =
      openingsOn(watched.track, game.find(lemming) == nullptr, game, problem.skillsAfter(attempt.plan));
  return watched;
}

/// Draws by weight, and likes the end of a track that ends badly.
const Opening& draw(Dice& dice, const std::vector<Opening>& openings, bool nearEnd) {
  for (;;) {
    const Opening& opening = openings[nearEnd ? openings.size() - 1 - dice.earlyBelow(openings.size())
                                              : dice.below(openings.size())];
    if (dice.chance(opening.weight)) return opening;
  }
}

/// The lemming takes the opening, in place of what it was told from then on.
Plan withJob(Plan plan, int lemming, const Opening& opening) {
  dismiss(plan, lemming, opening.tick);
  add(plan, {opening.tick, Assign{lemming, opening.skill}});
  return plan;
}

}  // namespace

Ideas::Ideas(Problem& problem, std::function<void(const Plan&)> propose)
    : problem_(problem), propose_(std::move(propose)), game_(problem.start) {}

void Ideas::improve(const Attempt& attempt, bool hasPaid) {
  using Share = std::pair<void (Ideas::*)(const Attempt&), int>;
  constexpr std::array kShares{Share{&Ideas::findRoute, 14},     Share{&Ideas::giveSkill, 24},
                               Share{&Ideas::giveTwoSkills, 10}, Share{&Ideas::holdCrowd, 16},
                               Share{&Ideas::freeBlocker, 8},    Share{&Ideas::undermineBlocker, 5},
                               Share{&Ideas::equipEverybody, 4}, Share{&Ideas::changeRate, 6},
                               Share{&Ideas::declutter, 3},      Share{&Ideas::tweak, 10}};
  if (!hasPaid || problem_.dice.chance(0.3)) {
    int roll = problem_.dice.below(100);
    lastIdea_ =
        std::ranges::find_if(kShares, [&](const Share& share) { return (roll -= share.second) < 0; })->first;
  }
  (this->*lastIdea_)(attempt);
}

/// Mostly the first that comes to grief in some way, since what helps it helps those behind it. -1 if there
/// is none.
int Ideas::chooseLemming(const Attempt& attempt) {
  Dice& dice = problem_.dice;
  const std::vector<Fate>& fates = attempt.trial.fates;
  const Cast actors = problem_.actorsOf(attempt.plan);
  const int mood = dice.below(10);
  std::vector<int> all;
  std::vector<int> liked;
  for (int i = 0; i < std::ssize(fates); ++i) {
    if (!fates[i].wasWatched()) continue;
    all.push_back(i);
    const Fate::Kind kind = fates[i].kind;
    const bool failed = kind == Fate::Kind::Dead || kind == Fate::Kind::Stranded;
    if (mood < 4 ? kind == Fate::Kind::Dead : mood < 9 ? failed : actors[i]) liked.push_back(i);
  }
  if (all.empty()) return -1;
  if (liked.empty())
    std::ranges::copy_if(all, std::back_inserter(liked),
                         [&](int i) { return fates[i].kind != Fate::Kind::Saved; });
  if (liked.empty()) liked = all;
  if (mood < 3) std::ranges::stable_sort(liked, {}, [&](int i) { return fates[i].lastSeen; });
  if (mood == 4) std::ranges::stable_sort(liked, {}, [&](int i) { return fates[i].nearest; });
  return liked[dice.chance(0.5) ? dice.below(std::min<std::size_t>(2, liked.size())) * dice.below(2)
                                : dice.earlyBelow(liked.size())];
}

Cast Ideas::witnessesFor(const Attempt& attempt, int lemming) {
  Cast witnesses = problem_.actorsOf(attempt.plan).set(lemming);
  std::vector<int> unsaved;
  for (int i = 0; i < std::ssize(attempt.trial.fates); ++i) {
    const Fate& fate = attempt.trial.fates[i];
    if (!witnesses[i] && fate.kind != Fate::Kind::Saved && fate.wasWatched()) unsaved.push_back(i);
  }
  if (unsaved.empty()) return witnesses;
  const auto next = std::ranges::upper_bound(unsaved, lemming);
  if (next != unsaved.end()) witnesses.set(*next);
  return witnesses.set(unsaved[problem_.dice.below(unsaved.size())]);
}

std::vector<double> Ideas::gainsOf(const Attempt& attempt, const Plan& plan, const Cast& witnesses) {
  problem_.stage(game_, plan, witnesses | problem_.actorsOf(plan), 0);
  const Trial trial = runTrial(problem_, game_, plan);
  std::vector<double> gains;
  for (std::size_t i = 0; i < trial.fates.size(); ++i) {
    if (witnesses[i])
      gains.push_back(worthOf(problem_, trial.fates[i]) - worthOf(problem_, attempt.trial.fates[i]));
  }
  return gains;
}

void Ideas::screen(const Attempt& attempt, const Plan& plan, const Cast& witnesses) {
  if (!problem_.effort.exhausted() && std::ranges::max(gainsOf(attempt, plan, witnesses)) > 0.0002)
    propose_(plan);
}

Tick Ideas::whenWorkIsDone(const Attempt& attempt, Tick notBefore) {
  const Tick early = problem_.dice.chance(0.5) ? 0 : problem_.dice.earlyBelow(1200);
  return std::max(
      {problem_.start.tick(), notBefore + problem_.dice.between(1, 60), attempt.trial.workEnds - early});
}

void Ideas::openWay(const Attempt& attempt, std::uint64_t steps) {
  const std::vector<int>& cutOff = attempt.latecomers.cutOff;
  const std::span<const Lemming> newcomers = problem_.start.newcomers();
  std::vector<int> heroes;
  if (!cutOff.empty()) {
    const Lemming& entrance = newcomers[cutOff[problem_.dice.below(cutOff.size())]];
    for (int i = 0; i < std::ssize(attempt.trial.fates) && heroes.size() < 3; ++i) {
      if (newcomers[i % newcomers.size()] == entrance && attempt.trial.fates[i].wasSeen())
        heroes.push_back(i);
    }
  }
  sendScout(attempt,
            heroes.empty() ? chooseLemming(attempt) : heroes[problem_.dice.earlyBelow(heroes.size())], steps);
}

void Ideas::findRoute(const Attempt& attempt) {
  sendScout(attempt, chooseLemming(attempt), 100'000ULL << problem_.dice.earlyBelow(9));
}

void Ideas::sendScout(const Attempt& attempt, int hero, std::uint64_t steps) {
  Dice& dice = problem_.dice;
  if (hero < 0) return;
  const Fate& fate = attempt.trial.fates[hero];
  Errand errand{attempt.plan, hero, std::max(problem_.start.tick(), fate.guessed ? 0 : fate.firstSeen - 8),
                steps, dice.oneOf<std::size_t>({1, 2, 4, 8})};

  // It goes on from its last job, or from an earlier one, or waits until the others have done theirs.
  std::vector<Tick> jobs;
  for (const Command& command : attempt.plan) {
    if (const Assign* assign = assignmentOf(command); assign && assign->lemming == hero)
      jobs.push_back(command.tick + 1);
  }
  if (!jobs.empty() && dice.chance(0.85)) errand.from = jobs[jobs.size() - 1 - dice.earlyBelow(jobs.size())];
  if (fate.kind == Fate::Kind::Stranded && dice.chance(0.6))
    errand.from = whenWorkIsDone(attempt, errand.from);
  dismiss(errand.plan, hero, errand.from);
  for (const Plan& plan : scout(problem_, errand)) propose_(plan);
}

void Ideas::giveSkill(const Attempt& attempt) {
  const int lemming = chooseLemming(attempt);
  if (lemming < 0) return;
  const Watched watched = watch(problem_, game_, attempt, lemming);
  if (watched.openings.empty()) return;
  const Cast witnesses = witnessesFor(attempt, lemming);
  const bool nearEnd = problem_.dice.chance(0.5);
  for (int i = 0; i < kTriesForEachIdea; ++i) {
    const Opening& opening = draw(problem_.dice, watched.openings, nearEnd);
    Plan plan = attempt.plan;
    if (opening.skill != Skill::Climber && opening.skill != Skill::Floater)
      dismiss(plan, lemming, opening.tick);
    const Plan moves = opening.skill == Skill::Bomber
                           ? problem_.blastAt(opening.tick, lemming, problem_.skillsAfter(plan))
                           : Plan{{opening.tick, Assign{lemming, opening.skill}}};
    for (const Command& move : moves) add(plan, move);
    screen(attempt, plan, witnesses);
  }
}

/// A job that another cuts short or carries on: it turns a worker, or makes a pit, a step or a longer bridge.
void Ideas::giveTwoSkills(const Attempt& attempt) {
  Dice& dice = problem_.dice;
  const int lemming = chooseLemming(attempt);
  if (lemming < 0) return;
  std::vector<Opening> openings = watch(problem_, game_, attempt, lemming).openings;
  std::erase_if(openings, [](const Opening& opening) { return !isWork(opening.skill); });
  if (openings.empty()) return;
  const Cast witnesses = witnessesFor(attempt, lemming);
  for (int i = 0; i < kTriesForEachIdea; ++i) {
    const Opening& opening = draw(dice, openings, dice.chance(0.5));
    Plan plan = withJob(attempt.plan, lemming, opening);
    const Skill second =
        dice.oneOf({Skill::Builder, Skill::Builder, Skill::Basher, Skill::Miner, Skill::Digger});
    if (problem_.skillsAfter(plan)[second] <= 0 || (second == opening.skill && second != Skill::Builder))
      continue;
    const Tick later = second == opening.skill ? kTicksOfBridge : dice.between(10, 110);
    add(plan, {opening.tick + later, Assign{lemming, second}});
    screen(attempt, plan, witnesses);
  }
}

/// Behind a blocker, or in a pit whose digger is stopped in time.
void Ideas::holdCrowd(const Attempt& attempt) {
  Dice& dice = problem_.dice;
  const int lemming = chooseLemming(attempt);
  if (lemming < 0) return;
  const SkillCounts skills = problem_.skillsAfter(attempt.plan);
  std::vector<Opening> places = watch(problem_, game_, attempt, lemming).openings;
  const bool canPit =
      skills[Skill::Digger] > 0 && skills[Skill::Builder] + skills[Skill::Basher] + skills[Skill::Miner] > 0;
  const bool spare = problem_.wanted < problem_.start.total();
  const Skill first = canPit && (skills[Skill::Blocker] == 0 || dice.chance(spare ? 0.2 : 0.8))
                          ? Skill::Digger
                          : Skill::Blocker;
  std::erase_if(places, [&](const Opening& opening) { return opening.skill != first; });
  if (places.empty()) return;

  const Cast witnesses = witnessesFor(attempt, lemming);
  for (int i = 0; i < kTriesForEachIdea / 3; ++i) {
    const Opening& place = draw(dice, places, dice.chance(0.3));
    const Tick tick = place.tick;
    Plan plan = withJob(attempt.plan, lemming, place);
    if (first == Skill::Digger) {
      const Skill stopper =
          skills[Skill::Builder] > 0 ? Skill::Builder : dice.oneOf({Skill::Basher, Skill::Miner});
      add(plan, {tick + 8 * dice.between(6, 13) + 2, Assign{lemming, stopper}});
    } else if (skills[Skill::Bomber] > 0 && dice.chance(0.5)) {
      add(plan, {whenWorkIsDone(attempt, tick), Assign{lemming, Skill::Bomber}});
    }
    screen(attempt, plan, witnesses);
  }
}

void Ideas::freeBlocker(const Attempt& attempt) {
  if (problem_.skillsAfter(attempt.plan)[Skill::Bomber] == 0) return;
  for (int i = 0; i < std::ssize(attempt.trial.fates); ++i) {
    if (attempt.trial.fates[i].kind != Fate::Kind::Blocking || problem_.dice.chance(0.3)) continue;
    Tick blocksAt = 0;
    for (const Command& command : attempt.plan) {
      if (const Assign* assign = assignmentOf(command); assign && assign->lemming == i)
        blocksAt = command.tick;
    }
    Plan plan = attempt.plan;
    add(plan, {whenWorkIsDone(attempt, blocksAt), Assign{i, Skill::Bomber}});
    screen(attempt, plan, witnessesFor(attempt, i));
  }
}

/// Has a lemming that a blocker holds back dig the floor from under it.
void Ideas::undermineBlocker(const Attempt& attempt) {
  if (!std::ranges::contains(attempt.trial.fates, Fate::Kind::Blocking, &Fate::kind)) return;
  const int lemming = chooseLemming(attempt);
  if (lemming < 0) return;
  const Track track = watch(problem_, game_, attempt, lemming).track;
  const SkillCounts skills = problem_.skillsAfter(attempt.plan);
  std::vector<Opening> openings;
  for (const Lemming& blocker : game_.lemmings()) {
    if (blocker.action != Action::Block) continue;
    for (const auto& [l, tick, fresh] : track) {
      const int ahead = (blocker.x - l.x) * l.dx;
      if (l.action != Action::Walk || std::abs(blocker.y - l.y) > 8) continue;
      if (skills[Skill::Miner] > 0 && ahead > 0 && ahead < 24) openings.push_back({tick, Skill::Miner, 0.5});
      if (skills[Skill::Digger] > 0 && std::abs(ahead) <= 4) openings.push_back({tick, Skill::Digger, 1});
    }
  }
  const Cast witnesses = witnessesFor(attempt, lemming);
  for (int i = 0; i < kTriesForEachIdea && !openings.empty(); ++i) {
    const Opening& opening = draw(problem_.dice, openings, true);
    Plan plan = withJob(attempt.plan, lemming, opening);
    // Left to dig on, it mostly leads the crowd out of the level.
    const Skill stopper = problem_.dice.oneOf({Skill::Builder, Skill::Basher});
    if (skills[stopper] > 0 && problem_.dice.chance(0.7)) {
      const Tick later = problem_.dice.between(2, opening.skill == Skill::Digger ? 20 : 120);
      add(plan, {opening.tick + later, Assign{lemming, stopper}});
    }
    screen(attempt, plan, witnesses);
  }
}

void Ideas::combine(const Plan& plan, const Plan& other) {
  const Cast busy = problem_.actorsOf(plan);
  Cast lent = problem_.actorsOf(other);
  const bool replaces = problem_.dice.chance(0.3);
  Plan combined = plan;
  for (int i = 0; i < problem_.start.total(); ++i) {
    lent[i] = lent[i] && problem_.dice.chance(busy[i] ? (replaces ? 0.4 : 0) : 0.7);
    if (lent[i]) dismiss(combined, i, 0);
  }
  for (const Command& command : other) {
    if (const Assign* assign = assignmentOf(command); assign && lent[assign->lemming]) add(combined, command);
  }
  if (std::ranges::min(problem_.skillsAfter(combined).counts) >= 0) propose_(combined);
}

void Ideas::equipEverybody(const Attempt& attempt) {
  Plan plan = attempt.plan;
  const bool afterWork = problem_.dice.chance(0.5);
  const int which = problem_.dice.between(1, 3);
  for (const Skill skill : {Skill::Climber, Skill::Floater}) {
    if ((which & (skill == Skill::Climber ? 1 : 2)) == 0) continue;
    int left = problem_.skillsAfter(plan)[skill];
    if (problem_.start.skills()[skill] < std::min(kUnlimitedSkill, problem_.wanted / 2)) continue;
    for (int i = 0; i < std::ssize(attempt.trial.fates) && left > 0; ++i) {
      const Fate& fate = attempt.trial.fates[i];
      const Order order = Assign{i, skill};
      if (fate.kind == Fate::Kind::Saved || !fate.wasSeen() ||
          std::ranges::contains(plan, order, &Command::order))
        continue;
      const bool wait = afterWork && fate.kind == Fate::Kind::Stranded;
      add(plan, {std::max(fate.firstSeen, wait ? attempt.trial.workEnds : 0), order});
      left -= left == kUnlimitedSkill ? 0 : 1;
    }
  }
  if (plan.size() > attempt.plan.size()) propose_(plan);
}

void Ideas::changeRate(const Attempt& attempt) {
  Dice& dice = problem_.dice;
  const Simulation& start = problem_.start;
  if (!start.isReleasing() || start.lowestRate() >= kMaxRate - 1) return;
  // Once the last actor is out, the rate can change without upsetting anybody's timing.
  const Cast actors = problem_.actorsOf(attempt.plan);
  Tick actorsOut = start.tick();
  Tick allOut = start.tick();
  for (std::size_t i = 0; i < attempt.trial.fates.size(); ++i) {
    allOut = std::max(allOut, attempt.trial.fates[i].firstSeen);
    if (actors[i]) actorsOut = allOut;
  }
  const Tick tick =
      dice.oneOf({start.tick(), actorsOut, actorsOut, dice.between(actorsOut, allOut),
                  std::clamp(attempt.trial.workEnds - dice.earlyBelow(1000), actorsOut, allOut)});
  Plan plan = attempt.plan;
  std::erase_if(plan, [&](const Command& command) { return !assignmentOf(command) && command.tick >= tick; });
  add(plan, {tick, SetRate{dice.chance(0.7) ? kMaxRate : dice.between(start.lowestRate(), kMaxRate)}});
  propose_(plan);
}

/// Does without each actor in turn.
void Ideas::declutter(const Attempt& attempt) {
  const Cast actors = problem_.actorsOf(attempt.plan);
  Plan plan = attempt.plan;
  for (int i = problem_.start.total() - 1; i >= 0 && !problem_.effort.exhausted(); --i) {
    if (!actors[i]) continue;
    Plan shorter = plan;
    dismiss(shorter, i, 0);
    if (std::ranges::fold_left(gainsOf(attempt, shorter, witnessesFor(attempt, i)), 0.0, std::plus()) > -0.01)
      plan = std::move(shorter);
  }
  propose_(plan);
}

/// Takes a command out, or moves it a little, alone or with what its lemming is told later.
void Ideas::tweak(const Attempt& attempt) {
  Dice& dice = problem_.dice;
  if (attempt.plan.empty()) return;
  for (int i = 0; i < kTriesForEachIdea / 2; ++i) {
    Plan plan = attempt.plan;
    const int place = dice.below(plan.size());
    const Command chosen = plan[place];
    const Assign* assign = assignmentOf(chosen);
    if (dice.chance(0.2)) {
      plan.erase(plan.begin() + place);
      if (assign && dice.chance(0.7)) dismiss(plan, assign->lemming, dice.chance(0.5) ? 0 : chosen.tick);
      propose_(plan);
      continue;
    }
    const Tick shift =
        std::max(problem_.start.tick() - chosen.tick, dice.oneOf({-1, 1}) * (1 + dice.earlyBelow(60)));
    const bool withLater = dice.chance(0.6);
    for (Command& command : std::span(plan).subspan(place)) {
      const Assign* other = assignmentOf(command);
      if (&command == &plan[place] || (withLater && assign && other && other->lemming == assign->lemming))
        command.tick += shift;
    }
    std::ranges::stable_sort(plan, {}, &Command::tick);
    assign ? screen(attempt, plan, witnessesFor(attempt, assign->lemming)) : propose_(plan);
  }
}

}  // namespace lemmus::solve

#include "sim/simulation.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "level/compose.hpp"
#include "sim/rule_set.hpp"
#include "sim/update.hpp"

namespace lemmus {

Simulation::Simulation(const Level& level) : Simulation(level, composeTerrain(level)) {}

Simulation::Simulation(const Level& level, const Bitmap& terrain) {
  requirePlayable(level);
  rules_ = level.isDos() ? makeDosRules(level) : makeDsRules(level);
  state_ = rules_->start(level, terrain);
  state_.rate = lowestRate();
  state_.sprung.resize(level.objects.size());
}

bool Simulation::apply(const Order& order, Events* events) {
  return rules_->takesOrders(state_) && std::visit([&](auto what) { return carryOut(what, events); }, order);
}

bool Simulation::accepts(Assign assign) const {
  return rules_->takesOrders(state_) && judge(assign) == Verdict::Accepted;
}

Verdict Simulation::judge(Assign assign) const {
  const Lemming* lemming = find(assign.lemming);
  if (!lemming || state_.skills[assign.skill] <= 0) return Verdict::Refused;
  return rules_->judge(state_, *lemming, assign.skill);
}

bool Simulation::carryOut(Assign assign, Events* events) {
  const Verdict verdict = judge(assign);
  if (verdict == Verdict::Refused) return false;
  Lemming& lemming = state_.lemmings[state_.placeFrom(assign.lemming)];
  const bool accepted = verdict == Verdict::Accepted;
  if (accepted) rules_->assign(state_, lemming, assign.skill);
  Update(state_, events).report(accepted ? EventKind::Assigned : EventKind::RefusedAtSteel, lemming);
  return accepted;
}

bool Simulation::carryOut(SetRate order, Events* /*events*/) {
  state_.rate = std::clamp(order.rate, lowestRate(), kMaxRate);
  return true;
}

bool Simulation::carryOut(Nuke /*order*/, Events* events) {
  if (state_.nuked) return false;
  state_.nuked = true;
  rules_->beginNuke(state_);
  Update(state_, events).report(EventKind::NukeStarted);
  return true;
}

void Simulation::step(Events* events) { rules_->run(state_, state_.tick + 1, events); }
void Simulation::runUntil(Tick tick) { rules_->run(state_, tick, nullptr); }

Rules Simulation::rules() const { return rules_->terms().rules; }
bool Simulation::won() const { return rules_->won(state_.saved); }
int Simulation::total() const { return rules_->terms().lemmings; }
int Simulation::needed() const { return rules_->terms().needed; }
int Simulation::percentOf(int lemmings) const { return rules_->percentOf(lemmings); }
int Simulation::lowestRate() const { return rules_->terms().lowestRate; }
int Simulation::safeDrop() const { return rules_->terms().safeDrop; }
std::optional<Tick> Simulation::timeLimit() const { return rules_->terms().timeLimit; }

std::optional<int> Simulation::secondsLeft() const {
  const std::optional<Tick> limit = timeLimit();
  if (!limit) return std::nullopt;
  // The DOS clock keeps a second until it has run out; that of Lemmings DS drops it at once.
  const int rounding = rules() == Rules::Ds ? 0 : kTicksPerSecond - 1;
  return (std::max(0, *limit - state_.tick) + rounding) / kTicksPerSecond;
}

const Lemming* Simulation::find(int index) const {
  const std::size_t place = state_.placeFrom(index);
  return place < state_.lemmings.size() && state_.lemmings[place].index == index ? &state_.lemmings[place]
                                                                                 : nullptr;
}

Physics Simulation::physicsAt(Point p) const {
  Physics physics;
  physicsAlong(p, {&physics, 1});
  return physics;
}

void Simulation::physicsAlong(Point from, std::span<Physics> row) const {
  rules_->physicsAlong(state_, from, row);
  for (Physics& physics : row) physics.solid = state_.solid.at({from.x++, from.y});
}

std::optional<Tick> Simulation::lastSprung(int object) const {
  const Tick tick = state_.sprung.at(object);
  return tick != 0 ? std::optional(tick) : std::nullopt;
}

std::size_t Simulation::bytes() const {
  return sizeof(Simulation) + state_.solid.bytes() + state_.bricks.bytes() + state_.triggers.bytes() +
         state_.fields.bytes() + total() * sizeof(Lemming) + state_.sprung.size() * sizeof(Tick);
}

bool Simulation::looksLike(const Simulation& other) const {
  const auto numbers = [](const State& s) {
    return std::tie(s.tick, s.ending, s.rate, s.skills, s.saved, s.nuked);
  };
  const auto look = [](const Lemming& l) {
    return std::tie(l.index, l.x, l.y, l.dx, l.action, l.fuse, l.climber, l.floater);
  };
  return numbers(state_) == numbers(other.state_) &&
         std::ranges::equal(lemmings(), other.lemmings(), {}, look, look) && solid() == other.solid();
}

void Simulation::isolate(const Cast& cast) {
  state_.absent = ~cast;
  while (state_.toRelease > state_.released && !cast[state_.toRelease - 1]) --state_.toRelease;
  for (Lemming& l : state_.lemmings) {
    if (l.hasField && !cast[l.index]) rules_->liftField(state_, l);
  }
  std::erase_if(state_.lemmings, [&](const Lemming& l) { return !cast[l.index]; });
}

void Simulation::rehearse(Lemming newcomer, bool keepBlockers) {
  Cast blockers;
  for (const Lemming& l : state_.lemmings) blockers[l.index] = keepBlockers && l.action == Action::Block;
  isolate(blockers);
  newcomer.index = kMaxLemmings;
  state_.lemmings.push_back(newcomer);
  state_.saved = 0;
  state_.toRelease = state_.released;
  state_.tick = 4 * kTicksPerSecond;  // The entrances are open.
  state_.ending.reset();
  std::ranges::fill(state_.sprung, 0);
}

std::span<const Lemming> Simulation::newcomers() const { return rules_->newcomers(); }

std::string_view nameOf(Ending ending) {
  constexpr std::array<std::string_view, 3> kNames{"time", "done", "nuke"};
  return kNames[std::to_underlying(ending)];
}

}  // namespace lemmus

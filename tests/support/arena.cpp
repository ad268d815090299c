#include "support/arena.hpp"

#include <random>

namespace lemmus::test {

Arena::Arena(Rules rules) {
  level.rules = rules;
  level.title = "Arena";
  level.size = rules == Rules::Ds ? kNewLevelSize : kDosLevelSize;
  level.lemmings = 1;
  level.skills.counts.fill(20);
}

Arena& Arena::block(Rect box) {
  level.pieces.push_back({.kind = PieceKind::Plain, .colour = 9, .at = box.corner(), .size = box.size()});
  return *this;
}

Arena& Arena::hole(Rect box) {
  block(box).level.pieces.back().erase = true;
  return *this;
}

Arena& Arena::steel(Rect box) {
  level.steel.push_back({box});
  return block(box);
}

Arena& Arena::oneWay(Rect box, Direction permits) {
  if (level.isDos()) {
    place(ObjectKind::Decoration, permits == Direction::Left ? Effect::OneWayLeft : Effect::OneWayRight, box);
  } else {
    level.oneWay.push_back({box, permits});
  }
  return block(box);
}

Arena& Arena::entrance(Point at) {
  Object& object = place(ObjectKind::Entrance, Effect::None, {});
  object.at = at - level.releasePointOf(object);
  return *this;
}

Arena& Arena::exit(Rect zone) {
  place(ObjectKind::Exit, Effect::Exit, zone);
  return *this;
}

Arena& Arena::water(Rect zone) {
  place(ObjectKind::Water, Effect::Water, zone).length = zone.width;
  return *this;
}

Arena& Arena::fire(Rect zone) {
  place(ObjectKind::Hazard, Effect::Fire, zone);
  return *this;
}

Arena& Arena::trap(Rect zone, int busyTicks) {
  place(ObjectKind::Trap, Effect::Trap, zone, busyTicks);
  return *this;
}

Object& Arena::place(ObjectKind kind, Effect effect, Rect zone, int frames) {
  const int slot = static_cast<int>(level.objects.size());
  const int idleFrames = level.isDos() ? 0 : kind == ObjectKind::Entrance ? 10 : 1;
  ObjectId id{level.isDos() ? ObjectKind::Numbered : kind, slot + 2};
  if (level.isDos() && kind == ObjectKind::Entrance) id = kDosEntrance;
  level.graphics.objects[id] = std::make_shared<ObjectArt>(
      ObjectArt{.size = {8, 8},
                .frames = std::vector<ObjectFrame>(idleFrames + frames, {Bitmap({8, 8})}),
                .zone = Rect::at({}, zone.size()),
                .effect = effect,
                .idleFrames = idleFrames,
                .actionFrames = frames,
                .catchesWalkers = true});
  return level.objects.emplace_back(Object{.id = id, .slot = slot, .at = zone.corner()});
}

Arena flatArena(Rules rules) { return Arena(rules).block({100, 100, 400, 20}).entrance({120, 80}); }

Level rubbleLevel(Rules rules, std::uint32_t seed) {
  std::mt19937 random(seed);
  const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
  const auto zone = [&](int width, int height) {
    return Rect{4 * upTo(100), 60 + 4 * upTo(18), width, height};
  };
  Arena arena(rules);
  arena.block({0, 130, 420, 30}).block({0, 20, 6, 120}).block({410, 20 + upTo(110), 10, 120});
  for (int i = 0; i < 14; ++i) arena.block({upTo(400), 60 + upTo(70), 4 + upTo(70), 2 + upTo(20)});
  for (int i = 0; i < 3; ++i) arena.hole({upTo(400), 60 + upTo(70), 4 + upTo(20), 2 + upTo(40)});
  arena.entrance({20 + upTo(380), 50}).entrance({20 + upTo(380), 70});
  arena.exit(zone(8, 12)).trap(zone(8, 60), 5 + upTo(40)).water(zone(16, 8)).fire(zone(4, 8));
  arena.steel(zone(32, 12)).oneWay(zone(16, 32), Direction::Left);
  arena.level.lemmings = 5 + upTo(25);
  arena.level.rate = 60 + upTo(39);
  arena.level.minutes = 2;
  return arena.level;
}

std::vector<Command> randomCommands(const Level& level, std::uint32_t seed, int count) {
  std::mt19937 random(seed);
  Simulation game(level);
  std::vector<Command> commands;
  while (std::ssize(commands) < count) {
    game.runUntil(game.tick() + static_cast<Tick>(random() % 3 == 0 ? 0 : random() % 120));
    if (game.over()) break;
    if (game.lemmings().empty()) continue;
    const int lemming = game.lemmings()[random() % game.lemmings().size()].index;
    Order order = Assign{lemming, kSkills[random() % kSkills.size()]};
    if (random() % 10 == 0) order = SetRate{static_cast<int>(random() % 110)};
    if (random() % 200 == 0) order = Nuke{};
    commands.push_back({game.tick(), order});
    game.apply(order);
  }
  return commands;
}

}  // namespace lemmus::test

#include "solve/distance_map.hpp"

#include <queue>

namespace lemmus::solve {
namespace {

constexpr int kCell = DistanceMap::kCell;
constexpr int kFar = 1'000'000;

enum class Filling : std::uint8_t { Air, Floor, Rock };

struct Patch {
  Filling filling = Filling::Air;
  Physics physics;
  /// For air: the pixels down to a floor, or more than any fall if there is none.
  int height = kFar;
};

Patch patchAt(const Simulation& game, Point corner) {
  Patch patch;
  for (int x = corner.x; x < corner.x + kCell; ++x) {
    const std::uint32_t column =
        game.solid().downFrom(x, corner.y - 1) & game.solid().insideFrom(x, corner.y - 1);
    const std::uint32_t solid = column >> 1 & 15;
    if ((solid & ~column) != 0 && corner.y > 0) patch.filling = Filling::Floor;
    if (solid != 0 && patch.filling == Filling::Air) patch.filling = Filling::Rock;
  }
  const Point feet = corner - Point{0, game.floorOffset()};
  patch.physics = game.physicsAt(feet + Point{1, 1});
  // A `ds` exit can be smaller than a patch.
  for (int i = 0; i < 4 && game.rules() == Rules::Ds; ++i)
    patch.physics.exit |= game.physicsAt(feet + Point{i % 2 * 2, i / 2 * 2}).exit;
  return patch;
}

/// What it costs to go from one patch into a neighbour.
class Tariff {
 public:
  explicit Tariff(const Simulation& game) : skills_(game.skills()), safeDrop_(game.safeDrop()) {}

  int of(const Patch& from, const Patch& to, Point step, bool besideWall) const {
    const int danger = to.physics.water || to.physics.fire ? 150 : to.physics.trap ? 20 : 0;
    const bool throughGround =
        to.filling == Filling::Rock || (step.y > 0 && step.x == 0 && from.filling != Filling::Air);
    if (throughGround) return danger + tunnel(to.filling == Filling::Rock ? to : from, step);
    if (from.filling == Filling::Floor && to.filling == Filling::Floor && step.x != 0) return danger + kCell;
    if (step.y > 0 && step.x == 0)
      return danger + (to.filling == Filling::Floor || to.height <= safeDrop_
                           ? 2
                           : std::min(30, with(Skill::Floater, 3)));
    if (step.x != 0) return danger + with(Skill::Builder, step.y < 0 ? 26 : 16);
    return danger + std::min(with(Skill::Builder, 60), besideWall ? with(Skill::Climber, 12) : kFar);
  }

 private:
  /// Scarce skills are dearer.
  int with(Skill skill, int cost) const {
    const int count = skills_[skill];
    return count == 0 ? 10 * cost : count <= 2 ? 2 * cost : count <= 6 ? cost * 3 / 2 : cost;
  }

  int tunnel(const Patch& ground, Point step) const {
    const Physics& physics = ground.physics;
    if (physics.steel || (physics.oneWayLeft && step.x > 0) || (physics.oneWayRight && step.x < 0))
      return 400;
    if (step.y < 0) return with(Skill::Builder, 120);
    const int blast = with(Skill::Bomber, 40);
    if (step.y == 0) return std::min(blast, with(Skill::Basher, 10));
    return std::min(blast, step.x == 0 ? std::min(with(Skill::Digger, 12), with(Skill::Miner, 24))
                                       : with(Skill::Miner, 16));
  }

  SkillCounts skills_;
  int safeDrop_;
};

std::vector<Patch> patchesOf(const Simulation& game, int columns, int rows) {
  std::vector<Patch> patches(static_cast<std::size_t>(columns) * rows);
  for (int column = 0; column < columns; ++column) {
    int height = kFar;
    for (int row = rows - 1; row >= 0; --row) {
      Patch& patch = patches[column * rows + row] = patchAt(game, {column * kCell, row * kCell});
      height = patch.physics.water || patch.physics.fire ? kFar
               : patch.filling == Filling::Air           ? height + kCell
                                                         : 0;
      patch.height = height;
    }
  }
  return patches;
}

}  // namespace

DistanceMap::DistanceMap(const Simulation& game)
    : columns_((game.solid().size().width + kCell - 1) / kCell),
      rows_(game.solid().size().height / kCell + 1),
      floorOffset_(game.floorOffset()),
      distances_(static_cast<std::size_t>(columns_) * rows_, kFar) {
  const std::vector<Patch> patches = patchesOf(game, columns_, rows_);
  const Tariff tariff(game);
  const Rect grid{0, 0, columns_, rows_};
  const auto isGround = [&](Point p) {
    return grid.contains(p) && patches[p.x * rows_ + p.y].filling != Filling::Air;
  };

  // Dijkstra's algorithm, backward from the exits.
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (int i = 0; i < std::ssize(patches); ++i) {
    if (patches[i].physics.exit) open.emplace(distances_[i] = 0, i);
  }
  while (!open.empty()) {
    const auto [distance, index] = open.top();
    open.pop();
    if (distance > distances_[index]) continue;
    const Point to{index / rows_, index % rows_};
    for (const Point step : {Point{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}) {
      const Point from = to - step;
      if (!grid.contains(from)) continue;
      const int source = from.x * rows_ + from.y;
      const bool besideWall = isGround(from + Point{1, 0}) || isGround(from - Point{1, 0});
      const int total = distance + tariff.of(patches[source], patches[index], step, besideWall);
      if (total < distances_[source]) open.emplace(distances_[source] = total, source);
    }
  }

  for (const Lemming& l : game.newcomers()) start_ = std::max<double>(start_, at(l));
}

}  // namespace lemmus::solve

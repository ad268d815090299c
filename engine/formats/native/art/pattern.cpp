#include "formats/native/art/pattern.hpp"

#include <climits>

#include "formats/native/art/noise.hpp"

namespace lemmus::native {
namespace {

/// The nearest of some points that are scattered one to each unit. Lengths are in 256ths of a unit.
struct Cell {
  Point offset;  ///< From that point.
  int near = 0;  ///< The squares of the distances to it and to the next.
  int next = 0;
  std::uint32_t id = 0;
};

class Scatter {
 public:
  Cell cellAt(Point u) {
    if (const Point unit{u.x >> 8, u.y >> 8}; unit != unit_) moveTo(unit);
    // The low four bits say which point it is.
    int near = INT_MAX;
    int next = INT_MAX;
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i) {
      const Point d = u - points_[i];
      const int square = (d.x * d.x + d.y * d.y) * 16 + i;
      next = std::min(next, std::max(near, square));
      near = std::min(near, square);
    }
    return {u - points_[near & 15], near >> 4, next >> 4, ids_[near & 15]};
  }

 private:
  void moveTo(Point unit) {
    unit_ = unit;
    for (int i = 0; i < 9; ++i) {
      const Point at = unit + Point{i % 3 - 1, i / 3 - 1};
      const std::uint32_t id = hashOf(at.x, at.y);
      points_[i] = {at.x * 256 + 128 + signedByte(id) * 7 / 8,
                    at.y * 256 + 128 + signedByte(id >> 8) * 3 / 4};
      ids_[i] = id >> 16;
    }
  }

  Point unit_{INT_MIN, INT_MIN};
  std::array<Point, 9> points_{};
  std::array<std::uint32_t, 9> ids_{};
};

int speckle(Point p) { return signedByte(hashOf(p.x, p.y) >> 9); }

class Weaver {
 public:
  Weaver(const Material& material, Rect box)
      : size_{material.across, material.down}, step_{4096 / size_.width, 4096 / size_.height}, box_(box) {}

  Grain grain(Point p) const {
    const Point u = units(p);
    return {noiseAt(u.x, u.y) + noiseAt(u.x * 5 / 2, u.y * 5 / 2) / 2 + speckle(p) / 4};
  }

  Grain soil(Point p) const {
    const Point u = units(p);
    const Cell cell = scatter_.cellAt(u);
    const int radius = cell.id % 4 == 0 ? 48 + static_cast<int>(cell.id >> 4 & 63) : 0;
    if (cell.near < radius * radius) return {30 - (cell.offset.x + 2 * cell.offset.y) * 70 / radius, true};
    if (cell.offset.y > 0 && cell.near < radius * radius * 2) return {-130};
    const int layers = noiseAt(u.x / 6, u.y + noiseAt(u.x / 5, 7) * 2);
    return {layers * 2 / 3 - (cell.offset.x + 2 * cell.offset.y) / 6 + speckle(p) / 3};
  }

  Grain stones(Point p) const {
    const Cell cell = scatter_.cellAt(units(p));
    const int fromCrack = (rootOf(cell.next) - rootOf(cell.near)) * std::min(size_.width, size_.height);
    if (fromCrack < 220) return {-140};
    const int slope = -(cell.offset.x + 2 * cell.offset.y) / (fromCrack < 800 ? 3 : 7);
    return {slope + signedByte(cell.id) / 3 + speckle(p) / 6, cell.id % 11 == 0};
  }

  Grain strata(Point p) const {
    const Point u = units(p);
    const int v = u.y + noiseAt(u.x / 2, u.y / 5) * 2 + noiseAt(u.x * 2, u.y / 2) / 3;
    const std::uint32_t band = hashOf(v >> 8, 5);
    const int along = u.x + static_cast<int>(band & 255) + (v & 255) / 8;
    const int block = signedByte(hashOf(along >> 8, v >> 8));
    const bool crack = (v & 255) * size_.height < 256 || (block > 0 && (along & 255) * size_.width < 256);
    return {crack ? -130 : 80 - (v & 255) * 5 / 8 + block / 4 + speckle(p) / 5, (band >> 8) % 5 == 0};
  }

  Grain facets(Point p) const {
    const Cell cell = scatter_.cellAt(units({p.x + p.y / 3, p.y}));
    const int fromEdge = (rootOf(cell.next) - rootOf(cell.near)) * std::min(size_.width, size_.height);
    const int glint = fromEdge < 330 ? (cell.offset.x + cell.offset.y < 0 ? 110 : -40) : 0;
    return {glint + signedByte(cell.id) / 2 - (cell.offset.x + cell.offset.y) / 4, cell.id % 5 == 0};
  }

  Grain leaves(Point p) const {
    const Cell cell = scatter_.cellAt(units(p));
    return {30 - cell.offset.x / 4 - cell.offset.y * 2 / 3 - cell.near / 300 + speckle(p) / 4,
            cell.id % 13 == 0 && cell.near < 6000};
  }

  Grain bricks(Point p) const {
    const int course = floorDiv(p.y - box_.y, size_.height);
    const Point local{p.x - box_.x + (course & 1) * size_.width / 2, p.y - box_.y};
    const Point in{floorMod(local.x, size_.width), floorMod(local.y, size_.height)};
    if (in.x == size_.width - 1 || in.y == size_.height - 1) return {-135};
    const std::uint32_t id = hashOf(floorDiv(local.x, size_.width) + box_.x, course + box_.y);
    const int edge = (in.y == 0 || in.x == 0 ? 55 : 0) - (in.y == size_.height - 2 ? 25 : 0);
    return {edge + signedByte(id) / 3 + noiseAt(units(p).x * 3, p.y * 170) / 3, (id >> 8) % 9 == 0};
  }

  /// Whole plates, stretched a little to fit the box.
  Grain plates(Point p) const {
    const auto fit = [](int at, int extent, int wanted) {
      const int count = std::max(1, (extent + wanted / 2) / wanted);
      const int plate = floorDiv(at * count + count - 1, extent);
      return std::pair(at - plate * extent / count, (plate + 1) * extent / count - 1 - at);
    };
    const auto [left, right] = fit(p.x - box_.x, box_.width, size_.width);
    const auto [top, bottom] = fit(p.y - box_.y, box_.height, size_.height);
    if (right == 0 || bottom == 0) return {-140};
    if (left == 0 || top == 0) return {105};
    if (left + right > 6 && top + bottom > 6) {
      if ((left == 2 || right == 3) && (top == 2 || bottom == 3)) return {150};
      if ((left == 3 || right == 2) && (top == 3 || bottom == 2)) return {-120};
    }
    const int diagonal = left + top - (left + right + top + bottom) * 2 / 5;
    return {(diagonal == 0 || diagonal == 1 || diagonal == 4 ? 45 : 0) - diagonal * 3};
  }

  Grain truss(Point p) const {
    const bool upright = box_.height > box_.width;
    const Point local = upright ? Point{p.y - box_.y, p.x - box_.x} : p - box_.corner();
    const int depth = std::max(5, upright ? box_.width : box_.height);
    if (local.y < 2 || local.y >= depth - 2) {
      return {(local.y == 0 || local.y == depth - 2 ? 70 : 0) + speckle(p) / 5};
    }
    const int web = depth - 4;
    const int brace = std::abs(floorMod(local.x, 2 * web) - web) - (local.y - 2);
    return {brace == 0 ? -10 : brace == 1 ? 45 : -150};
  }

  Grain stripes(Point p) const {
    return {speckle(p) / 4, floorMod(p.x + p.y, size_.width) < size_.width / 2};
  }

  Grain rings(Point p) const {
    const Point d = units({2 * (p.x - box_.x) + 1 - box_.width, 2 * (p.y - box_.y) + 1 - box_.height});
    return {sineOf(lengthOf(d) * 2 + kFullTurn / 4) / 8};
  }

 private:
  /// In 256ths of the pattern's unit.
  Point units(Point p) const { return {p.x * step_.x >> 4, p.y * step_.y >> 4}; }

  Size size_;
  Point step_;
  Rect box_;
  mutable Scatter scatter_;  ///< Remembers the points around the last pixel.
};

template <Grain (Weaver::*kWeave)(Point) const>
void weaveRow(const Weaver& weaver, Point from, std::span<Grain> row) {
  for (Grain& grain : row) {
    grain = (weaver.*kWeave)(from);
    ++from.x;
  }
}

}  // namespace

void patternRow(const Material& material, Rect box, Point from, std::span<Grain> row) {
  const Weaver weaver(material, box);
  switch (material.pattern) {
    case Pattern::Plain: return std::fill(row.begin(), row.end(), Grain{});
    case Pattern::Grain: return weaveRow<&Weaver::grain>(weaver, from, row);
    case Pattern::Soil: return weaveRow<&Weaver::soil>(weaver, from, row);
    case Pattern::Stones: return weaveRow<&Weaver::stones>(weaver, from, row);
    case Pattern::Strata: return weaveRow<&Weaver::strata>(weaver, from, row);
    case Pattern::Facets: return weaveRow<&Weaver::facets>(weaver, from, row);
    case Pattern::Leaves: return weaveRow<&Weaver::leaves>(weaver, from, row);
    case Pattern::Bricks: return weaveRow<&Weaver::bricks>(weaver, from, row);
    case Pattern::Plates: return weaveRow<&Weaver::plates>(weaver, from, row);
    case Pattern::Truss: return weaveRow<&Weaver::truss>(weaver, from, row);
    case Pattern::Stripes: return weaveRow<&Weaver::stripes>(weaver, from, row);
    case Pattern::Rings: return weaveRow<&Weaver::rings>(weaver, from, row);
  }
}

}  // namespace lemmus::native

#include "formats/native/art/outline.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/native/art/noise.hpp"
#include "formats/native/notation.hpp"

namespace lemmus::native {
namespace {

/// Paths are in 16ths of a pixel.
constexpr int kFine = 16;
constexpr std::int64_t kMaxDrawnPixels = 12'000'000;
constexpr int kCostOfPoint = 8;

struct Vertex {
  Point at;
  int freedom = 0;  ///< The steps to the nearest line that must stay exact, up to kFullFreedom.
};
constexpr int kFullFreedom = 3;

using Path = std::vector<Point>;

struct Loop {
  Path path;
  bool hole = false;
};

Point scaled(Point p, std::int64_t times, std::int64_t over) {
  if (over == 0) return {};
  return {static_cast<int>(p.x * times / over), static_cast<int>(p.y * times / over)};
}

Point between(Point from, Point to, int part, int whole) { return from + scaled(to - from, part, whole); }

/// Replaces each corner by a parabola. The ends of an open path stay.
Path rounded(const Path& path, int reach, bool closed) {
  if (reach == 0) return path;
  Path result;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Point corner = path[i];
    if (!closed && (i == 0 || i + 1 == path.size())) {
      result.push_back(corner);
      continue;
    }
    const auto toward = [&](Point other) {
      const int length = lengthOf(other - corner);
      return between(corner, other, std::min(reach * kFine, length / 2), length);
    };
    const Point from = toward(path[(i + path.size() - 1) % path.size()]);
    const Point to = toward(path[(i + 1) % path.size()]);
    const int steps = std::clamp(lengthOf(to - from) / (3 * kFine), 3, 12);
    for (int t = 0; t <= steps; ++t) {
      const Point next = between(between(from, corner, t, steps), between(corner, to, t, steps), t, steps);
      if (result.empty() || next != result.back()) result.push_back(next);
    }
  }
  return result;
}

Point onOval(Point centre, Point radius, int angle) {
  return centre + Point{radius.x * sineOf(angle + kFullTurn / 4) / 1024, radius.y * sineOf(angle) / 1024};
}

Path ovalPath(Point centre, Point radius) {
  constexpr int kSides = 32;
  Path path;
  for (int i = 0; i < kSides; ++i) path.push_back(onOval(centre, radius, i * kFullTurn / kSides));
  return path;
}

/// `turn` is in eighths of a tooth.
Path cogPath(Point centre, int outer, int inner, int teeth, int turn) {
  if (teeth < 3 || teeth > 64) throw Error("a cog has 3 to 64 teeth");
  Path path;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    for (const int eighth : {0, 1, 4, 5}) {
      const int radius = eighth == 1 || eighth == 4 ? outer : inner;
      path.push_back(onOval(centre, {radius, radius}, (8 * tooth + eighth + turn) * kFullTurn / (8 * teeth)));
    }
  }
  return path;
}

/// A stroke along `spine`, whose width goes from `widths.x` to `widths.y`.
Path strokePath(const Path& spine, Point widths) {
  const int last = static_cast<int>(spine.size()) - 1;
  Path path(2 * spine.size());
  for (int i = 0; i <= last; ++i) {
    const Point in = spine[i] - spine[std::max(i - 1, 0)];
    const Point out = spine[std::min(i + 1, last)] - spine[i];
    const Point along = scaled(in, 1024, lengthOf(in)) + scaled(out, 1024, lengthOf(out));
    const int width = between({widths.x, 0}, {widths.y, 0}, i, last).x;
    const Point side = scaled({-along.y, along.x}, width, 2 * lengthOf(along));
    path[i] = spine[i] - side;
    path[path.size() - 1 - i] = spine[i] + side;
  }
  return path;
}

Path figurePath(std::string_view figure, Path p, int round) {
  if (figure.empty() && p.size() >= 3) return rounded(p, round, true);
  if (figure == "box" && p.size() == 2) {
    return rounded({p[0], p[0] + Point{p[1].x, 0}, p[0] + p[1], p[0] + Point{0, p[1].y}}, round, true);
  }
  if (figure == "oval" && p.size() == 2) return ovalPath(p[0], p[1]);
  if (figure == "cog" && p.size() == 3) return cogPath(p[0], p[1].x, p[1].y, p[2].x / kFine, p[2].y / kFine);
  if (figure == "line" && p.size() >= 3)
    return strokePath(rounded({p.begin() + 1, p.end()}, round, false), p[0]);
  throw Error(
      "each part must be three or more points, \"box x,y width,height\", \"oval x,y across,down\", "
      "\"line width,width x,y x,y...\" or \"cog x,y outer,inner teeth,turn\"");
}

/// The path in steps of about two pixels.
std::vector<Vertex> smallSteps(const Path& path, DrawingBudget& budget) {
  std::vector<Vertex> steps;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Point from = path[i];
    const Point to = path[(i + 1) % path.size()];
    const int count = std::max(1, lengthOf(to - from) / (2 * kFine));
    const bool exact = count > 1 && (from.x == to.x || from.y == to.y);
    budget.spend(count * kCostOfPoint);
    for (int t = 0; t < count; ++t) steps.push_back({between(from, to, t, count), exact ? 0 : kFullFreedom});
  }
  const std::size_t count = steps.size();
  for (int pass = 0; pass < kFullFreedom; ++pass) {
    for (std::size_t i = count; i-- > 0;) {
      // A line's last point belongs to the next line, and must stay too.
      const int before = steps[(i + count - 1) % count].freedom + (pass == 0 ? 0 : 1);
      steps[i].freedom = std::min({steps[i].freedom, before, steps[(i + 1) % count].freedom + 1});
    }
  }
  return steps;
}

bool isClockwise(const Path& path) {
  std::int64_t area = 0;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Point next = path[(i + 1) % path.size()];
    area += std::int64_t{path[i].x} * next.y - std::int64_t{next.x} * path[i].y;
  }
  return area > 0;
}

Path roughened(const Loop& loop, const Edge& edge, DrawingBudget& budget) {
  const std::vector<Vertex> steps = smallSteps(loop.path, budget);
  const int outward = isClockwise(loop.path) != loop.hole ? 256 : -256;
  Path path;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Point at = steps[i].at;
    const Point along = steps[(i + 1) % steps.size()].at - steps[(i + steps.size() - 1) % steps.size()].at;
    const Point normal = scaled({along.y, -along.x}, outward, lengthOf(along));
    const Point u = scaled(at, 256 / kFine, edge.wave);
    const int bump = noiseAt(u.x, u.y) + noiseAt(3 * u.x + 999, 3 * u.y) / 2;
    const int share = normal.y < 0 ? 256 + normal.y * 3 / 4 : 256;
    const int depth = bump * edge.rough * kFine / 128 * share / 256 * steps[i].freedom / kFullFreedom;
    path.push_back(at + scaled(normal, depth, 256));
  }
  return path;
}

Loop parseLoop(std::span<const std::string_view> words, const Edge& edge, DrawingBudget& budget) {
  Loop loop{.hole = sameIgnoringCase(words.front(), "cut")};
  words = words.subspan(loop.hole ? 1 : 0);
  const bool named = !words.empty() && words.front().front() > '9';
  budget.spend(static_cast<std::int64_t>(words.size()) * 16 * kCostOfPoint);
  Path points = parsePoints(words.subspan(named ? 1 : 0));
  for (Point& point : points) point = scaled(point, kFine, 1);
  loop.path = figurePath(named ? lowerCase(words.front()) : "", std::move(points), edge.round);
  if (edge.rough > 0) loop.path = roughened(loop, edge, budget);
  return loop;
}

/// The first pixel whose centre is at or after this place.
int pixelFrom(int fine) { return floorDiv(fine + kFine / 2 - 1, kFine); }

Rect boundsOf(const Path& path) {
  const auto [left, right] = std::ranges::minmax(path, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(path, {}, &Point::y);
  return Rect::spanning(pixelFrom(left.x), pixelFrom(top.y), pixelFrom(right.x) - 1, pixelFrom(bottom.y) - 1);
}

/// Fills by the non-zero winding rule, so a rough edge that crosses itself leaves no gap.
void fillLoop(const Loop& loop, Stamp& mask, DrawingBudget& budget) {
  struct Crossing {
    int y, x, turn;
  };
  std::vector<Crossing> crossings;
  for (std::size_t i = 0; i < loop.path.size(); ++i) {
    const Point a = loop.path[i];
    const Point b = loop.path[(i + 1) % loop.path.size()];
    budget.spend(std::abs(b.y - a.y));
    for (int y = pixelFrom(std::min(a.y, b.y)); y < pixelFrom(std::max(a.y, b.y)); ++y) {
      const int x = between(a, b, y * kFine + kFine / 2 - a.y, b.y - a.y).x;
      crossings.push_back({y, pixelFrom(x), a.y < b.y ? 1 : -1});
    }
  }
  std::ranges::sort(crossings, {}, [](const Crossing& c) { return std::pair(c.y, c.x); });
  int winding = 0;
  for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
    winding += crossings[i].turn;
    const Rect run =
        Rect{crossings[i].x, crossings[i].y, crossings[i + 1].x - crossings[i].x, 1}.clipped(mask.box());
    if (winding == 0 || run.empty()) continue;
    std::fill_n(&mask.picture.at(run.x - mask.at.x, run.y - mask.at.y), run.width, loop.hole ? 0 : 1);
  }
}

}  // namespace

void DrawingBudget::spend(std::int64_t pixels) {
  spent_ += std::max<std::int64_t>(pixels, 0);
  if (spent_ > kMaxDrawnPixels) {
    throw Error("the file's drawings pass the limit of {} pixels; make them fewer or smaller",
                kMaxDrawnPixels);
  }
}

Stamp fillOutline(std::string_view outline, const Edge& edge, int margin, DrawingBudget& budget) {
  std::vector<Loop> loops;
  Rect box;
  for (const std::string_view part : split(outline, ';')) {
    const auto words = splitWords(part);
    if (words.empty()) continue;
    const Loop& loop = loops.emplace_back(parseLoop(words, edge, budget));
    if (!loop.hole) box = box.joined(boundsOf(loop.path));
  }
  if (box.empty()) throw Error("it encloses nothing");
  box = box.grown(margin);
  budget.spend(box.size());
  Stamp mask{Bitmap(box.size()), box.corner()};
  for (const Loop& loop : loops) fillLoop(loop, mask, budget);
  return mask;
}

}  // namespace lemmus::native

#include "formats/native/art/shape.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/native/art/noise.hpp"
#include "formats/native/art/pattern.hpp"
#include "formats/native/fields.hpp"

namespace lemmus::native {
namespace {

constexpr int kCoreReach = 13;
constexpr std::array<int, 16> kDitherOrder{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

/// Counts the filled pixels of any square in constant time.
class Coverage {
 public:
  explicit Coverage(const Bitmap& mask) : pitch_(mask.width + 1), sums_(pitch_ * (mask.height + 1)) {
    for (int y = 0; y < mask.height; ++y) {
      std::uint16_t inRow = 0;
      for (int x = 0; x < mask.width; ++x) {
        inRow += mask.at(x, y);
        sums_[(y + 1) * pitch_ + x + 1] = sums_[y * pitch_ + x + 1] + inRow;
      }
    }
  }

  /// The squares around a pixel and around those to its right.
  struct Squares {
    const std::uint16_t* top;
    const std::uint16_t* bottom;
    int side;

    int operator[](int i) const {
      return static_cast<std::uint16_t>(bottom[i + side] - bottom[i] - top[i + side] + top[i]);
    }
  };

  Squares from(Point centre, int reach) const {
    const std::uint16_t* top = &sums_[(centre.y - reach) * pitch_ + centre.x - reach];
    return {top, top + (2 * reach + 1) * pitch_, 2 * reach + 1};
  }

 private:
  std::ptrdiff_t pitch_;
  std::vector<std::uint16_t> sums_;  ///< They wrap, but the difference for a square does not.
};

/// Repeats the pixels at the border of `inside` out to the border of the mask.
void extendBeyond(Bitmap& mask, Rect inside) {
  for (int y = 0; y < mask.height; ++y) {
    const std::uint8_t* from = mask.row(std::clamp(y, inside.y, inside.endY() - 1));
    std::uint8_t* row = mask.row(y);
    if (row != from) std::copy_n(from, mask.width, row);
    std::fill_n(row, inside.x, row[inside.x]);
    std::fill(row + inside.endX(), row + mask.width, row[inside.endX() - 1]);
  }
}

/// Paints the part `area` of a mask, in the mask's coordinates, on a picture of the mask's size.
class Shader {
 public:
  Shader(const Material& material, const Stamp& mask, Rect area)
      : material_(material), mask_(mask.picture), origin_(mask.at), area_(area), picture_(mask_.size()) {}

  /// `box` is the whole shape's, in the world.
  void paintBody(Rect box, Point drift) {
    const Coverage coverage(mask_);
    std::vector<Grain> grains(area_.width);
    for (int y = area_.y; y < area_.endY(); ++y) {
      const std::uint8_t* row = mask_.row(y);
      const std::uint8_t* end = row + area_.endX();
      const int tone = material_.tone - material_.fade * (origin_.y + y - box.y) / box.height;
      for (const std::uint8_t* run = std::find(row + area_.x, end, 1); run != end;
           run = std::find(run, end, 1)) {
        const Point from{static_cast<int>(run - row), y};
        run = std::find(run, end, 0);
        const auto span = std::span(grains).first(run - row - from.x);
        patternRow(material_, box, origin_ + from + drift, span);
        paintRun(coverage, from, span, tone);
      }
    }
  }

  void paintTrimmings() {
    const bool capped = material_.cap != Material::kNoRamp && material_.capDepth > 0;
    const bool fringed = material_.fringe != Material::kNoRamp;
    const int pitch = mask_.width;
    for (int y = area_.y; y < area_.endY() && (capped || fringed); ++y) {
      const std::uint8_t* filled = mask_.row(y);
      for (int x = area_.x, end = area_.endX(); x < end; ++x) {
        if (filled[x] <= (filled[x - pitch] & filled[x + pitch])) continue;
        if (capped && filled[x - pitch] == 0) paintCap(x, y);
        if (fringed && filled[x + pitch] == 0) paintFringe(x, y);
      }
    }
  }

  const Bitmap& picture() const { return picture_; }

 private:
  int ditherAt(int x, int y) const {
    return (2 * kDitherOrder[((origin_.y + y) & 3) * 4 + ((origin_.x + x) & 3)] - 15) * material_.dither / 32;
  }

  static std::uint8_t dithered(int ramp, int shade, int dither) {
    const unsigned hundredths = std::clamp(shade * (kRampShades - 1) + 50 + dither, 0, 100 * kRampShades - 1);
    return rampColour(ramp, static_cast<int>(hundredths / 100));
  }

  std::uint8_t colourAt(int x, int y, int ramp, int shade) const {
    return dithered(ramp, shade, ditherAt(x, y));
  }

  /// Most of a level's loading time is spent here, so all that the loop reads is in local variables.
  void paintRun(const Coverage& coverage, Point from, std::span<const Grain> grains, int tone) {
    constexpr int kCoreArea = (2 * kCoreReach + 1) * (2 * kCoreReach + 1);
    const Material& m = material_;
    const Point toShadow{(2 * m.bevel + 1) / 3, m.bevel};
    const auto lit = coverage.from(from - toShadow, m.bevel);
    const auto shadowed = coverage.from(from + toShadow, m.bevel);
    const auto wide = coverage.from(from, m.core != 0 ? kCoreReach : 0);
    const auto [light, contrast, core, rim] =
        std::array{m.light * 1024 / (lit.side * lit.side), m.contrast, m.core, m.rim};
    const std::array ramps{m.ramp, m.accent == Material::kNoRamp ? m.ramp : m.accent};
    const std::array dithers{ditherAt(from.x, from.y), ditherAt(from.x + 1, from.y),
                             ditherAt(from.x + 2, from.y), ditherAt(from.x + 3, from.y)};
    const std::uint8_t* filled = mask_.row(from.y) + from.x;
    const int pitch = mask_.width;
    std::uint8_t* pixels = &picture_.at(from.x, from.y);
    for (int i = 0; i < std::ssize(grains); ++i) {
      int shade = tone + grains[i].shade * contrast / 128;
      if (const int around = wide[i]; around == kCoreArea && toShadow.y * 2 <= kCoreReach) {
        shade -= core;  // No edge is near.
      } else {
        shade +=
            (shadowed[i] - lit[i]) * light / 1024 - std::max(0, 2 * around - kCoreArea) * core / kCoreArea;
        shade += rim * (2 * (filled[i + pitch] - filled[i - pitch]) + filled[i + 1] - filled[i - 1]) / 2;
      }
      pixels[i] = dithered(ramps[grains[i].accent ? 1 : 0], shade, dithers[i & 3]);
    }
  }

  void paintCap(int x, int top) {
    const Point p = origin_ + Point{x, top};
    const auto drops = [&](int column) { return mask_.at(column, std::min(top + 3, mask_.height - 1)) == 0; };
    if (mask_.at(x, std::min(top + 3, mask_.height - 1)) != 0 && drops(x - 1) != drops(x + 1) &&
        mask_.at(x - 1, top - 1) != mask_.at(x + 1, top - 1)) {
      return;  // Nothing settles on a cliff.
    }
    const int tuft = signedByte(hashOf(p.x, 3));
    const int depth = std::max(1, material_.capDepth * (256 + noiseAt(p.x * 50, p.y * 8)) / 256 + tuft / 90);
    for (int i = 0, y = top; i < depth + 2 && y < area_.endY() && mask_.at(x, y) != 0; ++i, ++y) {
      std::uint8_t& pixel = picture_.at(x, y);
      if (i < depth) {
        pixel = colourAt(x, y, material_.cap, 92 - 58 * i / depth + tuft / 14);
      } else {
        pixel = static_cast<std::uint8_t>(pixel - std::min((pixel - 1) % kRampShades, i == depth ? 3 : 1));
      }
    }
  }

  /// Spikes three pixels wide, in clusters.
  void paintFringe(int x, int bottom) {
    const Point p = origin_ + Point{x, bottom};
    const int spike = floorDiv(p.x, 3);
    const int side = p.x - 3 * spike;
    const int vigour = std::clamp(signedByte(hashOf(spike, 9)) + noiseAt(spike * 40, p.y * 4), 0, 160);
    const int length = material_.fringeLength * vigour / (side == 1 ? 160 : 400);
    for (int i = 1; i <= length && mask_.at(x, bottom + i) == 0; ++i) {
      picture_.at(x, bottom + i) =
          colourAt(x, bottom + i, material_.fringe, 55 - 18 * side + 30 * i / length);
    }
  }

  const Material& material_;
  const Bitmap& mask_;
  Point origin_;
  Rect area_;
  Bitmap picture_;
};

/// The smallest part of `area` that holds all its pixels.
Stamp cropped(const Bitmap& picture, Rect area, Point origin) {
  Rect used;
  for (int y = area.y; y < area.endY(); ++y) {
    int left = area.x;
    int end = area.endX();
    while (left < end && picture.at(left, y) == 0) ++left;
    while (left < end && picture.at(end - 1, y) == 0) --end;
    used = used.joined({left, y, end - left, 1});
  }
  if (used.empty()) return {};
  Stamp stamp{Bitmap(used.size()), origin + used.corner()};
  for (int y = 0; y < used.height; ++y)
    std::copy_n(picture.row(used.y + y) + used.x, used.width, stamp.picture.row(y));
  return stamp;
}

}  // namespace

Stamp drawShape(std::string_view outline, const Material& material, DrawingBudget& budget,
                std::optional<Rect> world, Point drift) {
  const int margin = 1 + std::max({2 * material.bevel, material.core != 0 ? kCoreReach : 0,
                                   material.fringe != Material::kNoRamp ? material.fringeLength : 0});
  Stamp mask = fillOutline(outline, material, margin, budget);
  const Rect box = mask.box().grown(-margin);
  const Rect inside = mask.box().clipped(world.value_or(mask.box())).moved(Point{} - mask.at);
  if (inside.empty()) return {};
  extendBeyond(mask.picture, inside);
  Shader shader(material, mask, mask.picture.bounds().grown(-margin).clipped(inside));
  shader.paintBody(box, drift);
  shader.paintTrimmings();
  return cropped(shader.picture(), inside, mask.at);
}

LevelShape readLevelShape(Fields& fields, const Paintbox& paintbox, Rect world, DrawingBudget& budget) {
  std::string recipe;
  const Material material = readMaterial(fields, paintbox, &recipe);
  const std::string text = fields.text("outline");
  std::string outline;
  for (const std::string_view word : splitWords(text))
    outline.append(outline.empty() ? "" : " ").append(word);
  Stamp stamp = fields.blaming("outline", [&] { return drawShape(outline, material, budget, world); });
  if (stamp.picture.empty()) fields.fail("outline", "none of it is inside the level");
  return {{.name = material.name,
           .picture = std::move(stamp.picture),
           .looksLikeSteel = material.looksLikeSteel,
           .recipe = recipe + "outline = " + quotedText(outline)},
          stamp.at};
}

}  // namespace lemmus::native

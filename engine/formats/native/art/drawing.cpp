#include "formats/native/art/drawing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/image/png.hpp"
#include "formats/native/art/shape.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/notation.hpp"

namespace lemmus::native {
namespace {

/// The characters for the shades of each of a layer's ramps begin with these.
constexpr std::string_view kFirstShades = "0aAs";

/// Every list here goes round and round as the frames go by, but for `places`.
struct Layer {
  std::vector<Stamp> stamps;
  std::vector<Point> places;  ///< A copy is drawn at each.
  std::vector<Point> path;
  std::vector<int> glow;
  std::string show;
  bool twin = false;  ///< Also drawn mirrored about x = 0.
  bool onto = false;
  bool erase = false;

  template <typename List>
  static auto& inFrame(const List& list, int frame) {
    return list[frame % list.size()];
  }
};

std::uint8_t pixelNamed(char name, std::span<const int> ramps) {
  if (name == '.') return 0;
  for (std::size_t i = 0; i < ramps.size(); ++i) {
    const int shade = name - kFirstShades[i];
    if (shade >= 0 && shade < kRampShades) return rampColour(ramps[i], shade);
  }
  throw Error("'{}' is no shade of these ramps; use a dot, or 0-7, a-h, A-H and s-z for the four in turn",
              name);
}

/// Frames stand side by side, with blanks between them.
std::vector<Stamp> pixelStamps(std::string_view text, std::span<const int> ramps) {
  std::vector<Stamp> stamps;
  for (const std::string_view line : splitLines(trimmed(text))) {
    const auto rows = splitWords(line);
    if (stamps.empty()) stamps.resize(rows.size());
    if (rows.size() != stamps.size())
      throw Error("the row \"{}\" has another number of frames than the first", trimmed(line));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      Bitmap& picture = stamps[i].picture;
      if (picture.height++ == 0) picture.width = static_cast<int>(rows[i].size());
      if (std::ssize(rows[i]) != picture.width)
        throw Error("the row \"{}\" has another width than the first", rows[i]);
      for (const char name : rows[i]) picture.pixels.push_back(pixelNamed(name, ramps));
    }
  }
  if (stamps.empty()) throw Error("there are none");
  return stamps;
}

std::vector<Stamp> readPixelStamps(Fields& fields, const Paintbox& paintbox) {
  fields.require("ramps");
  const std::string names = fields.text("ramps");
  const std::vector<std::string_view> known(paintbox.ramps.begin(), paintbox.ramps.end());
  std::vector<int> ramps;
  for (const std::string_view name : splitWords(names)) {
    const auto ramp = indexOfName(known, name);
    if (!ramp) fields.fail("ramps", fmt::format("the style has no ramp \"{}\"", name));
    if (ramps.size() == kFirstShades.size()) fields.fail("ramps", "the limit is four in a layer");
    ramps.push_back(static_cast<int>(*ramp));
  }
  const std::string text = fields.text("pixels");
  return fields.blaming("pixels", [&] { return pixelStamps(text, ramps); });
}

/// Frames stand one below another.
std::vector<Stamp> imageStamps(const std::string& name, int frames, Studio studio) {
  if (!staysInside(name)) throw Error("\"{}\" is not inside the folder of styles; move it there", name);
  const auto file = studio.files("styles/" + name);
  if (!file) throw Error("styles/{} is missing", name);
  const DecodedPng png = inFile("styles/" + name, [&] { return decodePng(*file); });
  studio.budget.spend(png.size);
  if (png.size.height % frames != 0) {
    throw Error("{} is {} pixels high, which does not divide into {} frames", name, png.size.height, frames);
  }
  std::vector<Stamp> stamps(frames, {Bitmap({png.size.width, png.size.height / frames})});
  auto colour = png.pixels.begin();
  for (Stamp& stamp : stamps) {
    for (std::uint8_t& pixel : stamp.picture.pixels) pixel = studio.colours.indexOf(*colour++);
  }
  return stamps;
}

std::vector<Stamp> readShapeStamps(Fields& fields, const Material& material, int frames,
                                   std::optional<Rect> tile, DrawingBudget& budget) {
  if (!fields.flag("seamless")) tile.reset();
  const auto outlines = fields.texts("outline");
  if (outlines.empty()) fields.fail("outline", "a layer needs an outline, pixels or an image");
  const auto drift = fields.numbers("drift", 2, {-64, 64});
  std::vector<Stamp> stamps;
  for (int frame = 0; frame < (drift.empty() ? std::ssize(outlines) : frames); ++frame) {
    const Point moved = drift.empty() ? Point{} : Point{-drift[0] * frame, -drift[1] * frame};
    stamps.push_back(fields.blaming("outline", [&] {
      return drawShape(Layer::inFrame(outlines, frame), material, budget, tile, moved);
    }));
  }
  return stamps;
}

std::vector<Point> readPlaces(Fields& fields, std::string_view key) {
  const std::string text = fields.text(key);
  const auto points = fields.blaming(key, [&] { return parsePoints(splitWords(text)); });
  return points.empty() ? std::vector<Point>(1) : points;
}

Layer readLayer(Fields& fields, Studio studio, int frames, std::optional<Rect> tile, bool& looksLikeSteel) {
  Layer layer{.places = readPlaces(fields, "at"), .path = readPlaces(fields, "path")};
  if (fields.has("image")) {
    const std::string name = fields.text("image");
    layer.stamps = fields.blaming("image", [&] { return imageStamps(name, frames, studio); });
  } else if (fields.has("pixels")) {
    layer.stamps = readPixelStamps(fields, studio.paintbox);
  } else {
    const Material material = readMaterial(fields, studio.paintbox);
    layer.stamps = readShapeStamps(fields, material, frames, tile, studio.budget);
    looksLikeSteel = looksLikeSteel || material.looksLikeSteel;
  }
  if (!fields.has("image")) layer.glow = fields.numbers("glow", 0, {-kRampShades, kRampShades});
  if (layer.glow.empty()) layer.glow = {0};
  layer.show = fields.text("show", "1");
  if (layer.show.empty() || layer.show.find_first_not_of("01") != std::string::npos) {
    fields.fail("show", "expected a 1 or a 0 for each frame");
  }
  layer.twin = fields.flag("twin");
  layer.onto = fields.flag("onto");
  layer.erase = fields.flag("erase");
  return layer;
}

/// Calls `use(picture, box, mirrored)` for each copy of the layer in one frame.
template <typename Use>
void eachCopy(const Layer& layer, int frame, Use use) {
  if (Layer::inFrame(layer.show, frame) == '0') return;
  const Stamp& stamp = Layer::inFrame(layer.stamps, frame);
  for (const Point place : layer.places) {
    const Rect box = stamp.box().moved(place + Layer::inFrame(layer.path, frame));
    use(stamp.picture, box, false);
    if (layer.twin) use(stamp.picture, Rect::at({-box.endX(), box.y}, box.size()), true);
  }
}

/// What each of a layer's pixels paints in one frame.
std::array<std::uint8_t, 256> inksOf(const Layer& layer, int frame) {
  std::array<std::uint8_t, 256> inks{};
  const int glow = Layer::inFrame(layer.glow, frame);
  for (int index = 1; index < 256 && !layer.erase; ++index) {
    inks[index] = rampColour((index - 1) / kRampShades,
                             std::clamp((index - 1) % kRampShades + glow, 0, kRampShades - 1));
  }
  return inks;
}

void paintLayer(const Layer& layer, int frame, Drawing& drawing) {
  Bitmap& canvas = drawing.frames[frame];
  const auto inks = inksOf(layer, frame);
  eachCopy(layer, frame, [&](const Bitmap& picture, Rect box, bool mirrored) {
    for (int y = std::max(box.y, drawing.box.y); y < std::min(box.endY(), drawing.box.endY()); ++y) {
      const std::uint8_t* from = picture.row(y - box.y);
      std::uint8_t* row = canvas.row(y - drawing.box.y);
      int x = floorMod(box.x - drawing.box.x, canvas.width);
      for (int i = 0; i < box.width; ++i, x = x + 1 == canvas.width ? 0 : x + 1) {
        const std::uint8_t pixel = from[mirrored ? box.width - 1 - i : i];
        if (pixel != 0 && (!layer.onto || row[x] != 0)) row[x] = inks[pixel];
      }
    }
  });
}

}  // namespace

Drawing readDrawing(Fields& fields, Studio studio, int frames, std::optional<Rect> tile) {
  constexpr int kCostOfCopy = 256;
  Drawing drawing;
  std::vector<Layer> layers;
  const auto addLayer = [&](Fields& table) {
    const Layer& layer = layers.emplace_back(readLayer(table, studio, frames, tile, drawing.looksLikeSteel));
    table.blaming("layers", [&] { studio.budget.spend(kCostOfCopy * frames); });
    for (int frame = 0; frame < frames; ++frame) {
      eachCopy(layer, frame, [&](const Bitmap& picture, Rect box, bool) {
        table.blaming("at", [&] { studio.budget.spend(kCostOfCopy + std::ssize(picture.pixels)); });
        if (!layer.onto && !layer.erase) drawing.box = drawing.box.joined(box);
      });
    }
  };
  if (fields.has("layers")) {
    fields.eachTable("layers", addLayer);
  } else {
    addLayer(fields);
  }
  drawing.box = tile.value_or(drawing.box);
  if (drawing.box.empty()) fields.fail("layers", "nothing is drawn");
  fields.blaming("layers",
                 [&] { studio.budget.spend(std::int64_t{drawing.box.width} * drawing.box.height * frames); });
  drawing.frames.assign(frames, Bitmap(drawing.box.size()));
  for (int frame = 0; frame < frames; ++frame) {
    for (const Layer& layer : layers) paintLayer(layer, frame, drawing);
  }
  return drawing;
}

}  // namespace lemmus::native

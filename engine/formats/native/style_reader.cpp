#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/native/art/drawing.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/native_style.hpp"
#include "formats/native/notation.hpp"

namespace lemmus {
namespace native {
namespace {

constexpr int kEntranceFrames = 10;
constexpr int kMaxFrames = 256;
constexpr std::size_t kMaxNames = 256;
constexpr Range kNearby{-kMaxLevelWidth, kMaxLevelWidth};

/// The names of one list, which must differ.
class NameList {
 public:
  std::string read(Fields& fields) {
    fields.require("name");
    std::string name = fields.text("name");
    if (name.empty() || name != trimmed(name) || name.contains(',')) {
      fields.fail("name", "a name needs a letter at each end, and cannot hold a comma");
    }
    if (!taken_.insert(lowerCase(name)).second)
      fields.fail("name", fmt::format("\"{}\" is used twice", name));
    if (taken_.size() > kMaxNames) fields.fail("name", fmt::format("the limit is {} in a list", kMaxNames));
    return name;
  }

 private:
  std::set<std::string> taken_;
};

std::optional<Rect> readRect(Fields& fields, std::string_view key) {
  const auto n = fields.numbers(key, 4, kNearby);
  if (n.empty()) return std::nullopt;
  if (n[2] < 1 || n[3] < 1) fields.fail(key, "expected [x, y, width, height], with a size of at least 1");
  return Rect{n[0], n[1], n[2], n[3]};
}

void readBehaviour(Fields& fields, ObjectKind kind, ObjectArt& art) {
  const int frames = static_cast<int>(art.frames.size());
  art.idleFrames = frames;
  art.startFrame = 0;
  if (kind == ObjectKind::Entrance || kind == ObjectKind::Decoration) return;
  fields.require("zone");
  art.zone = *readRect(fields, "zone");
  if (kind != ObjectKind::Trap) return;
  constexpr std::array<std::string_view, 3> kPrey{"walkers", "fallers", "both"};
  const std::string_view prey = kPrey[fields.choice("catches", kPrey)];
  art.catchesWalkers = prey != "fallers";
  art.catchesFallers = prey != "walkers";
  art.idleFrames = fields.number("idle", 1, {1, frames});
  art.actionFrames = frames - art.idleFrames;
}

class StyleReader {
 public:
  explicit StyleReader(const FileSource& files) : files_(files) {}

  NativeStyle read(Fields& file) {
    file.requireVersion("style");
    file.eachTable("ramps", [&](Fields& fields) { readRamp(fields); });
    file.eachTable("materials", [&](Fields& fields) { readNamedMaterial(fields); });
    file.eachTable("objects", [&](Fields& fields) { readObject(fields); });
    style_.arrowColour = colours_.indexOf(readColour(file, "arrows", "ffffff"));
    file.eachTable("textures", [&](Fields& fields) { readTexture(fields); });
    file.table("backdrop", [&](Fields& fields) { readBackdrop(fields); });
    style_.palette = colours_.palette();
    style_.palette[kDsBrickColour] = readColour(file, "bricks", "ffd870");
    style_.graphics.textures = std::make_shared<TextureSet>(std::move(textures_));
    style_.paintbox = std::make_shared<Paintbox>(std::move(paintbox_));
    return std::move(style_);
  }

 private:
  Studio studio(ColourTable& colours) { return {paintbox_, files_, budget_, colours}; }

  static Colour readColour(Fields& fields, std::string_view key, std::string_view fallback) {
    const std::string text = fields.text(key, fallback);
    Colour colour;
    fields.blaming(key, [&] { parseColours(text, {&colour, 1}); });
    return colour;
  }

  void readRamp(Fields& fields) {
    paintbox_.ramps.push_back(rampNames_.read(fields));
    const std::string text = fields.text("colours");
    std::vector<Colour> stops(std::min<std::size_t>(splitWords(text).size(), kRampShades));
    if (stops.empty()) fields.fail("colours", "a ramp needs one to eight colours, from dark to light");
    fields.blaming("colours", [&] {
      parseColours(text, stops);
      colours_.addRamp(stops);
    });
  }

  void readNamedMaterial(Fields& fields) {
    Material material = readMaterial(fields, paintbox_);
    material.name = materialNames_.read(fields);
    material.looksLikeSteel = fields.flag("looks_like_steel", material.looksLikeSteel);
    paintbox_.materials.push_back(std::move(material));
  }

  void readTexture(Fields& fields) {
    std::string name = textureNames_.read(fields);
    Drawing drawing = readDrawing(fields, studio(colours_));
    textures_.deep.push_back({.name = std::move(name),
                              .picture = std::move(drawing.frames.front()),
                              .looksLikeSteel = fields.flag("looks_like_steel", drawing.looksLikeSteel)});
  }

  void readBackdrop(Fields& fields) {
    Drawing drawing = readDrawing(fields, studio(colours_), 1, readRect(fields, "tile"));
    Bitmap& picture = drawing.frames.front();
    if (std::ranges::contains(picture.pixels, 0)) {
      std::ranges::replace(picture.pixels, 0, colours_.indexOf(Colour::rgb(0, 0, 0)));
    }
    style_.graphics.backdrop = std::make_shared<Bitmap>(std::move(picture));
  }

  void readObject(Fields& fields) {
    ObjectArt art{.name = objectNames_.read(fields)};
    fields.require("kind");
    const auto kind =
        static_cast<ObjectKind>(fields.choice("kind", std::span(kObjectKindNames).first(counts_.size())));
    const int frames = kind == ObjectKind::Entrance
                           ? fields.number("frames", kEntranceFrames, {kEntranceFrames, kEntranceFrames})
                           : fields.number("frames", 1, {1, kMaxFrames});
    const Tick duration = fields.number("duration", 1, {1, kTicksPerMinute});

    // An object has a palette of its own, so its PNG files take no room in the terrain's.
    ColourTable colours = colours_;
    Drawing drawing = readDrawing(fields, studio(colours), frames, readRect(fields, "tile"));
    art.palette = reduceColours(drawing.frames, colours.palette());
    art.size = drawing.box.size();
    art.handle = Point{} - drawing.box.corner();
    for (Bitmap& picture : drawing.frames) art.frames.push_back({std::move(picture), duration});
    readBehaviour(fields, kind, art);
    const ObjectId id{kind, counts_[std::to_underlying(kind)]++};
    style_.graphics.objects[id] = std::make_shared<ObjectArt>(std::move(art));
  }

  const FileSource& files_;
  NativeStyle style_;
  Paintbox paintbox_;
  TextureSet textures_;
  ColourTable colours_;
  DrawingBudget budget_;
  NameList rampNames_;
  NameList materialNames_;
  NameList textureNames_;
  NameList objectNames_;
  std::array<int, static_cast<std::size_t>(ObjectKind::Numbered)> counts_{};
};

}  // namespace
}  // namespace native

std::shared_ptr<const NativeStyle> readNativeStyle(std::string_view name, const FileSource& files) {
  const std::string path = fmt::format("styles/{}.toml", name);
  const auto text = native::staysInside(path) ? files(path) : std::nullopt;
  if (!text) return nullptr;
  auto style = std::make_shared<NativeStyle>();
  inFile(printable(path), [&] {
    native::Fields::parse(asText(*text),
                          [&](native::Fields& file) { *style = native::StyleReader(files).read(file); });
  });
  style->name = name;
  return style;
}

}  // namespace lemmus

#include <climits>

#include "base/text.hpp"
#include "formats/native/art/shape.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/native_level.hpp"
#include "formats/native/notation.hpp"

namespace lemmus {
namespace native {
namespace {

constexpr Range kSpareBits{0, UINT32_MAX};
constexpr Range kAnyInt{INT_MIN, INT_MAX};
constexpr Range kAnyCount{0, INT_MAX};

void readSkills(Fields& fields, SkillCounts& skills) {
  constexpr std::array<std::string_view, 1> kUnlimited{"unlimited"};
  for (const Skill skill : kSkills) {
    const bool word = fields.holdsText(nameOf(skill));
    if (word) fields.choice(nameOf(skill), kUnlimited);
    skills[skill] = word ? kUnlimitedSkill : fields.number(nameOf(skill), 0, kCount);
  }
}

void readFacts(Fields& file, LevelDesign& level) {
  file.requireVersion("level");
  const std::array rules{nameOf(Rules::Lemmings), nameOf(Rules::OhNo), nameOf(Rules::Holiday),
                         nameOf(Rules::Ds)};
  level.rules = static_cast<Rules>(file.choice("rules", rules, static_cast<std::size_t>(Rules::Ds)));
  level.title = file.text("title");
  level.advice = file.text("advice");
  level.rating = file.text("rating");
  level.music = file.text("music");
  level.style = {file.number("set", 0, kCount), file.number("special", 0, kCount), file.text("style"),
                 file.text("source")};

  const Size usual = level.isDos() ? kDosLevelSize : kNewLevelSize;
  level.size = {file.number("width", usual.width, {1, kMaxLevelWidth}),
                file.number("height", usual.height, {1, kMaxLevelHeight})};
  if (level.isDos() && level.size != usual) {
    file.fail(level.size.width != usual.width ? "width" : "height",
              "a DOS level is always 1584 x 160; leave it out");
  }
  level.lemmings = file.number("lemmings", level.lemmings, {0, kMaxLemmings});
  level.needed = file.number("needed", level.needed, kCount);
  level.rate = file.number("rate", level.rate, kCount);
  level.minutes = file.number("minutes", level.minutes, kCount);
  level.superlemming = file.flag("superlemming");
  file.table("skills", [&](Fields& fields) { readSkills(fields, level.skills); });
}

Rect readBox(Fields& fields) {
  for (const std::string_view key : {"x", "y", "width", "height"}) fields.require(key);
  return {fields.number("x"), fields.number("y"), fields.number("width"), fields.number("height")};
}

std::optional<Direction> readDirection(Fields& fields, std::string_view key) {
  constexpr std::array<std::optional<Direction>, 3> kDirections{Direction::Left, Direction::Right,
                                                                std::nullopt};
  fields.require(key);
  return kDirections[fields.choice(key, kDirectionNames)];
}

std::uint32_t readSpareBits(Fields& fields) {
  return static_cast<std::uint32_t>(fields.wideNumber("spare", 0, kSpareBits));
}

class LevelReader {
 public:
  Level read(Fields& file, const StyleFinder& findStyle) {
    readFacts(file, level_);
    if (!level_.isDos() && findStyle) style_ = file.blaming("style", [&] { return findStyle(level_.style); });
    if (style_) takeStyle();
    if (file.has("palette")) readColours(file, level_.palette);
    level_.arrowColour = static_cast<std::uint8_t>(file.number("arrow_colour", level_.arrowColour, kByte));

    file.eachTable("steel", [&](Fields& fields) {
      const int place = level_.isDos() ? static_cast<int>(level_.steel.size()) : 0;
      level_.steel.push_back({readBox(fields), fields.number("slot", place, kCount), readSpareBits(fields)});
    });
    file.eachTable("one_way", [&](Fields& fields) {
      level_.oneWay.push_back({readBox(fields), readDirection(fields, "permits")});
    });
    file.eachTable("textures", [&](Fields& fields) { readOwnTexture(fields); });
    file.eachTable("pieces", [&](Fields& fields) { readPiece(fields); });
    file.eachTable("objects", [&](Fields& fields) { readObject(fields); });

    const auto view = file.numbers("view", 2);
    const auto entrance = std::ranges::find_if(level_.objects, isEntrance);
    if (entrance != level_.objects.end()) level_.firstView = {entrance->at.x, level_.size.height / 2};
    if (!view.empty()) level_.firstView = {view[0], view[1]};
    return std::move(level_);
  }

 private:
  void takeStyle() {
    const StyleName asWritten = level_.style;
    applyStyle(level_, *style_);
    level_.style = asWritten;
    for (const Texture& texture : style_->graphics.textures->deep) textureNames_.emplace_back(texture.name);
    for (const auto& [id, art] : style_->graphics.objects) {
      objectNames_.emplace_back(art->name);
      objectIds_.push_back(id);
    }
  }

  void requireStyle(const Fields& fields, std::string_view key) const {
    if (style_) return;
    std::string known;
    for (const std::string& name : builtinStyleNames()) known += (known.empty() ? "" : ", ") + name;
    fields.fail(key,
                fmt::format("this needs a native style, and \"{}\" was not found; the built-in ones are {}",
                            level_.style.name, known));
  }

  static void readColours(Fields& fields, std::span<Colour> colours) {
    const std::string text = fields.text("palette");
    fields.blaming("palette", [&] { parseColours(text, colours); });
  }

  LevelShape readShape(Fields& fields) {
    requireStyle(fields, "outline");
    return readLevelShape(fields, *style_->paintbox, level_.bounds(), budget_);
  }

  void readOwnTexture(Fields& fields) {
    if (fields.has("outline")) {
      level_.ownTextures.deep.push_back(readShape(fields).texture);
      return;
    }
    const bool deep = fields.flag("deep");
    const int digits = fields.number("digits", deep ? 2 : 1, {1, 2});
    const auto picture = [&](std::string_view key) {
      const std::string text = fields.text(key);
      return fields.blaming(key, [&] { return parsePixels(text, digits); });
    };
    Texture texture{fields.text("name"), picture("pixels"), picture("cover"),
                    fields.flag("looks_like_steel")};
    if (!texture.cover.empty() && texture.cover.size() != texture.picture.size()) {
      fields.fail("cover", "it must have the same size as the pixels");
    }
    (deep ? level_.ownTextures.deep : level_.ownTextures.shallow).push_back(std::move(texture));
  }

  /// What the piece is made of, and where it lies unless it says otherwise.
  Piece readSubstance(Fields& fields) {
    if (fields.has("outline")) {
      LevelShape shape = readShape(fields);
      std::vector<Texture>& own = level_.ownTextures.deep;
      own.push_back(std::move(shape.texture));
      return {.kind = PieceKind::Deep,
              .texture = static_cast<int>(own.size()) - 1,
              .ownTexture = true,
              .at = shape.at};
    }
    if (fields.holdsText("texture")) {
      requireStyle(fields, "texture");
      return {.kind = PieceKind::Deep, .texture = static_cast<int>(fields.choice("texture", textureNames_))};
    }
    const bool plain = fields.flag("plain");
    if (!plain) fields.require("texture");
    const PieceKind textured = fields.flag("deep") ? PieceKind::Deep : PieceKind::Shallow;
    return {plain ? PieceKind::Plain : textured, fields.number("texture", 0, kAnyCount), fields.flag("own")};
  }

  void readPiece(Fields& fields) {
    Piece piece = readSubstance(fields);
    piece.colour = static_cast<std::uint8_t>(fields.number("colour", 0, kByte));
    piece.at = {fields.number("x", piece.at.x), fields.number("y", piece.at.y)};
    if (fields.has("width") || fields.has("height")) piece.size = readBox(fields).size();
    piece.erase = fields.flag("erase");
    piece.behind = fields.flag("behind");
    piece.onTerrain = fields.flag("on_terrain");
    piece.upsideDown = fields.flag("upside_down");
    piece.mirrored = fields.flag("mirrored");
    piece.swapAxes = fields.flag("swap_axes");
    if (const auto m = fields.numbers("mapping", 4, kAnyInt); !m.empty())
      piece.mapping = {m[0], m[1], m[2], m[3]};
    const auto colours = fields.numbers("colours", 0, kByte);
    if (colours.size() > 256) fields.fail("colours", "the limit is 256 entries");
    piece.colourMap.assign(colours.begin(), colours.end());
    piece.spareBits = readSpareBits(fields);

    if (fields.flag("steel")) level_.steel.push_back({boxOf(fields, "steel", piece)});
    if (fields.has("one_way")) {
      level_.oneWay.push_back({boxOf(fields, "one_way", piece), readDirection(fields, "one_way")});
    }
    level_.pieces.push_back(std::move(piece));
  }

  Rect boxOf(const Fields& fields, std::string_view key, const Piece& piece) const {
    requireStyle(fields, key);
    return level_.boxOf(piece);
  }

  ObjectId readObjectId(Fields& fields) {
    if (fields.has("name")) {
      requireStyle(fields, "name");
      return objectIds_[fields.choice("name", objectNames_)];
    }
    if (!level_.isDos() && !fields.has("kind")) fields.require(style_ ? "name" : "kind");
    const auto kind = fields.choice("kind", kObjectKindNames, static_cast<std::size_t>(ObjectKind::Numbered));
    return {static_cast<ObjectKind>(kind), fields.number("number", 0, kAnyCount), fields.flag("custom")};
  }

  void readObject(Fields& fields) {
    Object object{.id = readObjectId(fields)};
    object.slot = fields.number("slot", usualSlot(object.id, level_.objects.size()), kAnyCount);
    fields.require("x");
    fields.require("y");
    object.at = {fields.number("x"), fields.number("y")};
    object.behind = fields.flag("behind");
    object.onTerrain = fields.flag("on_terrain");
    object.upsideDown = fields.flag("upside_down");
    object.spareBits = readSpareBits(fields);
    const bool left = fields.choice("facing", std::span(kDirectionNames).first(2), 1) == 0;
    object.facing = left ? Direction::Left : Direction::Right;
    object.length = fields.number("length");
    if (const ObjectArt* art = level_.artOf(object)) object.palette = art->palette;
    if (fields.has("palette")) readColours(fields, object.palette);
    level_.objects.push_back(object);
  }

  Level level_;
  std::shared_ptr<const NativeStyle> style_;
  std::vector<std::string_view> textureNames_;
  std::vector<std::string_view> objectNames_;
  std::vector<ObjectId> objectIds_;
  DrawingBudget budget_;
};

}  // namespace
}  // namespace native

Level parseNativeLevel(std::string_view text, const StyleFinder& findStyle) {
  Level level;
  native::Fields::parse(text,
                        [&](native::Fields& file) { level = native::LevelReader().read(file, findStyle); });
  return level;
}

LevelDesign parseNativeFacts(std::string_view text) {
  LevelDesign level;
  native::Fields::parse(text, [&](native::Fields& file) {
    native::readFacts(file, level);
    file.skipRest();
  });
  return level;
}

}  // namespace lemmus

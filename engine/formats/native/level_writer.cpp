#include <fmt/format.h>

#include <algorithm>

#include "formats/native/art/shape.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/native_level.hpp"
#include "formats/native/notation.hpp"

namespace lemmus {
namespace native {
namespace {

/// Keys and values in order. Most calls leave out a value that is the usual one.
class Entries {
 public:
  Entries& add(std::string entry) {
    entries_.push_back(std::move(entry));
    return *this;
  }
  Entries& raw(std::string_view key, std::string_view value) {
    return add(fmt::format("{} = {}", key, value));
  }
  Entries& always(std::string_view key, std::int64_t value) { return raw(key, std::to_string(value)); }
  Entries& number(std::string_view key, std::int64_t value, std::int64_t usual = 0) {
    return value == usual ? *this : always(key, value);
  }
  Entries& flag(std::string_view key, bool value) { return value ? raw(key, "true") : *this; }
  Entries& text(std::string_view key, std::string_view value) {
    return value.empty() ? *this : raw(key, quotedText(value));
  }
  Entries& block(std::string_view key, std::string_view lines) {
    return raw(key, fmt::format("\"\"\"\n{}\"\"\"", lines));
  }
  Entries& at(Point p) { return always("x", p.x).always("y", p.y); }
  Entries& size(Size s) { return always("width", s.width).always("height", s.height); }

  bool empty() const { return entries_.empty(); }
  std::string asLines() const { return fmt::format("{}\n", fmt::join(entries_, "\n")); }
  std::string asTable() const { return fmt::format("{{ {} }}", fmt::join(entries_, ", ")); }

 private:
  std::vector<std::string> entries_;
};

class LevelWriter {
 public:
  LevelWriter(const LevelDesign& level, const NativeStyle* style)
      : level_(level), style_(level.isDos() ? nullptr : style) {
    for (const Texture& texture : level.ownTextures.deep) shapeCorners_.push_back(shapeCorner(texture));
    shapesInPieces_ = shapesFitInPieces();
  }

  std::string write() {
    std::string text = facts();
    inFile("the level cannot be written as TOML", [&] { parseNativeFacts(text); });
    text += list("objects", level_.objects, &LevelWriter::objectLine);
    text += list("pieces", level_.pieces, &LevelWriter::pieceLine);
    text += list("steel", level_.steel, &LevelWriter::steelLine);
    text += list("one_way", level_.oneWay, &LevelWriter::oneWayLine);
    if (level_.palette != (style_ ? style_->palette : Palette{})) {
      text += '\n' + Entries().block("palette", formatColours(level_.palette) + '\n').asLines();
    }
    for (const Texture& texture : level_.ownTextures.shallow) text += textureTable(texture, false, false);
    for (std::size_t i = 0; i < shapeCorners_.size() && !shapesInPieces_; ++i) {
      text += textureTable(level_.ownTextures.deep[i], true, shapeCorners_[i].has_value());
    }
    return text;
  }

 private:
  /// Where the texture's recipe puts it, if that still draws exactly this texture.
  std::optional<Point> shapeCorner(const Texture& texture) {
    std::optional<Point> corner;
    if (!style_ || texture.recipe.empty()) return corner;
    try {
      Fields::parse(fmt::format("shape = {{ {} }}", texture.recipe), [&](Fields& file) {
        file.table("shape", [&](Fields& fields) {
          const LevelShape shape = readLevelShape(fields, *style_->paintbox, level_.bounds(), budget_);
          if (shape.texture == texture) corner = shape.at;
        });
      });
    } catch (const Error&) {
      corner.reset();  // The level has taken a style that lacks the material, so the pixels are written.
    }
    return corner;
  }

  static bool usesOwnDeep(const Piece& piece) { return piece.ownTexture && piece.kind == PieceKind::Deep; }

  /// A shape on a piece's line takes the next number, so the pieces must first use them in order.
  bool shapesFitInPieces() const {
    std::size_t next = 0;
    for (const Piece& piece : level_.pieces) {
      next +=
          usesOwnDeep(piece) && static_cast<std::size_t>(piece.texture) == next && next < shapeCorners_.size()
              ? 1
              : 0;
    }
    return next == shapeCorners_.size() && !std::ranges::contains(shapeCorners_, std::optional<Point>{});
  }

  std::string facts() const {
    const Size usual = level_.isDos() ? kDosLevelSize : kNewLevelSize;
    Entries skills;
    for (const Skill skill : kSkills) {
      if (!level_.isDos() && level_.skills[skill] == kUnlimitedSkill) {
        skills.text(nameOf(skill), "unlimited");
      } else {
        skills.number(nameOf(skill), level_.skills[skill]);
      }
    }
    Entries file;
    file.always("lemmus-level", kVersion).raw("title", quotedText(level_.title));
    file.text("advice", level_.advice).text("rating", level_.rating);
    if (level_.isDos()) file.text("rules", nameOf(level_.rules));
    file.text("style", level_.style.name).number("set", level_.style.set, level_.isDos() ? -1 : 0);
    file.number("special", level_.style.special)
        .text("source", level_.style.source)
        .text("music", level_.music);
    if (level_.size != usual) file.size(level_.size);
    file.always("lemmings", level_.lemmings).always("needed", level_.needed);
    file.always("rate", level_.rate).always("minutes", level_.minutes);
    if (!skills.empty()) file.raw("skills", skills.asTable());
    file.raw("view", fmt::format("[{}, {}]", level_.firstView.x, level_.firstView.y));
    file.flag("superlemming", level_.superlemming);
    file.number("arrow_colour", level_.arrowColour, style_ ? style_->arrowColour : 0);
    return file.asLines();
  }

  template <typename Item, typename Line>
  std::string list(std::string_view key, const std::vector<Item>& items, Line line) {
    if (items.empty()) return {};
    std::string text = fmt::format("\n{} = [\n", key);
    for (const Item& item : items) text += fmt::format("  {},\n", (this->*line)(item).asTable());
    return text + "]\n";
  }

  Entries objectLine(const Object& object) const {
    Entries line;
    Palette16 usualPalette{};
    if (style_ && style_->graphics.objects.contains(object.id)) {
      const ObjectArt& art = *style_->graphics.objects.at(object.id);
      usualPalette = art.palette;
      line.text("name", art.name);
    } else {
      if (!level_.isDos() || object.id.kind != ObjectKind::Numbered) {
        line.text("kind", kObjectKindNames[static_cast<std::size_t>(object.id.kind)]);
      }
      line.always("number", object.id.number).flag("custom", object.id.custom);
    }
    line.at(object.at).number("length", object.length);
    line.text("facing", object.facing == Direction::Left ? "left" : "");
    line.flag("behind", object.behind)
        .flag("on_terrain", object.onTerrain)
        .flag("upside_down", object.upsideDown);
    line.number("slot", object.slot, usualSlot(object.id, &object - level_.objects.data()));
    line.number("spare", object.spareBits);
    if (object.palette != usualPalette) line.raw("palette", quotedText(formatColours(object.palette)));
    return line;
  }

  /// What the piece is made of, and where it lies.
  Entries substanceOf(const Piece& piece) {
    Entries line;
    const auto index = static_cast<std::size_t>(piece.texture);
    const bool deep = piece.kind == PieceKind::Deep;
    if (shapesInPieces_ && usesOwnDeep(piece) && index == shapesWritten_ && index < shapeCorners_.size()) {
      ++shapesWritten_;
      line.add(level_.ownTextures.deep[index].recipe);
      return piece.at == shapeCorners_[index] && !piece.size ? line : line.at(piece.at);
    }
    if (style_ && deep && !piece.ownTexture && index < style_->graphics.textures->deep.size()) {
      return line.text("texture", style_->graphics.textures->deep[index].name).at(piece.at);
    }
    const bool plain = piece.kind == PieceKind::Plain;
    line.flag("plain", plain).number("texture", piece.texture, plain ? 0 : -1);
    return line.flag("deep", deep).flag("own", piece.ownTexture).at(piece.at);
  }

  Entries pieceLine(const Piece& piece) {
    Entries line = substanceOf(piece);
    if (piece.size) line.size(*piece.size);
    line.number("colour", piece.colour).flag("erase", piece.erase).flag("behind", piece.behind);
    line.flag("on_terrain", piece.onTerrain).flag("upside_down", piece.upsideDown);
    line.flag("mirrored", piece.mirrored).flag("swap_axes", piece.swapAxes);
    if (const Mapping& m = piece.mapping; m != Mapping{}) {
      line.raw("mapping", fmt::format("[{}, {}, {}, {}]", m.u0, m.v0, m.du, m.dv));
    }
    if (!piece.colourMap.empty()) line.raw("colours", fmt::format("[{}]", fmt::join(piece.colourMap, ", ")));
    return line.number("spare", piece.spareBits);
  }

  Entries steelLine(const SteelArea& area) const {
    Entries line;
    line.at(area.box.corner()).size(area.box.size());
    return line.number("slot", area.slot, level_.isDos() ? &area - level_.steel.data() : 0)
        .number("spare", area.spareBits);
  }

  Entries oneWayLine(const OneWayArea& area) const {
    const std::size_t name = !area.permits ? 2 : area.permits == Direction::Left ? 0 : 1;
    return Entries().at(area.box.corner()).size(area.box.size()).text("permits", kDirectionNames[name]);
  }

  std::string textureTable(const Texture& texture, bool deep, bool shape) const {
    Entries table;
    if (shape) {
      // No material's name holds a comma, and an outline has no blank after one.
      std::string lines = texture.recipe;
      for (std::size_t at = 0; (at = lines.find(", ", at)) != std::string::npos;) lines.replace(at, 2, "\n");
      table.add(lines);
    } else {
      const auto wide = [](const Bitmap& picture) {
        return std::ranges::any_of(picture.pixels, [](std::uint8_t pixel) { return pixel > 15; });
      };
      const int digits = deep || wide(texture.picture) || wide(texture.cover) ? 2 : 1;
      table.text("name", texture.name).flag("deep", deep).number("digits", digits, deep ? 2 : 1);
      table.flag("looks_like_steel", texture.looksLikeSteel)
          .block("pixels", formatPixels(texture.picture, digits));
      if (!texture.cover.empty()) table.block("cover", formatPixels(texture.cover, digits));
    }
    return "\n[[textures]]\n" + table.asLines();
  }

  const LevelDesign& level_;
  const NativeStyle* style_;
  DrawingBudget budget_;
  /// For each of the level's own deep textures. Absent if it must be written as pixels.
  std::vector<std::optional<Point>> shapeCorners_;
  bool shapesInPieces_ = false;
  std::size_t shapesWritten_ = 0;
};

}  // namespace
}  // namespace native

std::string formatNativeLevel(const LevelDesign& level, const NativeStyle* style) {
  return native::LevelWriter(level, style).write();
}

}  // namespace lemmus

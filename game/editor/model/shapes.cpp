#include "game/editor/model/shapes.hpp"

#include "formats/native/art/shape.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/native_style.hpp"

namespace lemmus::editor {
std::vector<std::string> materialsOf(const NativeStyle& style) {
  std::vector<std::string> names;
  for (const native::Material& material : style.paintbox->materials) names.push_back(material.name);
  return names;
}

Piece makeShape(Level& level, const NativeStyle& style, const std::string& material,
                const std::vector<Point>& outline) {
  std::string points;
  for (const Point point : outline) points += fmt::format(" {},{}", point.x, point.y);
  // Going through a native file's own words lets the level be saved with the outline in place of the pixels.
  native::LevelShape shape;
  try {
    native::Fields::parse(fmt::format("material = \"{}\"\noutline = \"{}\"", material, points),
                          [&](native::Fields& fields) {
                            native::DrawingBudget budget;
                            shape = native::readLevelShape(fields, *style.paintbox, level.bounds(), budget);
                          });
  } catch (const Error&) {
    throw Error("that outline encloses nothing inside the level, or far too much; draw it again");
  }
  level.ownTextures.deep.push_back(std::move(shape.texture));
  return {.kind = PieceKind::Deep,
          .texture = static_cast<int>(level.ownTextures.deep.size()) - 1,
          .ownTexture = true,
          .at = shape.at};
}

}  // namespace lemmus::editor

#include "game/editor/canvas_picture.hpp"

#include <utility>

#include "game/editor/model/checks.hpp"
#include "video/physics_view.hpp"
#include "video/scenery.hpp"

namespace lemmus::editor {
namespace {

constexpr Colour kOutside = Colour::rgb(3, 3, 4);
constexpr Colour kEraserTint = Colour::rgb(31, 9, 12);
constexpr int kOtherLayersShade = 13;
constexpr int kOutsideShade = 6;

Palette opaqueColours(const Level& level) {
  Palette colours = level.palette;
  for (Colour& colour : colours) colour = colour.opaque();
  return colours;
}

void drawObjectAlone(Surface target, Point origin, const Level& level, const Object& object) {
  const ObjectArt* art = level.artOf(object);
  const Rect box = level.boxOf(object).moved(Point{} - origin);
  const Rect shown = box.clipped(target.bounds());
  if (!art || art->frames.empty() || shown.empty()) return;
  const bool isOpen = isEntrance(object) || art->startFrame >= std::ssize(art->frames);
  const Bitmap& picture = art->frames[isOpen ? 0 : art->startFrame].picture;
  const int firstColumn = object.id.kind == ObjectKind::Water ? 1 : 0;
  const Colour* colours = level.isDos() ? level.palette.data() : object.palette.data();
  for (int y = shown.y; y < shown.endY() && !picture.empty(); ++y) {
    const std::uint8_t* row =
        picture.row((object.upsideDown ? box.endY() - 1 - y : y - box.y) % picture.height);
    for (int x = shown.x; x < shown.endX(); ++x) {
      const int value = row[(x - box.x + firstColumn) % picture.width];
      if (value != 0) target.at(x, y) = colours[value & 15].opaque();
    }
  }
}

/// The terrain and objects beyond the level's edges, and for now also within them.
void drawOutside(Surface target, Rect window, const Level& level) {
  Bitmap pixels(window.size());
  for (const Piece& piece : level.pieces) paintInWindow(level, piece, window, pixels);
  target.blit(pixels, {}, opaqueColours(level));
  for (const Object& object : level.objects) drawObjectAlone(target, window.corner(), level, object);
  target.darken(target.bounds(), kOutsideShade);
}

void drawLayerAlone(Surface target, Point origin, const Level& level, Layer layer) {
  target.darken(target.bounds(), kOtherLayersShade);
  const Rect window = Rect::at(origin, target.size());
  Bitmap pixels(window.size());
  for (const Item item : itemsOn(level, layer)) {
    if (item.kind == ItemKind::Object) drawObjectAlone(target, origin, level, level.objects[item.index]);
    if (item.kind != ItemKind::Piece) continue;
    Piece piece = level.pieces[item.index];
    if (layer == Layer::Erasers) piece.behind = piece.onTerrain = false;
    piece.erase = false;
    paintInWindow(level, std::move(piece), window, pixels);
  }
  Palette colours = opaqueColours(level);
  for (Colour& colour : colours)
    colour = layer == Layer::Erasers ? mixed(colour, kEraserTint, kFullShade / 2) : colour;
  target.blit(pixels, {}, colours);
}

}  // namespace

void drawRecord(Surface target, Point origin, const Level& level, const Record& record) {
  if (const auto* object = std::get_if<Object>(&record)) drawObjectAlone(target, origin, level, *object);
  const auto* piece = std::get_if<Piece>(&record);
  const Rect window = piece ? level.boxOf(*piece).clipped(Rect::at(origin, target.size())) : Rect{};
  if (window.empty()) return;
  const Bitmap shape = shapeOf(level, *piece, window);
  if (erases(level, *piece)) return target.stamp(shape, window.corner() - origin, kEraserTint);
  target.blit(shape, window.corner() - origin, opaqueColours(level));
}

void CanvasPicture::draw(Surface target, const Document& document, const View& view, Layer layer,
                         const std::optional<Record>& ghost) {
  const Level& level = document.level();
  const Rect window = Rect::at(view.visible().corner(), target.size());
  const Rect inside = window.clipped(level.bounds());
  if (inside != window) {
    target.fill(kOutside);
    if (view.fullBoundaries) drawOutside(target, window, level);
  }
  if (!inside.empty()) {
    const Surface field = target.part(inside.moved(Point{} - window.corner()));
    if (view.trueTiles) {
      if (std::exchange(revision_, document.revision()) != document.revision()) {
        start_ = std::make_shared<Simulation>(startOfAny(level, document.terrain()));
      }
      drawPhysics(field, inside.corner(), *start_);
    } else {
      drawScenery(field, {inside.corner()}, level, document.terrain());
    }
    if (layer != Layer::All) {
      drawLayerAlone(view.fullBoundaries ? target : field, (view.fullBoundaries ? window : inside).corner(),
                     level, layer);
    }
  }
  if (ghost) drawRecord(target, window.corner(), level, *ghost);
}

}  // namespace lemmus::editor

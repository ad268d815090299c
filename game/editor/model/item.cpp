#include "game/editor/model/item.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/limits.hpp"
#include "level/compose.hpp"

namespace lemmus::editor {
namespace {

constexpr int kPlaceholderSide = 8;
constexpr int kRimWidth = 2;

/// The smallest rectangle that holds every pixel that is not 0.
Rect inkOf(const Bitmap& picture) {
  const auto blank = [&](Rect line) {
    for (int y = line.y; y < line.endY(); ++y) {
      if (std::any_of(picture.row(y) + line.x, picture.row(y) + line.endX(), std::identity())) return false;
    }
    return true;
  };
  Rect ink = picture.bounds();
  while (!ink.empty() && blank({ink.x, ink.endY() - 1, ink.width, 1})) --ink.height;
  while (!ink.empty() && blank({ink.x, ink.y, ink.width, 1}))
    ink = {ink.x, ink.y + 1, ink.width, ink.height - 1};
  while (!ink.empty() && blank({ink.endX() - 1, ink.y, 1, ink.height})) --ink.width;
  while (!ink.empty() && blank({ink.x, ink.y, 1, ink.height}))
    ink = {ink.x + 1, ink.y, ink.width - 1, ink.height};
  return ink;
}

template <typename One>
Rect visibleBox(const Level& level, const One& one) {
  Rect box;
  if constexpr (requires { one.box; }) {
    box = one.box;
  } else if constexpr (std::is_same_v<One, Piece>) {
    // A `ds` piece is resized by its own box.
    box = level.isDos() ? inkBoxOf(level, one) : level.boxOf(one);
  } else {
    box = level.boxOf(one);
  }
  return box.empty() ? Rect::at(box.corner(), {kPlaceholderSide, kPlaceholderSide}) : box;
}

bool liesOn(const Level& level, Item item, Layer layer) {
  if (layer == Layer::All) return true;
  switch (item.kind) {
    case ItemKind::Piece:
      return layer == (erases(level, level.pieces[item.index]) ? Layer::Erasers : Layer::Terrain);
    case ItemKind::Steel: return layer == Layer::Steel;
    case ItemKind::OneWay: return layer == Layer::OneWay;
    case ItemKind::Object: break;
  }
  const Object& object = level.objects[item.index];
  const Effect effect = effectOf(level, object);
  if (layer == Layer::OneWay) return effect == Effect::OneWayLeft || effect == Effect::OneWayRight;
  return layer == Layer::Objects || (layer == Layer::Triggers && !isOnlyPicture(level, object));
}

bool isHit(const Level& level, Item item, Layer layer, Point at) {
  if (item.kind == ItemKind::Piece &&
      !level.boxOf(level.pieces[item.index]).grown(kPlaceholderSide).contains(at))
    return false;
  const Rect box = boxOf(level, item);
  if (item.kind == ItemKind::Object)
    return box.contains(at) || level.zoneOf(level.objects[item.index]).contains(at);
  if (!box.contains(at)) return false;
  if (item.kind != ItemKind::Piece) return layer != Layer::All || !box.grown(-kRimWidth).contains(at);
  const Piece& piece = level.pieces[item.index];
  const bool hasNoPicture = level.boxOf(piece).empty() || lacksTexture(level, piece) ||
                            (piece.kind == PieceKind::Plain && piece.colour == 0);
  return hasNoPicture || shapeOf(level, piece, Rect::at(at, {1, 1})).at(0, 0) != 0;
}

std::string describePiece(const Level& level, const Piece& piece) {
  const Texture* texture = level.textureOf(piece);
  const char* word = erases(level, piece) ? "Eraser" : "Piece";
  if (piece.kind == PieceKind::Plain) return fmt::format("{}: plain block", word);
  if (texture && !texture->name.empty() && !level.isDos()) return fmt::format("{}: {}", word, texture->name);
  return fmt::format("{}: {}texture {}{}", word, piece.ownTexture ? "own " : "", piece.texture,
                     texture ? "" : " (missing)");
}

std::string describeObject(const Level& level, const Object& object) {
  static constexpr std::array kWords{
      "Decoration", "Exit",         "Pusher to the left", "Pusher to the right", "Trap",         "Water",
      "Fire",       "One-way left", "One-way right",      "Steel object",        "Blocker field"};
  const ObjectArt* art = level.artOf(object);
  const auto effect = std::min(static_cast<std::size_t>(effectOf(level, object)), kWords.size() - 1);
  const char* word = isEntrance(object) ? "Entrance" : kWords[effect];
  if (!art) return fmt::format("Object {} (missing)", object.id.number);
  if (level.isDos()) return fmt::format("{}: object {}", word, object.id.number);
  return art->name.empty() ? word : fmt::format("{}: {}", word, art->name);
}

}  // namespace

Record recordOf(const Level& level, Item item) {
  return withList(level, item.kind, [&](const auto& list) { return Record(list[item.index]); });
}

void setRecord(Level& level, Item item, const Record& record) {
  withList(level, item.kind,
           [&]<typename One>(std::vector<One>& list) { list[item.index] = std::get<One>(record); });
}

Record moved(Record record, Point by) {
  // Half the readers' limit leaves room for the record's size.
  const auto step = [](int& value, int distance) {
    value = std::clamp(value + distance, std::min(value, -kMaxCoordinate / 2),
                       std::max(value, kMaxCoordinate / 2));
  };
  std::visit(
      [&](auto& one) {
        if constexpr (requires { one.box; }) {
          step(one.box.x, by.x);
          step(one.box.y, by.y);
        } else {
          step(one.at.x, by.x);
          step(one.at.y, by.y);
        }
      },
      record);
  return record;
}

Rect inkBoxOf(const Level& level, const Piece& piece) {
  const Rect box = level.boxOf(piece);
  const Texture* texture = level.textureOf(piece);
  if (!texture || box.size() != texture->picture.size() || piece.swapAxes) return box;
  const bool mappedUpsideDown = piece.mapping == Mapping{0, 256 * (box.height - 1), 256, -256};
  Rect ink = inkOf(texture->cover.empty() ? texture->picture : texture->cover);
  if (ink.empty() || !piece.colourMap.empty() || (!mappedUpsideDown && piece.mapping != Mapping{}))
    return box;
  if (piece.mirrored) ink.x = box.width - ink.endX();
  if (piece.upsideDown != mappedUpsideDown) ink.y = box.height - ink.endY();
  return ink.moved(piece.at);
}

Rect boxOf(const Level& level, const Record& record) {
  return std::visit([&](const auto& one) { return visibleBox(level, one); }, record);
}

Rect boxOf(const Level& level, Item item) {
  return withList(level, item.kind, [&](const auto& list) { return visibleBox(level, list[item.index]); });
}

Rect boxOf(const Level& level, const Selection& selection) {
  Rect all;
  for (const Item item : selection) all = all.joined(boxOf(level, item));
  return all;
}

bool lacksTexture(const Level& level, const Piece& piece) {
  return piece.kind != PieceKind::Plain && !level.textureOf(piece);
}

bool erases(const Level& level, const Piece& piece) {
  return piece.erase && !(level.isDos() && piece.behind);
}

Effect effectOf(const Level& level, const Object& object) {
  switch (object.id.kind) {
    case ObjectKind::Exit: return Effect::Exit;
    case ObjectKind::Trap: return Effect::Trap;
    case ObjectKind::Hazard: return Effect::Fire;
    case ObjectKind::Water: return Effect::Water;
    default: break;
  }
  const ObjectArt* art = level.artOf(object);
  return art && level.isDos() ? art->effect : Effect::None;
}

bool isOnlyPicture(const Level& level, const Object& object) {
  return !isEntrance(object) && (effectOf(level, object) == Effect::None || level.zoneOf(object).empty());
}

std::string describe(const Level& level, const Record& record) {
  if (const auto* piece = std::get_if<Piece>(&record)) return describePiece(level, *piece);
  if (const auto* object = std::get_if<Object>(&record)) return describeObject(level, *object);
  return std::holds_alternative<SteelArea>(record) ? "Steel area" : "One-way area";
}

void paintInWindow(const Level& level, Piece piece, Rect window, Bitmap& pixels) {
  piece.at = piece.at - window.corner();
  paintPiece(level, piece, pixels);
}

Bitmap shapeOf(const Level& level, Piece piece, Rect window) {
  piece.erase = piece.behind = piece.onTerrain = false;
  Bitmap pixels(window.size());
  paintInWindow(level, std::move(piece), window, pixels);
  return pixels;
}

Selection itemsOn(const Level& level, Layer layer) {
  Selection items;
  for (const ItemKind kind : kItemKinds) {
    const auto count = withList(level, kind, [](const auto& list) { return std::ssize(list); });
    for (int index = 0; index < count; ++index) {
      if (liesOn(level, {kind, index}, layer)) items.push_back({kind, index});
    }
  }
  return items;
}

std::vector<Item> itemsAt(const Level& level, Layer layer, Point at) {
  std::vector<Item> items = itemsOn(level, layer);
  std::erase_if(items, [&](Item item) { return !isHit(level, item, layer, at); });
  std::ranges::reverse(items);
  return items;
}

Selection itemsWithin(const Level& level, Layer layer, Rect area) {
  Selection items = itemsOn(level, layer);
  std::erase_if(items, [&](Item item) { return area.joined(boxOf(level, item)) != area; });
  return items;
}

}  // namespace lemmus::editor

#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "level/level.hpp"

namespace lemmus::editor {

/// In the order of `Record`.
enum class ItemKind : std::uint8_t { Piece, Object, Steel, OneWay };
inline constexpr std::array kItemKinds{ItemKind::Piece, ItemKind::Object, ItemKind::Steel, ItemKind::OneWay};

/// Names one record of a level by its place in its list.
struct Item {
  ItemKind kind = ItemKind::Piece;
  int index = 0;

  auto operator<=>(const Item&) const = default;
};

/// Sorted, with no item twice.
using Selection = std::vector<Item>;
/// Anything that can be placed in a level.
using Record = std::variant<Piece, Object, SteelArea, OneWayArea>;

/// What is shown, and so what can be picked.
enum class Layer : std::uint8_t { All, Terrain, Erasers, Objects, Triggers, Steel, OneWay };

/// The side of a cell of the DOS trigger map, and that of its largest steel area.
inline constexpr int kDosCell = 4;
inline constexpr int kDosLargestSteel = 64;

/// Calls `visit` with the level's list of that kind.
template <typename AnyLevel, typename Visit>
decltype(auto) withList(AnyLevel& level, ItemKind kind, Visit&& visit) {
  switch (kind) {
    case ItemKind::Piece: return visit(level.pieces);
    case ItemKind::Object: return visit(level.objects);
    case ItemKind::Steel: return visit(level.steel);
    default: return visit(level.oneWay);
  }
}

Record recordOf(const Level& level, Item item);
/// The record must be of the item's kind.
void setRecord(Level& level, Item item, const Record& record);
Record moved(Record record, Point by);

/// A piece's box without the blank margin that the textures of the original games have.
Rect inkBoxOf(const Level& level, const Piece& piece);
/// Never empty: a record without a picture or a size gets a small box, so that it can be seen and picked.
Rect boxOf(const Level& level, const Record& record);
Rect boxOf(const Level& level, Item item);
Rect boxOf(const Level& level, const Selection& selection);

/// It names a texture that is not there.
bool lacksTexture(const Level& level, const Piece& piece);
bool erases(const Level& level, const Piece& piece);
/// What an object does to a lemming in its zone, in either family, even in a slot where it does not act.
Effect effectOf(const Level& level, const Object& object);
/// It is no entrance and has no trigger.
bool isOnlyPicture(const Level& level, const Object& object);
/// A few words, such as "Exit" or "Eraser 12".
std::string describe(const Level& level, const Record& record);

/// Paints the piece on `pixels`, which show `window`. That may lie outside the level.
void paintInWindow(const Level& level, Piece piece, Rect window, Bitmap& pixels);
/// What a piece would paint in `window` if it were alone and added terrain.
Bitmap shapeOf(const Level& level, Piece piece, Rect window);

/// In painting order.
Selection itemsOn(const Level& level, Layer layer);
/// Topmost first. Pieces count only where they have a pixel. Among all layers, areas count only at their rim.
std::vector<Item> itemsAt(const Level& level, Layer layer, Point at);
/// Those that lie wholly inside.
Selection itemsWithin(const Level& level, Layer layer, Rect area);

}  // namespace lemmus::editor

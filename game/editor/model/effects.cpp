#include "game/editor/model/effects.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "formats/dos/graphics.hpp"
#include "game/editor/model/edits.hpp"
#include "level/compose.hpp"

namespace lemmus::editor {
namespace {

/// Mirrors records so that column x becomes column `span - 1 - x`.
class Mirror {
 public:
  Mirror(const Level& level, int span) : level_(level), span_(span) {}

  void operator()(Piece& piece) const {
    // A picture that cannot be mirrored keeps its blank margin on the same side.
    const Rect box = level_.isDos() ? inkBoxOf(level_, piece) : level_.boxOf(piece);
    piece.at.x += span_ - box.endX() - box.x;
    if (!level_.isDos() && piece.kind != PieceKind::Plain) piece.mirrored = !piece.mirrored;
  }
  void operator()(SteelArea& steel) const { steel.box.x = span_ - steel.box.endX(); }
  void operator()(OneWayArea& oneWay) const {
    oneWay.box.x = span_ - oneWay.box.endX();
    if (oneWay.permits) oneWay.permits = opposite(*oneWay.permits);
  }
  void operator()(Object& object) const {
    const Rect before = anchorOf(object);
    if (level_.isDos()) object.id = counterpart(object);
    if (!level_.isDos() && isEntrance(object)) object.facing = opposite(object.facing);
    const Rect after = anchorOf(object);
    object.at.x = span_ - object.at.x - before.x - after.x - (before.width + after.width) / 2;
  }

 private:
  static Direction opposite(Direction direction) {
    return direction == Direction::Left ? Direction::Right : Direction::Left;
  }

  /// The part of an object that must land on its mirror image, from the object's position.
  Rect anchorOf(Object object) const {
    object.at = {};
    if (isEntrance(object) && !level_.isDos()) return {0, 0, 1, 1};
    return isEntrance(object) || isOnlyPicture(level_, object) ? level_.boxOf(object) : level_.zoneOf(object);
  }

  /// Of a DOS one-way wall, the one that points the other way.
  ObjectId counterpart(const Object& object) const {
    std::vector<ObjectId> left;
    std::vector<ObjectId> right;
    for (const auto& [id, art] : level_.graphics.objects) {
      if (art->effect == Effect::OneWayLeft) left.push_back(id);
      if (art->effect == Effect::OneWayRight) right.push_back(id);
    }
    for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) {
      if (object.id == left[i]) return right[i];
      if (object.id == right[i]) return left[i];
    }
    return object.id;
  }

  const Level& level_;
  int span_;
};

/// Paints a window of the terrain again, without the pieces whose boxes have been emptied.
Bitmap repaint(const Level& level, const std::vector<Rect>& boxes, Rect window) {
  Bitmap pixels(window.size());
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (!boxes[i].clipped(window).empty()) paintInWindow(level, level.pieces[i], window, pixels);
  }
  return pixels;
}

bool showsIn(const Bitmap& terrain, Rect window, const Bitmap& pixels) {
  for (int y = 0; y < window.height; ++y) {
    if (!std::equal(pixels.row(y), pixels.row(y) + window.width, terrain.row(window.y + y) + window.x))
      return false;
  }
  return true;
}

bool looksLikeSteel(const Level& level, const Piece& piece) {
  // These hold the pieces of the DOS sets under the same numbers.
  static constexpr std::array<std::string_view, 9> kStandardArchives{
      "winlemm_Soil",  "winlemm_Fire", "winlemm_Marble", "winlemm_Pillar", "winlemm_Ice",
      "winlemm_Brick", "winlemm_Rock", "winlemm_Snow",   "winlemm_Bubble"};
  const Texture* texture = level.textureOf(piece);
  if (!texture || erases(level, piece)) return false;
  const auto set = indexOfName(kStandardArchives, level.style.name);
  return texture->looksLikeSteel || (set && !piece.ownTexture && dos::isSteelPlate(*set, piece.texture));
}

/// Whether a fair part of what shows of the piece lies in no steel area.
bool isUnprotected(const Level& level, const Bitmap& terrain, const Piece& piece) {
  const Rect window = inkBoxOf(level, piece).clipped(level.bounds());
  if (window.empty()) return false;
  Bitmap shape = shapeOf(level, piece, window);
  for (const SteelArea& steel : level.steel) {
    // DOS steel lies on a grid, so it cannot follow a piece to the pixel.
    const Rect covered = steel.box.grown(level.isDos() ? kDosCell / 2 : 0).clipped(window);
    for (int y = covered.y; y < covered.endY() && !covered.empty(); ++y) {
      std::fill_n(&shape.at(covered.x - window.x, y - window.y), covered.width, 0);
    }
  }
  int showing = 0;
  for (int y = 0; y < window.height; ++y) {
    for (int x = 0; x < window.width; ++x) {
      showing += shape.at(x, y) != 0 && shape.at(x, y) == terrain.at(window.x + x, window.y + y) ? 1 : 0;
    }
  }
  // Terrain that hides the piece has its colour here and there by chance.
  return showing * 4 > window.width * window.height;
}

/// Joins boxes that make a rectangle together, because the files have room for few areas.
void joinBoxes(std::vector<Rect>& boxes) {
  for (const bool sideways : {true, false}) {
    const auto key = [&](Rect box) {
      return sideways ? std::tuple(box.y, box.height, box.x) : std::tuple(box.x, box.width, box.y);
    };
    std::ranges::sort(boxes, {}, key);
    std::vector<Rect> joined;
    for (const Rect box : boxes) {
      const Rect last = joined.empty() ? Rect{} : joined.back();
      const bool continues = sideways ? box.y == last.y && box.height == last.height && box.x <= last.endX()
                                      : box.x == last.x && box.width == last.width && box.y <= last.endY();
      if (continues) {
        joined.back() = last.joined(box);
      } else {
        joined.push_back(box);
      }
    }
    boxes = std::move(joined);
  }
}

}  // namespace

void flip(Level& level) {
  Selection items = itemsOn(level, Layer::All);
  // The DOS record has no place for the mirror image of a piece far beyond an edge.
  std::erase_if(items, [&](Item item) {
    if (!level.isDos() || item.kind != ItemKind::Piece) return false;
    const Rect box = inkBoxOf(level, level.pieces[item.index]);
    return box.x >= level.size.width || box.endX() <= 0;
  });
  const Mirror mirror(level, level.size.width);
  for (const Item item : items) withList(level, item.kind, [&](auto& list) { mirror(list[item.index]); });
  level.firstView.x = level.size.width - level.firstView.x;
}

void flip(Level& level, const Selection& selection) {
  const Rect box = boxOf(level, selection);
  const int step = stepOf(level, selection).x;
  const Mirror mirror(level, floorDiv(box.x + box.endX(), step) * step);
  for (const Item item : selection) withList(level, item.kind, [&](auto& list) { mirror(list[item.index]); });
}

int removeIdlePieces(Level& level) {
  std::vector<Rect> boxes;
  boxes.reserve(level.pieces.size());
  for (const Piece& piece : level.pieces) {
    boxes.push_back(level.graphics.special ? Rect{} : level.boxOf(piece).clipped(level.bounds()));
  }
  const Bitmap terrain = repaint(level, boxes, level.bounds());
  // Removing a piece can leave an eraser with nothing to do, so go round until nothing more goes.
  for (bool removed = true; std::exchange(removed, false);) {
    for (auto box = boxes.rbegin(); box != boxes.rend(); ++box) {
      const Rect window = std::exchange(*box, {});
      if (window.empty()) continue;
      if (showsIn(terrain, window, repaint(level, boxes, window))) {
        removed = true;
      } else {
        *box = window;
      }
    }
  }
  Selection idle;
  for (int i = 0; i < std::ssize(boxes); ++i) {
    if (boxes[i].empty()) idle.push_back({ItemKind::Piece, i});
  }
  const auto count = static_cast<int>(idle.size());
  remove(level, idle);
  return count;
}

std::vector<int> unprotectedSteelPieces(const Level& level, const Bitmap& terrain) {
  std::vector<int> found;
  for (int i = 0; i < std::ssize(level.pieces) && !level.graphics.special; ++i) {
    if (looksLikeSteel(level, level.pieces[i]) && isUnprotected(level, terrain, level.pieces[i]))
      found.push_back(i);
  }
  return found;
}

int coverSteelPieces(Level& level) {
  std::vector<Rect> boxes;
  for (const int piece : unprotectedSteelPieces(level, composeTerrain(level))) {
    boxes.push_back(inkBoxOf(level, level.pieces[piece]).clipped(level.bounds()));
  }
  joinBoxes(boxes);
  std::size_t added = 0;
  for (const Rect box : boxes) added += add(level, steelOver(level, box)).size();
  return static_cast<int>(added);
}

void adoptStyle(Level& level) {
  for (Piece& piece : level.pieces) {
    if (piece.ownTexture || !lacksTexture(level, piece)) continue;
    // Native styles have only textures of 256 colours, and most archives only those of 16.
    Piece other = piece;
    other.kind = piece.kind == PieceKind::Deep ? PieceKind::Shallow : PieceKind::Deep;
    other.colourMap.clear();
    if (level.textureOf(other)) piece = other;
  }
  for (Object& object : level.objects) {
    if (!level.artOf(object)) {
      const auto like = level.graphics.objects.lower_bound({object.id.kind, 0, false});
      if (like == level.graphics.objects.end() || like->first.kind != object.id.kind) continue;
      object.id = like->first;
    }
    object.palette = level.artOf(object)->palette;
  }
}

}  // namespace lemmus::editor

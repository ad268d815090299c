#include "game/editor/model/edits.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/error.hpp"

namespace lemmus::editor {
namespace {

constexpr int kDosPictureStep = 8;
constexpr int kNewWaterLength = 64;

template <typename One>
constexpr bool kHasSlot = requires(One one) { one.slot; };

/// Returns its place in the list, which in DOS is in the order of the slots.
template <typename One>
int insertRecord(std::vector<One>& list, One one, bool dos) {
  auto place = list.end();
  if constexpr (kHasSlot<One>) {
    if (dos) {
      one.slot = 0;
      for (place = list.begin(); place != list.end() && place->slot <= one.slot; ++place)
        one.slot = place->slot + 1;
    }
  }
  const auto index = static_cast<int>(place - list.begin());
  list.insert(place, std::move(one));
  return index;
}

std::vector<bool> chosenOf(const Level& level, const Selection& selection, ItemKind kind) {
  std::vector<bool> chosen(withList(level, kind, [](const auto& list) { return list.size(); }));
  for (const Item item : selection) {
    if (item.kind == kind) chosen[item.index] = true;
  }
  return chosen;
}

/// The old place of each record after the chosen ones have moved toward the end of `order`.
void raise(const Level& level, ItemKind kind, const std::vector<bool>& chosen, bool allTheWay,
           std::vector<int>& order) {
  const auto isChosen = [&](int index) { return chosen[index]; };
  auto last = order.end();
  if (!allTheWay) {
    Rect box;
    for (const int index : order) box = chosen[index] ? box.joined(boxOf(level, Item{kind, index})) : box;
    const auto next = std::find_if_not(std::ranges::find_if(order, isChosen), order.end(), isChosen);
    last = std::find_if(next, order.end(), [&](int index) {
      return !chosen[index] && !boxOf(level, Item{kind, index}).clipped(box).empty();
    });
    if (last == order.end() || kind != ItemKind::Piece) last = next;
    if (last != order.end()) ++last;
  }
  std::stable_partition(order.begin(), last, std::not_fn(isChosen));
}

template <typename One>
void reorder(std::vector<One>& list, const std::vector<int>& order, bool dos) {
  const std::vector<One> old = list;
  for (std::size_t i = 0; i < list.size(); ++i) {
    list[i] = old[order[i]];
    if constexpr (kHasSlot<One>) {
      if (dos) list[i].slot = old[i].slot;
    }
  }
}

Rect onCells(Rect box) {
  const auto nearest = [](int value) { return floorDiv(value + kDosCell / 2, kDosCell) * kDosCell; };
  const Point corner{nearest(box.x), nearest(box.y)};
  return Rect::at(corner, {std::max(kDosCell, nearest(box.endX()) - corner.x),
                           std::max(kDosCell, nearest(box.endY()) - corner.y)});
}

/// Points the piece at the same texture in `to`, which gets it if need be.
void carryTexture(Piece& piece, Texture texture, TextureSet& to) {
  std::vector<Texture>& list = piece.kind == PieceKind::Deep ? to.deep : to.shallow;
  piece.texture = static_cast<int>(std::ranges::find(list, texture) - list.begin());
  if (piece.texture == std::ssize(list)) list.push_back(std::move(texture));
}

bool usesOwnTexture(const Piece* piece) {
  return piece && piece->ownTexture && piece->kind != PieceKind::Plain;
}

/// A drawn shape goes with its last piece. Other textures of the level's own stay, used or not.
void dropUnusedShapes(Level& level) {
  std::vector<Texture>& textures = level.ownTextures.deep;
  for (int i = static_cast<int>(textures.size()) - 1; i >= 0; --i) {
    const auto deep = [](const Piece& piece) { return piece.ownTexture && piece.kind == PieceKind::Deep; };
    const auto shows = [&](const Piece& piece) { return deep(piece) && piece.texture == i; };
    if (textures[i].recipe.empty() || std::ranges::any_of(level.pieces, shows)) continue;
    textures.erase(textures.begin() + i);
    for (Piece& piece : level.pieces) piece.texture -= deep(piece) && piece.texture > i ? 1 : 0;
  }
}

}  // namespace

Selection add(Level& level, const std::vector<Record>& records) {
  Selection added;
  for (const Record& record : records) {
    const auto kind = static_cast<ItemKind>(record.index());
    // Free slots are taken in rising order, so no record moves one that was added before it.
    added.push_back({kind, withList(level, kind, [&]<typename One>(std::vector<One>& list) {
                       return insertRecord(list, std::get<One>(record), level.isDos());
                     })});
  }
  std::ranges::sort(added);
  return added;
}

void remove(Level& level, Selection& selection) {
  for (const ItemKind kind : kItemKinds) {
    const std::vector<bool> chosen = chosenOf(level, selection, kind);
    withList(level, kind, [&](auto& list) {
      std::erase_if(list, [&](const auto& one) { return chosen[&one - list.data()]; });
    });
  }
  selection.clear();
  dropUnusedShapes(level);
}

void move(Level& level, const Selection& selection, Point by) {
  for (const Item item : selection) setRecord(level, item, moved(recordOf(level, item), by));
}

Point stepOf(const Level& level, const Record& record) {
  if (!level.isDos() || std::holds_alternative<Piece>(record)) return {1, 1};
  return std::holds_alternative<Object>(record) ? Point{kDosPictureStep, 1} : Point{kDosCell, kDosCell};
}

Point stepOf(const Level& level, const Selection& selection) {
  Point step{1, 1};
  for (const Item item : selection) {
    const Point own = stepOf(level, recordOf(level, item));
    step = {std::max(step.x, own.x), std::max(step.y, own.y)};
  }
  return step;
}

bool canResize(const Level& level, const Record& record) {
  if (const auto* object = std::get_if<Object>(&record)) return object->id.kind == ObjectKind::Water;
  return !level.isDos() || std::holds_alternative<SteelArea>(record);
}

Record resized(const Level& level, Record record, Rect box) {
  if (auto* piece = std::get_if<Piece>(&record)) {
    piece->at = box.corner();
    piece->size = box.size();
  } else if (auto* water = std::get_if<Object>(&record)) {
    water->at.x = box.x;
    water->length = box.width;
  } else if (auto* steel = std::get_if<SteelArea>(&record)) {
    steel->box = level.isDos() ? std::get<SteelArea>(steelOver(level, box).front()).box : box;
  } else {
    std::get<OneWayArea>(record).box = box;
  }
  return record;
}

std::vector<Record> steelOver(const Level& level, Rect box) {
  if (!level.isDos()) return {SteelArea{box}};
  box = onCells(box);
  std::vector<Record> areas;
  for (int y = box.y; y < box.endY(); y += kDosLargestSteel) {
    for (int x = box.x; x < box.endX(); x += kDosLargestSteel) {
      areas.emplace_back(SteelArea{Rect{x, y, kDosLargestSteel, kDosLargestSteel}.clipped(box)});
    }
  }
  return areas;
}

void restack(Level& level, Selection& selection, Restack where) {
  const bool down = where == Restack::ToBack || where == Restack::Backward;
  Selection after;
  for (const ItemKind kind : kItemKinds) {
    const std::vector<bool> chosen = chosenOf(level, selection, kind);
    std::vector<int> order(chosen.size());
    std::ranges::iota(order, 0);
    if (down) std::ranges::reverse(order);
    raise(level, kind, chosen, where == Restack::ToBack || where == Restack::ToFront, order);
    if (down) std::ranges::reverse(order);
    withList(level, kind, [&](auto& list) { reorder(list, order, level.isDos()); });
    for (int index = 0; index < std::ssize(order); ++index) {
      if (chosen[order[index]]) after.push_back({kind, index});
    }
  }
  selection = std::move(after);
}

Item moveToSlot(Level& level, Item item, int slot) {
  withList(level, item.kind, [&]<typename One>(std::vector<One>& list) {
    if constexpr (kHasSlot<One>) {
      const auto holder = std::ranges::find(list, slot, &One::slot);
      if (holder != list.end()) holder->slot = list[item.index].slot;
      list[item.index].slot = slot;
      std::ranges::stable_sort(list, {}, &One::slot);
      item.index = static_cast<int>(std::ranges::find(list, slot, &One::slot) - list.begin());
    }
  });
  return item;
}

Clip copy(const Level& level, const Selection& selection) {
  Clip clip{.box = boxOf(level, selection), .dos = level.isDos(), .style = level.style};
  for (const Item item : selection) {
    auto* piece = std::get_if<Piece>(&clip.records.emplace_back(recordOf(level, item)));
    if (!usesOwnTexture(piece)) continue;
    const Texture* texture = level.textureOf(*piece);
    carryTexture(*piece, texture ? *texture : Texture{}, clip.ownTextures);
  }
  return clip;
}

Selection paste(Level& level, const Clip& clip, Point by) {
  if (clip.dos != level.isDos()) {
    throw Error("what was copied comes from a {} level, whose pieces this one cannot hold",
                clip.dos ? "DOS" : "Lemmings DS");
  }
  std::vector<Record> records;
  for (const Record& record : clip.records) {
    auto* piece = std::get_if<Piece>(&records.emplace_back(moved(record, by)));
    if (!usesOwnTexture(piece)) continue;
    Texture texture =
        (piece->kind == PieceKind::Deep ? clip.ownTextures.deep : clip.ownTextures.shallow)[piece->texture];
    // A recipe names the materials of its own style.
    if (clip.style.name != level.style.name) texture.recipe.clear();
    carryTexture(*piece, std::move(texture), level.ownTextures);
  }
  return add(level, records);
}

Point firstViewNear(const Level& level, Point centre) {
  constexpr Point kHalfDosView{160, 80};
  if (!level.isDos()) return centre;
  return {std::clamp(centre.x & ~7, kHalfDosView.x, level.size.width - kHalfDosView.x), kHalfDosView.y};
}

Object newObject(const Level& level, ObjectId id) {
  Object object{.id = id};
  const ObjectArt* art = level.artOf(object);
  if (!art) return object;
  if (level.isDos()) {
    object.onTerrain = art->effect == Effect::OneWayLeft || art->effect == Effect::OneWayRight;
    object.behind = !object.onTerrain && art->effect != Effect::Trap && art->effect != Effect::Fire;
    return object;
  }
  // The level may have given this object other colours than those of its file.
  const auto twin = std::ranges::find(level.objects, id, &Object::id);
  object.palette = twin == level.objects.end() ? art->palette : twin->palette;
  object.behind = id.kind != ObjectKind::Trap && id.kind != ObjectKind::Hazard;
  if (id.kind == ObjectKind::Water) object.length = kNewWaterLength;
  object.at = Point{} - level.boxOf(object).corner();
  return object;
}

std::optional<int> floorInZone(const Level& level, const Bitmap& terrain, const Object& object) {
  // A DOS lemming is in the floor's top pixel, and a `ds` one above it.
  const Rect floors = level.zoneOf(object).moved({0, level.isDos() ? 0 : 1}).clipped(terrain.bounds());
  for (int y = floors.y; y < floors.endY(); ++y) {
    for (int x = floors.x; x < floors.endX(); ++x) {
      if (terrain.at(x, y) != 0 && (y == 0 || terrain.at(x, y - 1) == 0)) return y;
    }
  }
  return std::nullopt;
}

Record onTheGround(const Level& level, const Bitmap& terrain, Record record, int reach) {
  const auto* object = std::get_if<Object>(&record);
  const Effect effect = object ? effectOf(level, *object) : Effect::None;
  if (effect != Effect::Exit && effect != Effect::Trap) return record;
  // A place is the better the nearer it is, but what counts most is that the picture rests on the floor.
  std::optional<std::pair<int, int>> best;
  for (int drop = -reach; drop <= reach; ++drop) {
    Object trial = *object;
    trial.at.y += drop;
    const std::optional<int> floor = floorInZone(level, terrain, trial);
    if (!floor) continue;
    const int foot = level.isDos() ? level.boxOf(trial).endY() : trial.at.y + 1;
    const std::pair cost{std::abs(drop) + 2 * std::abs(foot - *floor), drop};
    if (!best || cost < *best) best = cost;
  }
  return best ? moved(std::move(record), {0, best->second}) : record;
}

std::optional<ObjectId> objectWith(const Level& level, Effect effect) {
  for (const Object& object : level.objects) {
    if (level.artOf(object) && effectOf(level, object) == effect) return object.id;
  }
  for (const auto& [id, art] : level.graphics.objects) {
    if (effectOf(level, {.id = id}) == effect) return id;
  }
  return std::nullopt;
}

}  // namespace lemmus::editor

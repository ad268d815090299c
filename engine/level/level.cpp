#include "level/level.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace lemmus {
namespace {

constexpr int kMaxDsEntrances = 16;

}  // namespace

Tick ObjectArt::busyTicks() const {
  std::int64_t ticks = 0;
  for (int i = idleFrames; i < idleFrames + actionFrames && i < std::ssize(frames); ++i) {
    ticks += std::max(1, frames[i].duration);
  }
  return static_cast<Tick>(std::clamp<std::int64_t>(ticks, 1, kMaxTicks));
}

const Texture* Level::textureOf(const Piece& piece) const {
  const TextureSet* set = piece.ownTexture ? &ownTextures : graphics.textures.get();
  if (piece.kind == PieceKind::Plain || !set) return nullptr;
  const std::vector<Texture>& list = piece.kind == PieceKind::Deep ? set->deep : set->shallow;
  const auto index = static_cast<std::size_t>(piece.texture);
  return index < list.size() && !list[index].picture.empty() ? &list[index] : nullptr;
}

const ObjectArt* Level::artOf(const Object& object) const {
  const auto found = graphics.objects.find(object.id);
  return found == graphics.objects.end() ? nullptr : found->second.get();
}

Rect Level::boxOf(const Piece& piece) const {
  if (piece.size) return Rect::at(piece.at, *piece.size);
  const Texture* texture = textureOf(piece);
  Size natural = texture ? texture->picture.size() : Size{};
  if (piece.swapAxes) std::swap(natural.width, natural.height);
  return Rect::at(piece.at, natural);
}

Rect Level::boxOf(const Object& object) const {
  const ObjectArt* art = artOf(object);
  if (!art) return Rect::at(object.at, {});
  if (isDos()) return Rect::at({object.at.x & ~7, object.at.y}, art->size);
  if (object.id.kind == ObjectKind::Water) {
    return {object.at.x, object.at.y - art->handle.y, object.length, art->size.height};
  }
  return Rect::at(object.at - art->handle, art->size);
}

Rect Level::zoneOf(const Object& object) const {
  const ObjectArt* art = artOf(object);
  if (!art) return {};
  switch (object.id.kind) {
    case ObjectKind::Numbered:
      return object.slot < kDosActingSlots ? art->zone.moved({object.at.x & ~3, object.at.y & ~3}) : Rect{};
    case ObjectKind::Water: return {object.at.x, object.at.y + art->zone.y, object.length, art->zone.height};
    case ObjectKind::Entrance:
    case ObjectKind::Decoration: return {};
    default: return art->zone.moved(object.at);
  }
}

Point Level::releasePointOf(const Object& entrance) const {
  return isDos() ? entrance.at + Point{rules == Rules::Lemmings ? 24 : 25, 14} : entrance.at;
}

void requirePlayable(const Level& level) {
  if (level.lemmings < 1) throw Error("the level has no lemmings; give it some in the editor");
  if (level.lemmings > kMaxLemmings) {
    throw Error("the level has {} lemmings, and the limit is {}", level.lemmings, kMaxLemmings);
  }
  if (level.isDos() && level.size != kDosLevelSize) throw Error("a DOS level must be 1584 x 160 pixels");
  if (level.isDos()) return;  // DOS plays a level without an entrance until its time is up.
  const auto entrances = std::ranges::count_if(level.objects, isEntrance);
  if (entrances == 0) throw Error("the level has no entrance; add one in the editor");
  if (entrances > kMaxDsEntrances) {
    throw Error("the level has {} entrances, and the limit is {}", entrances, kMaxDsEntrances);
  }
}

}  // namespace lemmus

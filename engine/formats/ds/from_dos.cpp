#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/ds/conversion.hpp"

namespace lemmus::ds {
namespace {

/// The eight extra rows are at the top.
constexpr Point kDosOrigin{0, 8};
constexpr Point kSpecialCorner{304, 0};
constexpr std::uint8_t kArrowIndex = 240;
constexpr int kEntranceFrames = 10;
constexpr int kSteelLowering = 2;
constexpr int kMostEntrances = 16;
constexpr int kMostOfASkill = kUnlimitedSkill - 1;

/// DOS objects can show colour 0, which `ds` keeps for transparency. Colour 7 repeats 8, so it is free.
constexpr std::uint8_t kOpaqueBlack = 7;

void noteOnce(Losses& losses, const std::string& loss) {
  if (!std::ranges::contains(losses, loss)) losses.push_back(loss);
}

void convertNumbers(const Level& dos, Level& level, Losses& losses) {
  level.title = trimmed(dos.title);
  level.advice = dos.advice;
  level.rating = dos.rating;
  level.music = dos.music;
  level.size = kLdsLevelSize;
  level.lemmings = dos.lemmings;
  level.needed = dos.needed;
  level.rate = dos.rate;
  level.minutes = dos.minutes;
  level.firstView = {dos.firstView.x - 16, kLdsLevelSize.height / 2};
  for (const Skill skill : kSkills) {
    level.skills[skill] = std::min(dos.skills[skill], kMostOfASkill);
    if (dos.skills[skill] > kMostOfASkill) noteOnce(losses, "skill counts above 99 become 99");
  }
  if (dos.minutes == 0) losses.emplace_back("a time of 0 minutes becomes no time limit");
  if (dos.superlemming) losses.emplace_back("the superlemming speed is lost");

  level.style.name = fmt::format("dos_set_{}", dos.style.set);
  std::copy_n(dos.palette.begin(), 16, level.palette.begin());
  level.palette[kArrowIndex] = dos.palette[4];
  level.palette[kDsBrickColour] = dos.palette[kDosBrickColour];
  level.palette[kMapLemmingColour] = Colour::rgb(5, 31, 5);
  level.palette[kMapViewColour] = Colour::rgb(31, 31, 31);
  level.arrowColour = kArrowIndex;
}

void convertTerrain(const Level& dos, Level& level) {
  level.graphics.textures = dos.graphics.textures;
  if (dos.graphics.special) {
    level.ownTextures.shallow.push_back({.picture = *dos.graphics.special});
    level.pieces.push_back({.ownTexture = true, .at = kSpecialCorner + kDosOrigin});
    return;
  }
  auto textures = std::make_shared<TextureSet>(dos.graphics.textures ? *dos.graphics.textures : TextureSet{});
  std::map<int, int> covers;
  for (const Piece& old : dos.pieces) {
    const Texture* texture = dos.textureOf(old);
    if (!texture) continue;
    Piece piece{.texture = old.texture, .at = old.at + kDosOrigin, .behind = old.behind};
    piece.erase = old.erase && !old.behind;
    if (old.upsideDown) piece.mapping = {0, 256 * (texture->picture.height - 1), 256, -256};
    if (!texture->cover.empty() && !old.behind) {
      // A piece that covers more than it makes solid is an eraser of that shape, and then the piece.
      const auto [cover, isNew] = covers.try_emplace(old.texture, static_cast<int>(textures->shallow.size()));
      if (isNew) {
        textures->shallow.push_back({.picture = texture->cover});
        for (std::uint8_t& texel : textures->shallow.back().picture.pixels) texel = texel == 0 ? 0 : 8;
      }
      level.pieces.push_back(piece);
      level.pieces.back().texture = cover->second;
      level.pieces.back().erase = true;
      if (piece.erase) continue;
    }
    level.pieces.push_back(piece);
  }
  for (Texture& texture : textures->shallow) texture.cover = {};
  level.graphics.textures = std::move(textures);
}

/// Turns the objects of one DOS level into those of a `ds` level, making each picture once.
class ObjectConverter {
 public:
  ObjectConverter(const Level& dos, Level& level, Losses& losses)
      : dos_(dos), level_(level), losses_(losses) {
    std::copy_n(dos.palette.begin(), palette_.size(), palette_.begin());
    palette_[kOpaqueBlack] = Colour::rgb(0, 0, 0);
  }

  void convert(const Object& old) {
    const ObjectArt* art = dos_.artOf(old);
    if (!art || art->frames.empty()) return;
    const Rect zone = dos_.zoneOf(old);
    if (isEntrance(old)) return addEntrance(old);
    if (art->effect == Effect::OneWayLeft || art->effect == Effect::OneWayRight) {
      if (zone.empty()) return noteOnce(losses_, "one-way arrows that have no effect are dropped");
      const auto permits = art->effect == Effect::OneWayLeft ? Direction::Left : Direction::Right;
      level_.oneWay.push_back({dos_.boxOf(old).moved(kDosOrigin), permits});
      return;
    }
    if (old.upsideDown) noteOnce(losses_, "upside-down objects are drawn the right way up");
    if (old.onTerrain) noteOnce(losses_, "objects that showed only on terrain are drawn whole");
    switch (zone.empty() ? Effect::None : art->effect) {
      case Effect::Exit: return add(old, ObjectKind::Exit, zone.corner());
      case Effect::Trap: return add(old, ObjectKind::Trap, zone.corner());
      case Effect::Fire: return add(old, ObjectKind::Hazard, zone.corner());
      case Effect::Water: return add(old, ObjectKind::Water, {dos_.boxOf(old).x, zone.y});
      case Effect::Steel: level_.steel.push_back({zone.moved(kDosOrigin)}); break;
      case Effect::None: break;
      default: noteOnce(losses_, "objects that act like blockers become pictures"); break;
    }
    add(old, ObjectKind::Decoration, dos_.boxOf(old).corner() + Point{0, 1});
  }

 private:
  void addEntrance(const Object& old) {
    if (std::ranges::count_if(level_.objects, isEntrance) == kMostEntrances) {
      return noteOnce(losses_, "entrances after the 16th are dropped");
    }
    add(old, ObjectKind::Entrance, dos_.releasePointOf(old));
  }

  /// `anchor` is where the object acts in DOS. That is kept exactly, even if the picture has to move a
  /// little.
  void add(const Object& old, ObjectKind kind, Point anchor) {
    // A `ds` lemming is one pixel above the floor pixel that stands for it in DOS.
    anchor.y -= 1;
    const ObjectId id{kind, old.id.number, true};
    std::shared_ptr<const ObjectArt>& art = level_.graphics.objects[id];
    if (!art) art = std::make_shared<ObjectArt>(artFor(old, kind, anchor));
    const bool alwaysBehind = kind == ObjectKind::Entrance || kind == ObjectKind::Exit;
    level_.objects.push_back({.id = id,
                              .at = anchor + kDosOrigin,
                              .behind = old.behind || alwaysBehind,
                              .length = kind == ObjectKind::Water ? art->size.width : 0,
                              .palette = palette_});
  }

  ObjectArt artFor(const Object& old, ObjectKind kind, Point anchor) const {
    const ObjectArt& source = *dos_.artOf(old);
    ObjectArt art{.name = source.name, .size = source.size, .frames = source.frames, .palette = palette_};
    art.handle = anchor - dos_.boxOf(old).corner();
    art.zone = Rect::at({}, source.zone.size());
    if (kind == ObjectKind::Entrance) {
      art.frames.resize(kEntranceFrames, source.frames.front());
    } else if (kind != ObjectKind::Trap && source.animation != Animation::Loop) {
      art.frames = {source.frames[std::min<std::size_t>(source.startFrame, source.frames.size() - 1)]};
    }
    art.idleFrames = static_cast<int>(art.frames.size());
    if (kind == ObjectKind::Trap) {
      art.actionFrames = art.idleFrames - 1;
      art.idleFrames = 1;
      art.catchesWalkers = art.catchesFallers = true;
    }
    for (ObjectFrame& frame : art.frames) convertFrame(frame.picture, kind);
    return art;
  }

  static void convertFrame(Bitmap& picture, ObjectKind kind) {
    for (std::uint8_t& pixel : picture.pixels) {
      if (pixel == 0) continue;
      const auto colour = static_cast<std::uint8_t>(pixel & 15);
      pixel = colour == kOpaqueBlack ? 8 : colour == 0 ? kOpaqueBlack : colour;
    }
    if (kind != ObjectKind::Water) return;
    // A strip of water begins with the second column of its picture.
    for (int y = 0; y < picture.height; ++y) {
      std::rotate(picture.row(y), picture.row(y) + picture.width - 1, picture.row(y) + picture.width);
    }
  }

  const Level& dos_;
  Level& level_;
  Losses& losses_;
  Palette16 palette_{};
};

}  // namespace

Level fromDos(const Level& dos, Losses& losses) {
  losses.emplace_back("it now plays by the rules of Lemmings DS, so its replays may no longer win");
  Level level;
  convertNumbers(dos, level, losses);
  convertTerrain(dos, level);
  for (const SteelArea& steel : dos.steel) {
    const Rect box = steel.box.moved(kDosOrigin);
    level.steel.push_back({{box.x, box.y + kSteelLowering, box.width, box.height - kSteelLowering}});
  }
  ObjectConverter converter(dos, level, losses);
  for (const Object& object : dos.objects) converter.convert(object);
  std::ranges::stable_sort(level.objects, {}, [](const Object& object) { return object.id.kind; });
  return level;
}

}  // namespace lemmus::ds

#include "support/made_ds_level.hpp"

#include <random>

namespace lemmus::test {
namespace {

class LevelDice {
 public:
  explicit LevelDice(std::uint32_t seed) : engine_(seed) {}

  int between(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
  bool oneIn(int count) { return between(1, count) == 1; }
  std::uint8_t byte(int least, int most) { return static_cast<std::uint8_t>(between(least, most)); }
  Point place() { return {between(-15, 1590), between(-4, 160)}; }
  Colour colour() { return Colour::rgb(between(0, 31), between(0, 31), between(0, 31)); }

  Bitmap picture(Size size, int least, int most) {
    Bitmap result(size);
    for (std::uint8_t& pixel : result.pixels) pixel = oneIn(4) ? 0 : byte(least, most);
    return result;
  }
  std::vector<Texture> textures(int count, int least, int most) {
    std::vector<Texture> list(count);
    for (Texture& texture : list) texture.picture = picture({between(1, 40), between(1, 40)}, least, most);
    return list;
  }
  ObjectArt art(Size size, int frames) {
    ObjectArt result{.size = size};
    for (int i = 0; i < frames; ++i) result.frames.push_back({picture(size, 1, 15)});
    return result;
  }

 private:
  std::mt19937 engine_;
};

Piece randomDsPiece(LevelDice& dice) {
  Piece piece{.kind = static_cast<PieceKind>(dice.between(0, 2)), .at = dice.place()};
  piece.erase = dice.oneIn(5);
  piece.behind = dice.oneIn(5);
  piece.onTerrain = dice.oneIn(8);
  if (piece.kind == PieceKind::Plain || dice.oneIn(2))
    piece.size = Size{dice.between(1, 300), dice.between(1, 90)};
  if (piece.kind == PieceKind::Plain) {
    piece.colour = dice.byte(1, 255);
    return piece;
  }
  piece.texture = dice.between(0, 2);
  piece.ownTexture = dice.oneIn(3);
  piece.upsideDown = dice.oneIn(3);
  piece.mirrored = dice.oneIn(3);
  piece.swapAxes = dice.oneIn(3);
  if (dice.oneIn(3)) {
    piece.mapping = {dice.between(-999, 999), dice.between(-999, 999), dice.between(-600, 600),
                     dice.between(-600, 600)};
  }
  if (dice.oneIn(3))
    piece.colourMap = dice.picture({piece.kind == PieceKind::Deep ? 256 : 16, 1}, 1, 255).pixels;
  return piece;
}

void addDsObjects(Level& level, ObjectKind kind, LevelDice& dice) {
  const bool severalLooks =
      kind == ObjectKind::Trap || kind == ObjectKind::Hazard || kind == ObjectKind::Decoration;
  for (int number = 0; number < (severalLooks ? 2 : 1); ++number) {
    ObjectArt art = dice.art({dice.between(4, 30), dice.between(4, 20)}, 10);
    art.handle = {dice.between(0, 3), dice.between(0, 3)};
    art.zone = {dice.between(-3, 0), dice.between(-3, 0), dice.between(1, 8), dice.between(1, 8)};
    art.idleFrames = kind == ObjectKind::Trap ? 1 : 10;
    art.actionFrames = 10 - art.idleFrames;
    art.catchesWalkers = kind == ObjectKind::Trap;
    for (Colour& colour : art.palette) colour = dice.colour();
    const ObjectId id{kind, number, true};
    level.graphics.objects[id] = std::make_shared<ObjectArt>(art);
    for (int count = dice.between(1, 3); count > 0; --count) {
      Object object{.id = id, .slot = number, .at = dice.place(), .palette = art.palette};
      object.behind = kind == ObjectKind::Entrance || kind == ObjectKind::Exit || dice.oneIn(2);
      if (kind == ObjectKind::Entrance && dice.oneIn(2)) object.facing = Direction::Left;
      if (kind == ObjectKind::Water) object.length = dice.between(1, 200);
      level.objects.push_back(object);
    }
  }
}

}  // namespace

Level randomDsLevel(std::uint32_t seed, int pieces) {
  LevelDice dice(seed);
  Level level;
  level.title = "Made up";
  level.size = kLdsLevelSize;
  level.style.name = "made";
  level.firstView = dice.place();
  level.arrowColour = 240;
  for (int& count : level.skills.counts) count = dice.between(0, 100);
  for (Colour& colour : level.palette) colour = dice.colour();
  level.graphics.textures =
      std::make_shared<TextureSet>(TextureSet{dice.textures(3, 1, 15), dice.textures(3, 1, 255)});
  level.ownTextures = {dice.textures(3, 1, 15), dice.textures(3, 1, 255)};
  for (int i = 0; i < pieces; ++i) level.pieces.push_back(randomDsPiece(dice));
  for (int kind = 0; kind < static_cast<int>(ObjectKind::Numbered); ++kind) {
    addDsObjects(level, static_cast<ObjectKind>(kind), dice);
  }
  for (const Direction permits : {Direction::Left, Direction::Right}) {
    level.steel.push_back({Rect::at(dice.place(), {dice.between(1, 90), dice.between(1, 60)})});
    level.oneWay.push_back({Rect::at(dice.place(), {dice.between(1, 90), dice.between(1, 60)}), permits});
  }
  return level;
}

Level randomDosLevel(std::uint32_t seed, int pieces) {
  LevelDice dice(seed);
  Level level;
  level.rules = Rules::Lemmings;
  level.title = "  Made up";
  level.size = kDosLevelSize;
  level.firstView = {160 + 8 * dice.between(0, 158), 80};
  for (int i = 1; i < 16; ++i) level.palette[i] = dice.colour();
  level.palette[kDosBrickColour] = level.palette[8];
  level.graphics.textures = std::make_shared<TextureSet>(TextureSet{dice.textures(8, 8, 15)});
  for (int i = 0; i < pieces; ++i) {
    level.pieces.push_back({.texture = dice.between(0, 7),
                            .at = dice.place(),
                            .erase = dice.oneIn(5),
                            .behind = dice.oneIn(5),
                            .upsideDown = dice.oneIn(3)});
  }
  int number = 0;
  for (const Effect effect : {Effect::Exit, Effect::None, Effect::None, Effect::OneWayLeft,
                              Effect::OneWayRight, Effect::Water, Effect::Trap, Effect::Fire}) {
    ObjectArt art = dice.art({32, 32}, 10);
    art.effect = effect;
    art.animation = number == 1              ? Animation::Entrance
                    : effect == Effect::Trap ? Animation::Trap
                                             : Animation::Loop;
    art.zone = {4 * dice.between(0, 3), 4 * dice.between(0, 3), 4 * dice.between(1, 4),
                4 * dice.between(1, 4)};
    const ObjectId id{ObjectKind::Numbered, number};
    level.graphics.objects[id] = std::make_shared<ObjectArt>(art);
    level.objects.push_back(
        {.id = id, .slot = number++, .at = {8 * dice.between(2, 190), dice.between(0, 120)}});
  }
  level.steel.push_back({{4 * dice.between(0, 300), 4 * dice.between(0, 30), 32, 16}});
  return level;
}

}  // namespace lemmus::test

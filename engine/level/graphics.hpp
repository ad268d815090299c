#pragma once

#include <compare>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "level/picture.hpp"
#include "level/vocabulary.hpp"

namespace lemmus {

/// The picture of a terrain piece.
struct Texture {
  std::string name;
  Bitmap picture;
  /// Normally empty. A custom DOS piece can cover pixels (not 0 here) that it does not make solid.
  Bitmap cover;
  /// Drawn to look like steel. Only a steel area makes it so.
  bool looksLikeSteel = false;
  /// Of a shape in a native level: what it was drawn from, so that it can be saved as that again.
  std::string recipe;

  bool operator==(const Texture&) const = default;
};

/// Lemmings DS numbers its textures of 16 and of 256 colours apart. DOS has only the first kind.
struct TextureSet {
  std::vector<Texture> shallow;
  std::vector<Texture> deep;

  bool operator==(const TextureSet&) const = default;
};

/// Lemmings DS numbers the objects of each kind apart. A DOS graphic set has one `Numbered` list.
enum class ObjectKind : std::uint8_t { Entrance, Exit, Trap, Hazard, Decoration, Water, Numbered };

struct ObjectId {
  ObjectKind kind = ObjectKind::Numbered;
  int number = 0;
  bool custom = false;  ///< From the level set's own folder.

  auto operator<=>(const ObjectId&) const = default;
};

/// In every DOS graphic set, this is the entrance.
inline constexpr ObjectId kDosEntrance{ObjectKind::Numbered, 1};

/// What a cell of the DOS trigger map does, numbered as in a graphic set.
enum class Effect : std::uint8_t {
  None,
  Exit,
  PushLeft,
  PushRight,
  Trap,
  Water,
  Fire,
  OneWayLeft,
  OneWayRight,
  Steel,
  BlockerBody,
};

/// How a DOS object moves, numbered as in a graphic set.
enum class Animation : std::uint8_t { Still, Trap, Loop, Entrance };

struct ObjectFrame {
  /// 0 is transparent; any other value shows colour `value & 15`, so 16 is an opaque colour 0.
  Bitmap picture;
  Tick duration = 0;  ///< 0 counts as 1.

  bool operator==(const ObjectFrame&) const = default;
};

/// What all objects with one id have in common.
struct ObjectArt {
  std::string name;
  Size size;
  std::vector<ObjectFrame> frames;
  int startFrame = 0;  ///< DOS starts on it; editors show it.
  Point handle;        ///< The pixel that lies at the object's position. (0, 0) in DOS.
  /// In pixels from the object's position; in DOS, from that position rounded down to multiples of 4.
  Rect zone;

  // DOS only.
  Effect effect = Effect::None;
  Animation animation = Animation::Still;
  int trapSound = 0;

  // `ds` only.
  int idleFrames = 0;
  int actionFrames = 0;
  bool catchesWalkers = false;
  bool catchesFallers = false;
  Palette16 palette{};  ///< What a newly placed object takes.

  bool operator==(const ObjectArt&) const = default;
  /// How long a `ds` trap is harmless after it has taken a lemming.
  Tick busyTicks() const;
};

/// The frames of one action, laid out and counted as in DOS. Values are 0 (transparent) to 15.
struct LemmingAnimation {
  std::vector<Bitmap> right;
  std::vector<Bitmap> left;  ///< Empty if the action looks the same both ways.
};

struct LemmingSprites {
  std::array<LemmingAnimation, kActionCount> actions;
  /// Absent for the DOS sprites, which take the level's first 16 colours.
  std::optional<Palette16> palette;

  const LemmingAnimation& operator[](Action action) const { return actions[std::to_underlying(action)]; }
};

/// The pictures that a level's numbers stand for. Levels share them, so this is cheap to copy.
struct Graphics {
  std::shared_ptr<const TextureSet> textures;
  std::map<ObjectId, std::shared_ptr<const ObjectArt>> objects;
  /// The DOS special picture, in palette indices, which takes the place of the pieces.
  std::shared_ptr<const Bitmap> special;
  /// Distant scenery in palette indices, repeated sideways behind everything. Null for none.
  std::shared_ptr<const Bitmap> backdrop;
  /// Null for our own sprites.
  std::shared_ptr<const LemmingSprites> lemmings;
};

}  // namespace lemmus

#pragma once

#include "level/level.hpp"
#include "sim/lemming.hpp"
#include "video/surface.hpp"

namespace lemmus {

/// A picture of a lemming, and its place in the level.
struct Pose {
  const Bitmap* picture = nullptr;  ///< Null if nothing shows.
  Point corner;
  bool mirrored = false;
};

/// The top left corner of a lemming's picture under the DOS rules.
Point dosCorner(const Lemming& lemming);

/// A digit of 3 x 5 pixels.
void drawTinyDigit(Surface target, Point corner, int digit, Colour colour);

/// How lemmings look in one level.
class LemmingArt {
 public:
  explicit LemmingArt(const Level& level);

  Pose poseOf(const Lemming& lemming) const;
  /// `origin` is the level pixel at the surface's corner.
  void draw(Surface target, Point origin, const Lemming& lemming, bool highlighted = false) const;
  /// The digit of a burning fuse, if there is one.
  void drawCountdown(Surface target, Point origin, const Lemming& lemming) const;

  const LemmingSprites& sprites() const { return *sprites_; }
  const Palette16& palette() const { return palette_; }

 private:
  std::shared_ptr<const LemmingSprites> shared_;
  const LemmingSprites* sprites_;
  bool dos_;
  Palette16 palette_{};
  Palette16 highlight_{};
};

}  // namespace lemmus

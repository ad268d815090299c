#pragma once

#include <functional>
#include <optional>

#include "video/camera.hpp"
#include "video/lemming_art.hpp"
#include "video/particles.hpp"
#include "video/playfield.hpp"

namespace lemmus {

struct SceneOptions {
  /// What the rules see takes the place of terrain and objects.
  bool physics = false;
  /// No bursts, and less debris.
  bool reducedFlashing = false;
  /// The index of a lemming to draw in front, in other colours.
  std::optional<int> highlighted;
  /// Updates that have passed since the game ended, in which debris flies on.
  Tick overtime = 0;
  /// Draws between the scenery and the lemmings, at natural size; `origin` is the level pixel at the corner.
  std::function<void(Surface, Point origin)> underLemmings;
};

/// A level in play, as it looks.
class Scene {
 public:
  /// The level must outlive the scene. `terrain` and `start` are the level's before play.
  Scene(const Level& level, Bitmap terrain, const Simulation& start);

  /// Shows the terrain of this moment from now on. Returns whether that has changed.
  bool follow(const Simulation& simulation) { return playfield_.follow(simulation); }
  /// Covers the surface. `simulation` is the one that was last followed.
  void draw(Surface target, Camera camera, const Simulation& simulation,
            const SceneOptions& options = {}) const;

  const Playfield& playfield() const { return playfield_; }
  const LemmingArt& art() const { return art_; }
  Debris& debris() { return debris_; }
  const Debris& debris() const { return debris_; }

 private:
  void drawLemmings(Surface target, Point origin, const Simulation& simulation,
                    const SceneOptions& options) const;

  const Level* level_;
  Playfield playfield_;
  LemmingArt art_;
  Debris debris_;
};

}  // namespace lemmus

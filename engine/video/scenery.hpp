#pragma once

#include "level/level.hpp"
#include "video/camera.hpp"
#include "video/surface.hpp"

namespace lemmus {

class Simulation;

/// Has `draw(surface, origin)` cover a surface with the level at natural size, from the level pixel `origin`
/// on, and then enlarges that to the camera's zoom.
template <typename Draw>
void drawMagnified(Surface target, Camera camera, Draw draw) {
  if (target.bounds().empty()) return;
  const Rect view = camera.visible(target.size());
  draw(target.part(Rect::at({}, view.size())), view.corner());
  target.magnify(camera.zoom, Point{} - camera.toSurface(view.corner()));
}

/// What shows where a level has neither terrain nor an object.
Colour backdropOf(const Level& level);

/// Covers the surface with terrain and objects, in the drawing order of the level's family. Without a
/// simulation the objects show their starting frames. `terrain` is as `composeTerrain` gives it.
void drawScenery(Surface target, Camera camera, const Level& level, const Bitmap& terrain,
                 const Simulation* simulation = nullptr);

/// A whole DOS level before play, objects included, in palette indices.
Bitmap dosLevelPicture(const Level& level, const Bitmap& terrain);

/// The part of the level that holds anything, objects included, smoothly reduced to fit `size` and centred.
Canvas levelPreview(const Level& level, const Bitmap& terrain, Size size);

/// The frame of an object's picture that shows now, or before play if there is no simulation.
int objectFrame(const Level& level, int object, const Simulation* simulation);

}  // namespace lemmus

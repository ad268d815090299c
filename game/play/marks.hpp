#pragma once

#include "game/play/shadow.hpp"
#include "video/camera.hpp"
#include "video/lemming_art.hpp"

namespace lemmus::play {

// What the play screen draws over the level.

/// At natural size; `origin` is the level pixel at the surface's corner.
void drawShadow(Surface target, Point origin, const Shadow& shadow, const LemmingArt& art);

void drawCrossHair(Surface target, Point at);
/// Four corners around a level pixel, which keep their size in the level at any zoom.
void drawBrackets(Surface view, Camera camera, Point middle, int radius, Colour colour);

/// A ring around a level pixel, or an arrow toward it if it is out of view.
void drawHintRing(Surface view, Camera camera, Point place);

/// The level pixel from which the ruler hangs: the nearest ground within a few pixels, or else `at` itself.
Point rulerTop(const Simulation& simulation, Point at);
/// Green for as far as a lemming can fall from `top`, and red below.
void drawRuler(Surface view, Camera camera, Point top, int safeDrop);

/// The meaning of the physics view's colours, along the top of the view.
void drawPhysicsKey(Surface view);

}  // namespace lemmus::play

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/native/art/outline.hpp"

namespace lemmus {
namespace native {

class Fields;

/// A ramp is this many palette entries in a row, from dark to light.
inline constexpr int kRampShades = 8;
/// Ramps begin at palette entry 1.
constexpr std::uint8_t rampColour(int ramp, int shade) {
  return static_cast<std::uint8_t>(1 + ramp * kRampShades + shade);
}

enum class Pattern : std::uint8_t {
  Plain,
  Grain,
  Soil,
  Stones,
  Strata,
  Facets,
  Leaves,
  Bricks,
  Plates,
  Truss,
  Stripes,
  Rings,
};

/// How the inside of an outline is painted. Shades are percentages of a ramp, and lengths are pixels.
struct Material : Edge {
  static constexpr int kNoRamp = -1;

  std::string name;
  int ramp = 0;
  int accent = kNoRamp;  ///< For pebbles, veins and odd bricks.
  int cap = kNoRamp;     ///< Lies on top, like grass or snow.
  int fringe = kNoRamp;  ///< Hangs below, like roots or icicles, and is solid.
  Pattern pattern = Pattern::Plain;
  int across = 8;  ///< The size of the pattern's unit.
  int down = 8;
  int tone = 50;
  int contrast = 30;
  int bevel = 2;  ///< How far in from the edge the light bends.
  int light = 30;
  int rim = 20;  ///< Lightens the outermost pixel above and darkens it below.
  int core = 0;  ///< Darkens what is far from any edge.
  int fade = 0;  ///< Darkens from top to bottom.
  int dither = 40;
  int capDepth = 4;
  int fringeLength = 6;
  bool looksLikeSteel = false;
};

}  // namespace native

/// What a style draws with.
struct Paintbox {
  std::vector<std::string> ramps;
  std::vector<native::Material> materials;
};

namespace native {

/// The material that a table names with `material`, changed by the table's other keys. If `spelling` is
/// given, those keys are added to it as TOML, each followed by a comma and a blank.
Material readMaterial(Fields& fields, const Paintbox& paintbox, std::string* spelling = nullptr);

}  // namespace native
}  // namespace lemmus

#include "video/scenery.hpp"

#include <algorithm>
#include <cstring>

namespace lemmus {
namespace {

constexpr Colour kDsBackdrop = Colour::rgb(0, 0, 6);

/// The part of a level that is being drawn, at natural size, with its corner at that of `target`.
struct Stage {
  Surface target;
  Rect view;
  const Level& level;
  const Bitmap& terrain;
  const Simulation* simulation;

  Rect inLevel() const { return view.clipped(terrain.bounds()); }
  Colour* pixelAt(int x, int y) const { return &target.at(x - view.x, y - view.y); }
  /// Null if it has none.
  const Bitmap* pictureOf(std::size_t object) const {
    const ObjectArt* art = level.artOf(level.objects[object]);
    if (!art || art->frames.empty()) return nullptr;
    const Bitmap& picture = art->frames[objectFrame(level, static_cast<int>(object), simulation)].picture;
    return picture.empty() ? nullptr : &picture;
  }
};

Palette opaquePalette(const Level& level) {
  Palette colours = level.palette;
  for (Colour& colour : colours) colour = colour.opaque();
  return colours;
}

/// Paints the pixels that are not 0. Most of a level is either open air or solid, eight pixels at a time.
void paintRow(Colour* pixels, const std::uint8_t* indices, int count, const Palette& colours) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  const auto paintSome = [&](int from, int to) {
    for (int x = from; x < to; ++x) pixels[x] = indices[x] != 0 ? colours[indices[x]] : pixels[x];
  };
  int x = 0;
  for (; x + 8 <= count; x += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, indices + x, sizeof eight);
    if (eight == 0) continue;
    const bool anyEmpty = ((eight - kEachByte) & ~eight & kEachByte << 7) != 0;
    if (anyEmpty) {
      paintSome(x, x + 8);
    } else {
      for (int i = x; i < x + 8; ++i) pixels[i] = colours[indices[i]];
    }
  }
  paintSome(x, count);
}

/// Paints the view from `indices`, whose corner lies at `origin` in the level.
void paintIndices(const Stage& stage, const Bitmap& indices, Point origin, const Palette& colours) {
  const Rect area = stage.inLevel();
  for (int y = area.y; y < area.endY(); ++y) {
    paintRow(stage.pixelAt(area.x, y), indices.row(y - origin.y) + (area.x - origin.x), area.width, colours);
  }
}

/// A distant picture, which moves at half the speed of the level.
void paintBackdrop(const Stage& stage, const Bitmap& backdrop, const Palette& colours) {
  for (int y = 0; y < stage.view.height; ++y) {
    const std::uint8_t* indices = backdrop.row(std::clamp(stage.view.y + y, 0, backdrop.height - 1));
    int column = floorMod(floorDiv(stage.view.x, 2), backdrop.width);
    for (int x = 0; x < stage.view.width; column = 0) {
      const int count = std::min(backdrop.width - column, stage.view.width - x);
      paintRow(stage.target.row(y) + x, indices + column, count, colours);
      x += count;
    }
  }
}

/// DOS decides by the colour that is on the screen, not by the terrain.
std::uint8_t dosObjectInk(const Object& object, int colour, int below) {
  constexpr int kFirstTerrainColour = 8;
  constexpr int kArrowColour = 4;
  if (object.onTerrain)
    colour = below >= kFirstTerrainColour ? kArrowColour + colour % 2 : below;
  else if (object.behind)
    colour = below < kFirstTerrainColour ? below | colour : below;
  return static_cast<std::uint8_t>(colour);
}

Bitmap dosIndices(const Stage& stage) {
  const Rect area = stage.inLevel();
  Bitmap indices(area.size());
  for (int y = 0; y < area.height; ++y)
    std::copy_n(stage.terrain.row(area.y + y) + area.x, area.width, indices.row(y));
  for (std::size_t i = 0; i < stage.level.objects.size(); ++i) {
    const Object& object = stage.level.objects[i];
    const Bitmap* picture = stage.pictureOf(i);
    if (!picture) continue;
    const Rect box = Rect::at(stage.level.boxOf(object).corner(), picture->size());
    const Rect shown = box.clipped(area);
    for (int y = shown.y; y < shown.endY() && !shown.empty(); ++y) {
      const std::uint8_t* values =
          picture->row(object.upsideDown ? box.endY() - 1 - y : y - box.y) + (shown.x - box.x);
      std::uint8_t* pixels = &indices.at(shown.x - area.x, y - area.y);
      for (int x = 0; x < shown.width; ++x) {
        if (values[x] != 0) pixels[x] = dosObjectInk(object, values[x] & 15, pixels[x]);
      }
    }
  }
  return indices;
}

void drawDsObject(const Stage& stage, std::size_t index) {
  const Object& object = stage.level.objects[index];
  const Rect box = stage.level.boxOf(object);
  const Rect shown = box.clipped(stage.inLevel());
  const Bitmap* picture = shown.empty() ? nullptr : stage.pictureOf(index);
  if (!picture) return;
  const Surface window = stage.target.part(shown.moved(Point{} - stage.view.corner()));
  Point corner = box.corner() - shown.corner();
  if (object.id.kind != ObjectKind::Water) return window.blit(*picture, corner, object.palette);
  // Water repeats sideways, and begins with its picture's second column.
  for (corner.x = -floorMod(1 - corner.x, picture->width); corner.x < shown.width;
       corner.x += picture->width) {
    window.blit(*picture, corner, object.palette);
  }
}

void drawDsScenery(const Stage& stage, const Palette& colours) {
  const auto drawLayer = [&](bool behind, std::initializer_list<ObjectKind> kinds) {
    for (const ObjectKind kind : kinds) {
      const bool isDoor = kind == ObjectKind::Entrance || kind == ObjectKind::Exit;
      for (std::size_t i = 0; i < stage.level.objects.size(); ++i) {
        const Object& object = stage.level.objects[i];
        if (object.id.kind == kind && (isDoor || object.behind == behind)) drawDsObject(stage, i);
      }
    }
  };
  using enum ObjectKind;
  drawLayer(true, {Trap, Hazard, Decoration, Water, Entrance, Exit});
  paintIndices(stage, stage.terrain, {}, colours);
  drawLayer(false, {Trap, Hazard, Decoration, Water});
}

}  // namespace

Colour backdropOf(const Level& level) { return level.isDos() ? level.palette[0].opaque() : kDsBackdrop; }

void drawScenery(Surface target, Camera camera, const Level& level, const Bitmap& terrain,
                 const Simulation* simulation) {
  drawMagnified(target, camera, [&](Surface natural, Point origin) {
    const Stage stage{natural, Rect::at(origin, natural.size()), level, terrain, simulation};
    const Palette colours = opaquePalette(level);
    if (const auto& backdrop = level.graphics.backdrop) {
      paintBackdrop(stage, *backdrop, colours);
    } else {
      natural.fill(backdropOf(level));
    }
    if (stage.inLevel().empty()) return;
    if (level.isDos()) {
      paintIndices(stage, dosIndices(stage), stage.inLevel().corner(), colours);
    } else {
      drawDsScenery(stage, colours);
    }
  });
}

Bitmap dosLevelPicture(const Level& level, const Bitmap& terrain) {
  return dosIndices({{}, terrain.bounds(), level, terrain, nullptr});
}

}  // namespace lemmus

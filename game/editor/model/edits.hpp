#pragma once

#include "game/editor/model/item.hpp"

// Changes to the records of a level. Those that take a selection leave it naming the same records.
namespace lemmus::editor {

/// Adds the records on top of their kind, and returns them as a selection. In DOS they take the first free
/// slots.
Selection add(Level& level, const std::vector<Record>& records);
void remove(Level& level, Selection& selection);
void move(Level& level, const Selection& selection, Point by);

/// The distance of which any move must be a multiple, for the file to hold it and the game to show it.
Point stepOf(const Level& level, const Record& record);
Point stepOf(const Level& level, const Selection& selection);

bool canResize(const Level& level, const Record& record);
/// The record with as much of this box as it can take. A resized piece tiles its texture.
Record resized(const Level& level, Record record, Rect box);
/// Steel areas that cover the box. In DOS they lie on the grid of cells, and a large box takes several.
std::vector<Record> steelOver(const Level& level, Rect box);

enum class Restack : std::uint8_t { ToBack, Backward, Forward, ToFront };
/// Changes the painting order. One step passes the nearest record that the selection overlaps.
void restack(Level& level, Selection& selection, Restack where);
/// Moves a DOS object or steel area to a slot. One that is there takes its old slot.
Item moveToSlot(Level& level, Item item, int slot);

/// Records taken out of a level, to be put into it or into another.
struct Clip {
  std::vector<Record> records;
  TextureSet ownTextures;  ///< Just those of its pieces.
  Rect box;
  bool dos = false;
  StyleName style;
};

Clip copy(const Level& level, const Selection& selection);
/// Throws an Error if the clip comes from the other family.
Selection paste(Level& level, const Clip& clip, Point by);

/// The nearest centre that the first view can have. DOS starts at a multiple of 8, within the level.
Point firstViewNear(const Level& level, Point centre);

/// An object as it is first placed, with the corner of its picture at (0, 0).
Object newObject(const Level& level, ObjectId id);
/// The first row of the floor on which a lemming would be in the object's zone, if there is one.
std::optional<int> floorInZone(const Level& level, const Bitmap& terrain, const Object& object);
/// An exit or trap moved up or down by at most `reach`, so that it stands on a floor. Else the same record.
Record onTheGround(const Level& level, const Bitmap& terrain, Record record, int reach);
/// An object with this effect: one that the level uses, or else the first on offer.
std::optional<ObjectId> objectWith(const Level& level, Effect effect);

}  // namespace lemmus::editor

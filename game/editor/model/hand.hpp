#pragma once

#include <array>

#include "game/editor/model/document.hpp"

namespace lemmus::editor {

enum class Tool : std::uint8_t {
  Select,
  Place,  ///< Puts the brush's record down once.
  Brush,  ///< Puts it down side by side, for as long as the stroke goes on.
  Shape,  ///< Draws an outline, which the style fills with a material.
  Block,
  Steel,
  OneWay,
  Water,
};

struct Grip {
  Point at;             ///< A level pixel.
  bool shift = false;   ///< Adds to the selection, or keeps the tool.
  bool ctrl = false;    ///< Selects with a band even on a piece, and places without settling.
  int handleReach = 2;  ///< How near to a handle counts as on it.
};

/// Turns presses and drags on the level into changes of a document.
class Hand {
 public:
  Tool tool = Tool::Select;
  Layer layer = Layer::All;
  int grid = 8;
  bool snap = false;
  std::optional<Record> brush;
  /// Of the plain pieces that `Block` draws.
  std::uint8_t blockColour = 4;
  /// Makes the piece for a finished outline, and gives the level its texture.
  std::function<Piece(Level&, const std::vector<Point>&)> makeShape;

  void press(Document& document, Grip grip);
  void drag(Document& document, Grip grip);
  void release(Document& document, Grip grip);
  /// Drops whatever is under way. False if nothing is.
  bool cancel(Document& document);
  bool busy() const { return stroke_ != Stroke::None; }
  /// A press would put the brush's record down.
  bool holdsBrush() const { return brush && (tool == Tool::Place || tool == Tool::Brush); }

  /// The rectangle that is being dragged to select.
  std::optional<Rect> band() const;
  /// The points of a shape so far.
  const std::vector<Point>& outline() const { return outline_; }
  /// What a press here would put down.
  std::optional<Record> ghost(const Document& document, Grip grip) const;
  /// The corners of the one selected record, clockwise from the top left, if dragging them resizes it.
  std::optional<std::array<Point, 4>> handles(const Document& document) const;

 private:
  enum class Stroke : std::uint8_t { None, Click, Move, Resize, Band, Area, Paint, Outline };

  void pressToSelect(Document& document, Grip grip);
  void dragSelection(Document& document, Point to) const;
  void dragArea(Document& document, Point to) const;
  void paintAt(Document& document, Grip grip);
  void closeOutline(Document& document);
  Point snapped(Point at) const;
  /// From the corner where the stroke began.
  Rect boxTo(Point to) const;

  Stroke stroke_ = Stroke::None;
  Point start_;
  Point last_;
  Selection selectedBefore_;
  std::vector<Rect> painted_;
  std::vector<Point> outline_;
};

}  // namespace lemmus::editor

#include "game/editor/model/hand.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/error.hpp"
#include "game/editor/model/edits.hpp"

namespace lemmus::editor {
namespace {

constexpr int kSettlingReach = 14;
constexpr int kOutlineSpacing = 6;
constexpr std::size_t kMostOutlinePoints = 900;

int nearestMultiple(int value, int step) { return floorDiv(value + step / 2, step) * step; }
Point nearestMultiple(Point at, Point step) {
  return {nearestMultiple(at.x, step.x), nearestMultiple(at.y, step.y)};
}
int distanceBetween(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// Play should begin where a level's first entrance is put.
void showOnlyEntrance(Level& level, const Record& placed) {
  constexpr Point kSureToShow{100, 84};
  const auto* entrance = std::get_if<Object>(&placed);
  if (!entrance || !isEntrance(*entrance) || std::ranges::count_if(level.objects, isEntrance) != 1) return;
  Point view = level.firstView;
  if (std::abs(entrance->at.x - view.x) > kSureToShow.x) view.x = entrance->at.x;
  if (std::abs(entrance->at.y - view.y) > kSureToShow.y) view.y = entrance->at.y;
  level.firstView = firstViewNear(level, view);
}

/// DOS has water and one-way walls only as objects of a fixed size, which are laid side by side.
std::vector<Record> objectsOver(const Level& level, Effect effect, Rect box) {
  const std::optional<ObjectId> id = objectWith(level, effect);
  if (!id) throw Error("this style has no {}", effect == Effect::Water ? "water" : "one-way wall");
  const Record object = newObject(level, *id);
  const Rect one = boxOf(level, object);
  if (!level.isDos()) return {resized(level, moved(object, box.corner()), box)};
  const Point corner = nearestMultiple(box.corner(), stepOf(level, object));
  std::vector<Record> objects;
  for (int y = 0; y < (effect == Effect::Water ? 1 : box.height); y += one.height) {
    for (int x = 0; x < box.width; x += one.width) objects.push_back(moved(object, corner + Point{x, y}));
  }
  return objects;
}

}  // namespace

Point Hand::snapped(Point at) const { return snap ? nearestMultiple(at, {grid, grid}) : at; }

Rect Hand::boxTo(Point to) const {
  return {std::min(start_.x, to.x), std::min(start_.y, to.y), std::max(1, std::abs(to.x - start_.x)),
          std::max(1, std::abs(to.y - start_.y))};
}

std::optional<Rect> Hand::band() const {
  return stroke_ == Stroke::Band ? std::optional(boxTo(last_)) : std::nullopt;
}

std::optional<Record> Hand::ghost(const Document& document, Grip grip) const {
  if (!holdsBrush()) return std::nullopt;
  const Level& level = document.level();
  const Rect box = boxOf(level, *brush);
  const Point corner = snapped(grip.at - Point{box.width / 2, box.height / 2});
  Record record = moved(*brush, nearestMultiple(corner - box.corner(), stepOf(level, *brush)));
  if (grip.ctrl || tool == Tool::Brush) return record;
  return onTheGround(level, document.terrain(), std::move(record), kSettlingReach);
}

std::optional<std::array<Point, 4>> Hand::handles(const Document& document) const {
  if (tool != Tool::Select || document.selection().size() != 1) return std::nullopt;
  const Record record = recordOf(document.level(), document.selection().front());
  if (!canResize(document.level(), record)) return std::nullopt;
  const Rect box = boxOf(document.level(), record);
  return {{box.corner(), {box.endX(), box.y}, {box.endX(), box.endY()}, {box.x, box.endY()}}};
}

void Hand::press(Document& document, Grip grip) {
  document.commit();
  start_ = last_ = grip.at;
  selectedBefore_ = document.selection();
  switch (tool) {
    case Tool::Select: return pressToSelect(document, grip);
    case Tool::Place:
    case Tool::Brush:
      stroke_ = Stroke::Paint;
      painted_.clear();
      return paintAt(document, grip);
    case Tool::Shape:
      stroke_ = Stroke::Outline;
      outline_ = {snapped(grip.at)};
      return;
    default: stroke_ = Stroke::Area; start_ = snapped(grip.at);
  }
}

void Hand::pressToSelect(Document& document, Grip grip) {
  if (const auto corners = handles(document); corners && !grip.shift && !grip.ctrl) {
    const Rect inside = boxOf(document.level(), document.selection()).grown(-1);
    for (std::size_t i = 0; i < corners->size() && !inside.contains(grip.at); ++i) {
      if (distanceBetween((*corners)[i], grip.at) > grip.handleReach) continue;
      stroke_ = Stroke::Resize;
      start_ = (*corners)[(i + 2) % corners->size()];
      return;
    }
  }
  const std::vector<Item> hits = itemsAt(document.level(), layer, grip.at);
  if (!grip.shift) selectedBefore_.clear();
  if (hits.empty() || grip.ctrl) {
    stroke_ = Stroke::Band;
    document.select(selectedBefore_);
  } else if (grip.shift) {
    if (std::erase(selectedBefore_, hits.front()) == 0) selectedBefore_.push_back(hits.front());
    document.select(selectedBefore_);
  } else {
    // What is selected can be dragged from under other things.
    stroke_ = Stroke::Click;
    document.selectOneOf(hits);
  }
}

void Hand::drag(Document& document, Grip grip) {
  if (std::exchange(last_, grip.at) == grip.at) return;
  switch (stroke_) {
    case Stroke::Click: stroke_ = Stroke::Move; [[fallthrough]];
    case Stroke::Move: return dragSelection(document, grip.at);
    case Stroke::Area: return dragArea(document, grip.at);
    case Stroke::Paint: return paintAt(document, grip);
    case Stroke::Resize:
      document.rollBack();
      return document.change("Resize", [&](Level& level, Selection& selection) {
        setRecord(level, selection.front(),
                  resized(level, recordOf(level, selection.front()), boxTo(snapped(grip.at))));
      });
    case Stroke::Band: {
      Selection items = itemsWithin(document.level(), layer, boxTo(grip.at));
      items.append_range(selectedBefore_);
      return document.select(std::move(items));
    }
    case Stroke::Outline:
      if (distanceBetween(outline_.back(), snapped(grip.at)) >= kOutlineSpacing &&
          outline_.size() < kMostOutlinePoints) {
        outline_.push_back(snapped(grip.at));
      }
      return;
    case Stroke::None: return;
  }
}

void Hand::dragSelection(Document& document, Point to) const {
  document.rollBack();
  document.change("Move", [&](Level& level, Selection& selection) {
    const Point corner = boxOf(level, selection).corner();
    move(level, selection, nearestMultiple(snapped(corner + to - start_) - corner, stepOf(level, selection)));
  });
}

void Hand::dragArea(Document& document, Point to) const {
  const Rect box = boxTo(snapped(to));
  const bool left = to.x < start_.x;
  const auto records = [&](const Level& level) -> std::vector<Record> {
    if (tool == Tool::Steel) return steelOver(level, box);
    if (tool == Tool::Water) return objectsOver(level, Effect::Water, box);
    if (tool == Tool::Block)
      return {Piece{.kind = PieceKind::Plain, .colour = blockColour, .at = box.corner(), .size = box.size()}};
    if (level.isDos()) return objectsOver(level, left ? Effect::OneWayLeft : Effect::OneWayRight, box);
    return {OneWayArea{box, left ? Direction::Left : Direction::Right}};
  };
  document.rollBack();
  document.change("Draw",
                  [&](Level& level, Selection& selection) { selection = add(level, records(level)); });
}

void Hand::paintAt(Document& document, Grip grip) {
  if (tool == Tool::Place) document.rollBack();
  std::optional<Record> record = ghost(document, grip);
  if (!record) return;
  const auto* piece = std::get_if<Piece>(&*record);
  const bool painted = piece && document.level().textureOf(*piece) && !document.level().boxOf(*piece).empty();
  Rect box = painted ? inkBoxOf(document.level(), *piece) : boxOf(document.level(), *record);
  if (tool == Tool::Brush && !painted_.empty()) {
    const Rect first = painted_.front();
    const Point shift = first.corner() +
                        nearestMultiple(box.corner() - first.corner(), {first.width, first.height}) -
                        box.corner();
    record = moved(*record, shift);
    box = box.moved(shift);
    if (std::ranges::contains(painted_, box)) return;
  }
  painted_.push_back(box);
  document.change(tool == Tool::Brush ? "Paint" : "Place", [&](Level& level, Selection& selection) {
    if (tool == Tool::Place || painted_.size() == 1) selection.clear();
    selection.push_back(add(level, {*record}).front());
    showOnlyEntrance(level, *record);
  });
}

void Hand::closeOutline(Document& document) {
  const std::vector<Point> outline = std::exchange(outline_, {});
  if (outline.size() < 3 || !makeShape) return;
  document.change("Draw a shape", [&](Level& level, Selection& selection) {
    selection = add(level, {makeShape(level, outline)});
  });
}

void Hand::release(Document& document, Grip grip) {
  const Stroke stroke = std::exchange(stroke_, Stroke::None);
  if (stroke == Stroke::Outline) closeOutline(document);
  if (stroke == Stroke::Click) {
    const std::vector<Item> hits = itemsAt(document.level(), layer, start_);
    if (!hits.empty()) document.select({hits.front()});
  }
  if (document.hasOpenStep() && tool != Tool::Brush && !grip.shift) tool = Tool::Select;
  document.commit();
}

bool Hand::cancel(Document& document) {
  if (std::exchange(stroke_, Stroke::None) == Stroke::None) return false;
  outline_.clear();
  document.rollBack();
  return true;
}

}  // namespace lemmus::editor

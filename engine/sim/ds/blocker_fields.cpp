#include "sim/ds/blocker_fields.hpp"

#include <algorithm>

namespace lemmus::ds {
namespace {

constexpr int kArmWidth = 7;
constexpr int kBodyWidth = 4;

Rect fieldOf(const Lemming& owner) {
  const int middle = owner.dx > 0 ? owner.x + 1 : owner.x;
  return Rect::spanning(middle - 9, owner.y - 10, middle + 8, owner.y + 2);
}

}  // namespace

void BlockerFields::follow(const Lemming& owner) {
  const Field field{owner.index, fieldOf(owner)};
  const bool wanted = owner.hasField && !owner.removed;
  auto place = std::ranges::lower_bound(fields_, field.owner, {}, &Field::owner);
  const bool present = place != fields_.end() && place->owner == field.owner;
  if (present ? wanted && *place == field : !wanted) return;

  if (present) {
    count(place->box, -1);
    place = fields_.erase(place);
  }
  if (wanted) {
    count(field.box, 1);
    fields_.insert(place, field);
  }
}

BlockerFields::Part BlockerFields::partAt(Point p) const {
  Part part = Part::None;
  for (const Field& field : fields_) {
    if (!field.box.contains(p)) continue;
    const int column = p.x - field.box.x;
    if (column < kArmWidth) {
      part = Part::PushLeft;
    } else if (column >= kArmWidth + kBodyWidth) {
      part = Part::PushRight;
    } else if (part == Part::None) {
      part = Part::Body;
    }
  }
  return part;
}

void BlockerFields::push(Lemming& l) const {
  const Part part = partAt(l.position());
  if (part == Part::PushLeft) l.dx = -1;
  if (part == Part::PushRight) l.dx = 1;
}

void BlockerFields::count(Rect box, int change) {
  for (int x = std::max(0, box.x); x < std::min(box.endX(), static_cast<int>(overColumn_.size())); ++x) {
    overColumn_[x] = static_cast<std::uint16_t>(overColumn_[x] + change);
  }
}

}  // namespace lemmus::ds

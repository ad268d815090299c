#pragma once

#include <cstdint>
#include <vector>

#include "sim/lemming.hpp"

namespace lemmus::ds {

/// The fields of the blockers, which move with their owners.
class BlockerFields {
 public:
  enum class Part : std::uint8_t { None, PushLeft, Body, PushRight };

  BlockerFields() = default;
  explicit BlockerFields(int levelWidth) : overColumn_(levelWidth) {}

  bool operator==(const BlockerFields&) const = default;
  std::size_t bytes() const { return overColumn_.size() * sizeof(std::uint16_t); }

  /// Adds, moves or removes the lemming's field, so that it agrees with the lemming.
  void follow(const Lemming& owner);

  /// False if it is certain that no field covers column x.
  bool mayCover(int x) const { return static_cast<std::size_t>(x) >= overColumn_.size() || cover(x); }
  /// The same, for a column that is known to be in the level.
  bool cover(int x) const { return overColumn_[x] != 0; }
  /// The part, of the last field that has a say there, in which `p` lies.
  Part partAt(Point p) const;
  /// Turns a lemming that stands in an arm of a field away from its owner.
  void push(Lemming& l) const;

 private:
  struct Field {
    int owner = 0;
    Rect box;

    bool operator==(const Field&) const = default;
  };

  void count(Rect box, int change);

  std::vector<Field> fields_;  ///< In order of their owners' release.
  std::vector<std::uint16_t> overColumn_;
};

}  // namespace lemmus::ds

#pragma once

#include "game/app/context.hpp"
#include "game/library/game.hpp"
#include "game/menus/parts/card.hpp"
#include "level/level.hpp"

namespace lemmus {

/// A level's facts and its preview, for the list and the briefing.
class LevelCard {
 public:
  /// Throws an Error if the level cannot be played.
  LevelCard(const Library& library, LevelPlace place);

  const LevelPlace& place() const { return place_; }
  const Level& level() const { return level_; }
  /// It refers to this object's preview.
  Card card(const Progress& progress, Rect box);

 private:
  LevelPlace place_;
  Level level_;
  Canvas preview_;
};

/// The card of a level that has not been loaded.
Card bareCard(const LevelPlace& place);

}  // namespace lemmus

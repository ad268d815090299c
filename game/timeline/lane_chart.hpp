#pragma once

#include <optional>

#include "game/timeline/lives.hpp"

namespace lemmus::play {

/// What the player did to the chart in a frame.
struct ChartGesture {
  std::optional<Tick> scrubbedTo;
  /// The lemming whose lane was pressed.
  std::optional<int> lane;
  /// The place of the command whose mark was pressed.
  std::optional<std::size_t> command;
  /// How far that mark was dragged, once it is let go.
  Tick draggedBy = 0;
};

/// A lane for the rate and the nuke, one for each lemming, and a mark for each command, in Dear ImGui.
class LaneChart {
 public:
  /// Fills the rest of the window.
  ChartGesture show(Attempt& attempt, std::optional<std::size_t> selected, std::optional<int> lane);
  /// Shows more ticks (above 1) or fewer, about the present one.
  void zoom(double factor, Tick about);

 private:
  struct Frame;

  void keepInSight(const Frame& frame);
  void drawRuler(const Frame& frame) const;
  void drawLives(const Frame& frame, std::optional<int> chosenLane) const;
  std::optional<std::size_t> drawMarks(const Frame& frame, std::optional<std::size_t> selected) const;
  ChartGesture takeMouse(const Frame& frame, std::optional<std::size_t> hovered);

  Lives lives_;
  double firstTick_ = 0;
  /// 0 fits the whole game.
  double ticksShown_ = 0;
  Tick length_ = 1;
  Tick tickSeen_ = 0;
  std::optional<std::size_t> dragged_;
  std::optional<int> laneSeen_;
};

}  // namespace lemmus::play

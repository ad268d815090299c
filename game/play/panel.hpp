#pragma once

#include "game/play/layout.hpp"
#include "sim/simulation.hpp"
#include "video/lemming_art.hpp"

namespace lemmus::play {

/// What the buttons show, besides the game's own numbers.
struct PanelState {
  Skill skill = Skill::Climber;
  int zoom = 1;
  bool paused = false;
  bool fast = false;
  bool rewinding = false;
  bool nukeArmed = false;
  /// The button under the pointer.
  std::optional<Control> pointedAt;
  /// Whether rewinding undoes or browses. Empty hides the aids' buttons, as in a recording.
  std::string_view rewindMode;

  bool operator==(const PanelState&) const = default;
};

void drawPanel(Surface page, const Layout& layout, const PanelState& state, const Simulation& now,
               const LemmingArt& art);
void drawAidButtons(Surface screen, const Layout& layout, const PanelState& state);

}  // namespace lemmus::play

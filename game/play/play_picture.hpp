#pragma once

#include <string>
#include <vector>

#include "game/play/panel.hpp"
#include "video/overview_map.hpp"
#include "video/pages.hpp"
#include "video/scene.hpp"

namespace lemmus::play {

struct Note {
  std::string text;
  Colour ink;

  bool operator==(const Note&) const = default;
};

/// The words that go with a frame.
struct Readout {
  /// What the pointer is on.
  std::string pointedAt;
  /// The speed, and whose commands are playing.
  std::string mode;
  /// The most urgent first.
  std::vector<Note> notes;

  bool operator==(const Readout&) const = default;
};

/// Draws the play screen in either layout. It knows nothing of input, so recordings use it too.
class PlayPicture {
 public:
  /// The level must outlive it. `terrain` and `start` are the level's before play.
  PlayPicture(const Level& level, Bitmap terrain, const Simulation& start, std::string caption,
              bool wonBefore);

  Scene& scene() { return scene_; }
  const Scene& scene() const { return scene_; }
  /// The level pixel that a pixel of the layout's map shows.
  Point placeOnMap(const Layout& layout, Point pixel) const;

  /// Covers the hidden page and any top screen.
  void draw(Pages& pages, Camera camera, const Simulation& now, const SceneOptions& options,
            const PanelState& panel, const Readout& readout);

 private:
  /// All that the parts around the level depend on, apart from the map.
  struct Shown {
    Layout layout;
    PanelState panel;
    Readout readout;
    SkillCounts skills;
    int rate;
    bool nuked;
    std::array<int, 3> status;

    bool operator==(const Shown&) const = default;
  };

  void drawSurround(const Shown& shown, const Simulation& now);
  void drawFacts(Surface top, const Simulation& now) const;
  void drawStatus(Surface target, const Layout& layout, const Simulation& now) const;
  void drawTopScreen(const Shown& shown, const Simulation& now);
  void drawBars(const Shown& shown, const Simulation& now);

  const Level& level_;
  std::string caption_;
  bool wonBefore_;
  Scene scene_;
  OverviewMap map_;
  // The parts around the level change far less often than it does, so they are kept.
  std::optional<Shown> shown_;
  Canvas main_;
  Canvas top_;
  Canvas facts_;
};

}  // namespace lemmus::play

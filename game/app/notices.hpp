#pragma once

#include <string>
#include <vector>

#include "game/app/context.hpp"

namespace lemmus {

/// Messages that show over any screen for a while.
class Notices {
 public:
  struct Notice {
    std::string text;
    Tone tone = Tone::Plain;
    Seconds left{};
  };

  /// False if it is showing already, and has only been given more time.
  bool add(std::string text, Tone tone);
  void age(Seconds elapsed);
  const std::vector<Notice>& all() const { return notices_; }

  void draw(Surface target) const;
  /// Inside a Dear ImGui frame, above every panel.
  void drawOverPanels() const;

 private:
  std::vector<Notice> notices_;
};

}  // namespace lemmus

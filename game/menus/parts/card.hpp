#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/app/frame_input.hpp"
#include "level/vocabulary.hpp"
#include "video/theme.hpp"

namespace lemmus {

inline constexpr int kCardPadding = 6;
inline constexpr int kPreviewHeight = 52;

/// What a menu has to say. The parts show in this order, and empty ones take no room.
struct Card {
  struct Fact {
    std::string label;
    std::string value;
    Colour ink = kInkPlain;
  };

  std::string caption;
  std::string title;
  Colour ink = kInkGold;
  Canvas* picture = nullptr;
  std::optional<Action> actor;  ///< A large lemming at work.
  std::vector<Fact> facts;
  std::optional<SkillCounts> skills;
  bool skillsCanBeUnlimited = false;
  std::string body;
  Colour bodyInk = kInkPlain;

  /// All its words, one part on each line.
  std::string text() const;
};

/// Draws as much of the card as fits.
void drawCard(Surface target, Rect box, const Card& card, Seconds now);

/// Darkens what lies behind text.
void drawGlass(Surface target, Rect box);

}  // namespace lemmus

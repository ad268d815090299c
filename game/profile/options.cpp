#include "game/profile/options.hpp"

#include <type_traits>

namespace lemmus {
namespace {

/// `most` is for a number; a choice has `choices`, and a switch neither.
template <auto Member>
Option optionOf(std::string_view key, std::string_view label, std::string_view help,
                std::vector<Option::Choice> choices = {}, int most = 1) {
  using Value = std::remove_reference_t<decltype(std::declval<Settings&>().*Member)>;
  Option::Kind kind = std::is_same_v<Value, bool> ? Option::Kind::Switch : Option::Kind::Number;
  if (!choices.empty()) {
    kind = Option::Kind::Choice;
    most = static_cast<int>(choices.size()) - 1;
  }
  return {key,
          label,
          help,
          kind,
          most,
          std::move(choices),
          [](const Settings& settings) { return static_cast<int>(settings.*Member); },
          [](Settings& settings, int value) { settings.*Member = static_cast<Value>(value); }};
}

std::vector<Option> makeOptions() {
  using S = Settings;
  return {
      optionOf<&S::layout>("layout", "Layout",
                           "Two screens, with the map above the level as on the DS, or one wide screen that "
                           "fills the window.",
                           {{"ds", "Two screens"}, {"wide", "Wide"}}),
      optionOf<&S::scaling>("scaling", "Scaling",
                            "Whole numbers keep every pixel the same size, with bars around the picture. "
                            "Fitted makes it as large as the window allows.",
                            {{"whole", "Whole numbers"}, {"fitted", "Fitted"}}),
      optionOf<&S::fullScreen>("full-screen", "Full screen", "Fills the display that the window is on."),
      optionOf<&S::reducedFlashing>("reduced-flashing", "Reduced flashing",
                                    "Softens explosions, and leaves out the fade between screens."),
      optionOf<&S::musicVolume>("music-volume", "Music", "How loud the tunes are.", {}, 100),
      optionOf<&S::effectsVolume>("effects-volume", "Effects", "How loud the lemmings are.", {}, 100),
      optionOf<&S::style>(
          "control-style", "Control style",
          "Tapper: choose a skill, then tap a lemming. Holder: hold the pointer on a lemming, "
          "then press a shoulder. Tactics: tap a lemming, then a skill.",
          {{"tapper", "Tapper"}, {"holder", "Holder"}, {"tactics", "Tactics"}}),
      optionOf<&S::tickRate>("tick-rate", "Game speed",
                             "Ticks a second. Standard is 17 for DOS levels and 19.94 for the others. A real "
                             "DOS machine makes 14.57. The rules are the same at any speed.",
                             {{"standard", "Standard"},
                              {"dos", "DOS, 14.57"},
                              {"17", "17"},
                              {"ds", "DS, 19.94"},
                              {"relaxed", "Relaxed, 10"}}),
      optionOf<&S::allLevelsOpen>("all-levels-open", "Open all levels",
                                  "Otherwise a win or a code opens each level after the first of a rating."),
      optionOf<&S::skillShadows>("skill-shadows", "Skill shadows",
                                 "Shows what the chosen skill would do to the lemming under the pointer."),
      optionOf<&S::rewindUndoes>(
          "rewind-undoes", "Rewind undoes",
          "On: going back forgets what you did later. Off: it all happens again, until "
          "you do something else."),
      optionOf<&S::unpauseOnAssign>("unpause-on-assign", "Skills end a pause",
                                    "Giving a skill while paused starts the game again."),
      optionOf<&S::holdToPause>("hold-to-pause", "Hold to pause",
                                "On: a shoulder button pauses while it is held, and the other steps a tick. "
                                "Off: either switches the pause."),
      optionOf<&S::tapMargin>("tap-margin", "Tap margin",
                              "How many pixels beside a lemming a tap may land and still hit it.", {}, 9),
      optionOf<&S::edgeScrolling>("edge-scrolling", "Edge scrolling",
                                  "The level scrolls when the mouse is at an edge of the picture."),
      optionOf<&S::capturePointer>("capture-pointer", "Capture the mouse",
                                   "Keeps the mouse inside the window during a level, until you switch to "
                                   "another window."),
  };
}

}  // namespace

std::span<const Option> allOptions() {
  static const std::vector<Option> options = makeOptions();
  return options;
}

}  // namespace lemmus

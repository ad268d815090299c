#include "game/controls/control.hpp"

#include <array>
#include <utility>

namespace lemmus {
namespace {

using C = Control;

// The defaults are the names of bindings, with '|' between them.
constexpr std::array<ControlFacts, kControlCount> kControlFacts{{
    {C::Up, "menu-up", "Up", "Up|Pad up|Stick up"},
    {C::Down, "menu-down", "Down", "Down|Pad down|Stick down"},
    {C::Left, "menu-left", "Left", "Left|Pad left|Stick left"},
    {C::Right, "menu-right", "Right", "Right|Pad right|Stick right"},
    {C::Accept, "menu-accept", "Choose", "Enter|Space|Keypad enter|Pad A|Pad start"},
    {C::Back, "menu-back", "Go back", "Esc|Mouse back|Pad B"},
    {C::PreviousTab, "menu-previous-tab", "Previous tab", "Shift+Tab|Pad L"},
    {C::NextTab, "menu-next-tab", "Next tab", "Tab|Pad R"},
    {C::PageUp, "menu-page-up", "Page up", "Page up|Pad L2"},
    {C::PageDown, "menu-page-down", "Page down", "Page down|Pad R2"},

    {C::Climber, "climber", "Climber", "1"},
    {C::Floater, "floater", "Floater", "2"},
    {C::Bomber, "bomber", "Bomber", "3"},
    {C::Blocker, "blocker", "Blocker", "4"},
    {C::Builder, "builder", "Builder", "5"},
    {C::Basher, "basher", "Basher", "6"},
    {C::Miner, "miner", "Miner", "7"},
    {C::Digger, "digger", "Digger", "8"},
    {C::PreviousSkill, "previous-skill", "Previous skill", "Z|Pad left"},
    {C::NextSkill, "next-skill", "Next skill", "X|Pad right"},
    {C::RateDown, "rate-down", "Release slower", "-|9|Keypad -|Pad down"},
    {C::RateUp, "rate-up", "Release faster", "=|0|+|Keypad +|Pad up"},
    {C::Pause, "pause", "Pause", "P|Space|Pause|Pad Y"},
    {C::FastForward, "fast-forward", "Fast forward", "F|Pad R2"},
    {C::Nuke, "nuke", "Nuke", "N"},
    {C::Restart, "restart", "Restart", "R|Pad select"},
    {C::LevelMenu, "level-menu", "Menu and aids", "Esc|Pad start"},
    {C::ScrollLeft, "scroll-left", "Scroll left", "A|Right stick left"},
    {C::ScrollRight, "scroll-right", "Scroll right", "D|Right stick right"},
    {C::ScrollUp, "scroll-up", "Scroll up", "W|Right stick up"},
    {C::ScrollDown, "scroll-down", "Scroll down", "S|Right stick down"},
    {C::ZoomIn, "zoom-in", "Zoom in", "Page up|Pad R3"},
    {C::ZoomOut, "zoom-out", "Zoom out", "Page down|Pad L3"},
    {C::PointerLeft, "pointer-left", "Pointer left", "Left|Stick left"},
    {C::PointerRight, "pointer-right", "Pointer right", "Right|Stick right"},
    {C::PointerUp, "pointer-up", "Pointer up", "Up|Stick up"},
    {C::PointerDown, "pointer-down", "Pointer down", "Down|Stick down"},
    {C::Assign, "assign", "Give the skill", "Enter|Keypad enter|Pad A"},
    {C::PreviousLemming, "previous-lemming", "Previous lemming", "Shift+Tab"},
    {C::NextLemming, "next-lemming", "Next lemming", "Tab|Pad X"},
    {C::PickLeft, "pick-left", "Pick facing left", "Q"},
    {C::PickRight, "pick-right", "Pick facing right", "E"},
    {C::PickWalker, "pick-walker", "Pick a walker", "Left ctrl|Mouse right|Pad B"},
    {C::LeftShoulder, "left-shoulder", "Shoulder L", "C|Pad L"},
    {C::RightShoulder, "right-shoulder", "Shoulder R", "V|Pad R"},

    {C::StepBack, "step-back", "Tick back", "J|,"},
    {C::StepForward, "step-forward", "Tick forward", "K|."},
    {C::SecondBack, "second-back", "Second back", "Shift+J|Shift+,"},
    {C::SecondForward, "second-forward", "Second forward", "Shift+K|Shift+."},
    {C::TenSecondsBack, "ten-seconds-back", "10 seconds back", "Ctrl+J|Ctrl+,"},
    {C::TenSecondsForward, "ten-seconds-forward", "10 seconds forward", "Ctrl+K|Ctrl+."},
    {C::LastAssignment, "last-assignment", "To last assignment", "U"},
    {C::Rewind, "rewind", "Rewind", "Backspace|B|Pad L2"},
    {C::RewindMode, "rewind-mode", "Undo or browse", "M"},
    {C::SlowMotion, "slow-motion", "Slow motion", "L"},
    {C::Turbo, "turbo", "Turbo", "G"},
    {C::SaveState, "save-state", "Save state", "F5"},
    {C::LoadState, "load-state", "Load state", "F7"},
    {C::NextSlot, "next-slot", "Next state slot", "F6"},
    {C::SaveReplay, "save-replay", "Save replay", "Ctrl+S"},
    {C::TakeOver, "take-over", "Take over replay", "O"},
    {C::Shadows, "shadows", "Skill shadows", "F2"},
    {C::PhysicsView, "physics-view", "Physics view", "F3"},
    {C::Ruler, "ruler", "Fall ruler", "F4"},
    {C::Inspect, "inspect", "Lemming's state", "I"},
    {C::Timeline, "timeline", "Timeline", "T"},
    {C::Hint, "hint", "Hint", "H"},

    {C::Help, "help", "Help", "F1"},
    {C::FullScreen, "full-screen", "Full screen", "F11|Alt+Enter"},
    {C::SwitchLayout, "switch-layout", "Switch layout", "F10"},
}};

constexpr bool inControlOrder() {
  for (std::size_t i = 0; i < kControlCount; ++i) {
    if (kControlFacts[i].control != static_cast<Control>(i)) return false;
  }
  return true;
}
static_assert(inControlOrder());

}  // namespace

std::span<const ControlFacts> allControls() { return kControlFacts; }

const ControlFacts& factsOf(Control control) { return kControlFacts[std::to_underlying(control)]; }

ControlScope scopeOf(Control control) {
  if (control < Control::Climber) return ControlScope::Menu;
  return control < Control::Help ? ControlScope::Level : ControlScope::Everywhere;
}

}  // namespace lemmus

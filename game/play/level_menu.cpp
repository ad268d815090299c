#include "game/play/level_menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/sound/sound.hpp"
#include "video/font.hpp"
#include "video/theme.hpp"

namespace lemmus::play {
namespace {

struct MenuItem {
  MenuChoice choice;
  std::string_view label;
  std::string_view help;
  bool staysOpen = false;
};

constexpr int kMenuColumns = 3;
constexpr Size kMenuItemSize{82, 15};
constexpr std::array<MenuItem, 27> kMenuItems{{
    {MenuAction::Resume, "Resume", "Back to the level."},
    {Control::Restart, "Restart", "Play the level from its start."},
    {MenuAction::Leave, "Leave", "End the level here."},
    {Control::Hint, "Hint", "Look for a way to win from here."},
    {Control::TakeOver, "Take over", "Drop the moves still to come."},
    {Control::SaveReplay, "Save replay", "Write your moves to a new file."},
    {Control::SaveState, "Save state", "Keep this moment, also for later days."},
    {Control::LoadState, "Load state", "Return to the moment in this slot."},
    {Control::NextSlot, "Slot", "Choose one of five states.", true},
    {Control::StepBack, "◀ Tick", "Go back one tick.", true},
    {Control::SecondBack, "◀ Second", "Go back a second.", true},
    {Control::TenSecondsBack, "◀ 10 seconds", "Go back ten seconds.", true},
    {Control::StepForward, "Tick ▶", "Go on one tick.", true},
    {Control::SecondForward, "Second ▶", "Go on a second.", true},
    {Control::TenSecondsForward, "10 seconds ▶", "Go on ten seconds.", true},
    {Control::LastAssignment, "◀ Last skill", "Go back to the last skill given."},
    {Control::RewindMode, "Rewind", "Undo forgets moves; browse keeps them.", true},
    {MenuAction::NextFilter, "Pick", "Which lemming of a crowd a click means.", true},
    {Control::SlowMotion, "Slow motion", "A quarter of the speed.", true},
    {Control::Turbo, "Turbo", "Twenty times the speed.", true},
    {Control::Timeline, "Timeline", "Edit every move in a panel."},
    {Control::Shadows, "Shadows", "Show what the skill would do.", true},
    {Control::PhysicsView, "Physics", "Show steel, traps and blockers' fields.", true},
    {Control::Ruler, "Fall ruler", "Measure which drops are fatal.", true},
    {Control::Inspect, "Inspect", "Show the marked lemming's state.", true},
    {MenuAction::Settings, "Settings", "Picture, sound and controls."},
    {Control::Help, "Help", "All keys and buttons."},
}};
constexpr int kMenuCount = kMenuItems.size();
constexpr int kMenuRows = kMenuCount / kMenuColumns;

Rect menuItemBox(const Layout& layout, int index) {
  const Point corner = layout.view.centre() - Point{kMenuColumns * (kMenuItemSize.width + 1) / 2,
                                                    kMenuRows * (kMenuItemSize.height + 1) / 2 + 6};
  return Rect::at(corner + Point{index % kMenuColumns * (kMenuItemSize.width + 1),
                                 index / kMenuColumns * (kMenuItemSize.height + 1)},
                  kMenuItemSize);
}

std::string_view filterName(PickFilter filter) {
  if (filter.facing) return filter.facing == Direction::Left ? "facing ←" : "facing →";
  return filter.walkers ? "walkers" : "any";
}

std::string labelOf(const MenuItem& item, const Session& session) {
  const auto is = [&](MenuChoice choice) { return item.choice == choice; };
  if (is(MenuAction::Leave) && session.attempt.now().won()) return "Finish";
  if (is(Control::NextSlot)) return fmt::format("Slot {}", session.states.slot());
  if (is(Control::RewindMode))
    return session.context.settings.rewindUndoes ? "Rewind: undo" : "Rewind: browse";
  if (is(MenuAction::NextFilter)) return fmt::format("Pick: {}", filterName(session.lastingFilter));
  return std::string(item.label);
}

bool isOn(const MenuItem& item, const Session& session) {
  const Control* control = std::get_if<Control>(&item.choice);
  switch (control ? *control : Control::Help) {
    case Control::SlowMotion: return session.transport.speed == Speed::Slow;
    case Control::Turbo: return session.transport.speed == Speed::Turbo;
    case Control::Timeline: return session.transport.editing;
    case Control::Shadows: return session.context.settings.skillShadows;
    case Control::PhysicsView: return session.physicsView;
    case Control::Ruler: return session.ruler;
    case Control::Inspect: return session.inspecting;
    default: return false;
  }
}

}  // namespace

Rect LevelMenu::boxOf(const Layout& layout, MenuChoice choice) {
  return menuItemBox(layout, static_cast<int>(std::ranges::find(kMenuItems, choice, &MenuItem::choice) -
                                              kMenuItems.begin()));
}

void LevelMenu::open() {
  open_ = true;
  current_ = 0;
}

std::optional<MenuChoice> LevelMenu::take(const Gesture& gesture) {
  if (const auto* control = std::get_if<ControlEvent>(&gesture)) return take(*control);
  if (const auto* pointer = std::get_if<PointerEvent>(&gesture)) return take(*pointer);
  return std::nullopt;
}

std::optional<MenuChoice> LevelMenu::take(const ControlEvent& event) {
  if (!event.down) return std::nullopt;
  const auto moveBy = [&](int rows, int columns) {
    current_ = floorMod(current_ / kMenuColumns + rows, kMenuRows) * kMenuColumns +
               floorMod(current_ + columns, kMenuColumns);
    session_.context.sound.cue(Cue::Move);
  };
  switch (event.control) {
    case Control::Up: moveBy(-1, 0); break;
    case Control::Down: moveBy(1, 0); break;
    case Control::Left: moveBy(0, -1); break;
    case Control::Right: moveBy(0, 1); break;
    case Control::Accept:
      if (!event.repeat) return chooseCurrent();
      break;
    case Control::Back:
    case Control::LevelMenu: open_ = event.repeat; break;
    default: break;
  }
  return std::nullopt;
}

std::optional<MenuChoice> LevelMenu::take(const PointerEvent& event) {
  const bool pressed = event.phase == Phase::Down && event.button == MouseButton::Left;
  for (int i = 0; i < kMenuCount && !event.where.onTop; ++i) {
    if (!menuItemBox(layout_, i).grown(1).contains(event.where.at)) continue;
    current_ = i;
    return pressed ? std::optional(chooseCurrent()) : std::nullopt;
  }
  if (pressed) open_ = false;
  return std::nullopt;
}

MenuChoice LevelMenu::chooseCurrent() {
  open_ = kMenuItems[current_].staysOpen;
  session_.context.sound.cue(Cue::Confirm);
  return kMenuItems[current_].choice;
}

void LevelMenu::draw(Surface page) const {
  const Rect all = menuItemBox(layout_, 0).joined(menuItemBox(layout_, kMenuCount - 1));
  page.darken(layout_.view, 6);
  for (int i = 0; i < kMenuCount; ++i) {
    const MenuItem& item = kMenuItems[i];
    const Rect box = menuItemBox(layout_, i);
    const bool on = isOn(item, session_);
    // The level shows through, so that stepping from here can be seen.
    page.tint(box, i == current_ ? kSlateLit : kSlate, i == current_ ? kFullShade : 12);
    page.frame(box, i == current_ ? kInkGold : mixed(kSlate, kWhite, 2));
    drawText(page, Font::Small, box.centre() - Point{0, 3}, labelOf(item, session_) + (on ? " ✓" : ""),
             on ? kInkGreen : kInkPlain, Align::Centre);
  }
  const MenuItem& item = kMenuItems[current_];
  const Rect footer{all.x, all.endY() + 1, all.width, 13};
  const Control* control = std::get_if<Control>(&item.choice);
  page.darken(footer, 13);
  drawText(page, Font::Small, footer.corner() + Point{3, 3}, item.help, kInkBlue);
  drawText(page, Font::Small, {footer.endX() - 2, footer.y + 3},
           control ? session_.context.label(*control) : "", kInkGold, Align::Right);
}

}  // namespace lemmus::play

#include "game/play/panel.hpp"

#include <utility>

#include "video/font.hpp"
#include "video/picture_sheet.hpp"
#include "video/theme.hpp"

namespace lemmus::play {
namespace {

void drawIcon(Surface target, Point middle, std::string_view name) {
  static const auto icons = readPictureSheet("panel.txt", "wsdgGcCyor");
  constexpr Palette16 kIconColours{Colour{},
                                   kWhite,
                                   Colour::rgb(18, 20, 24),
                                   Colour::rgb(10, 11, 15),
                                   kInkGreen,
                                   Colour::rgb(4, 17, 6),
                                   kInkCyan,
                                   Colour::rgb(4, 16, 20),
                                   kInkGold,
                                   kInkOrange,
                                   Colour::rgb(25, 6, 3)};
  const Bitmap& icon = icons.at(name);
  const Point corner = middle - Point{icon.width / 2, icon.height / 2};
  target.stamp(icon, corner + Point{1, 1}, mixed(kSlate, kBlack, 10));
  target.blit(icon, corner, kIconColours);
}

/// A lemming at that work, with enough of its surroundings to tell which.
void drawSkillIcon(Surface cell, Point feet, Skill skill, const LemmingArt& art) {
  struct Tableau {
    Action action;
    std::size_t frame;
    Point shift;
    std::array<Rect, 3> props;
  };
  static constexpr std::array<Tableau, kSkills.size()> kScenes{{
      {Action::Climb, 2, {3, 0}, {{{3, -12, 4, 13}}}},
      {Action::Float, 5, {0, 2}, {}},
      {},
      {Action::Block, 0, {0, 0}, {{{-7, 0, 14, 1}}}},
      {Action::Build, 3, {-2, 0}, {{{-6, 0, 6, 1}, {-2, -1, 6, 1}, {2, -2, 5, 1}}}},
      {Action::Bash, 3, {-2, 0}, {{{4, -11, 3, 11}, {-7, 0, 14, 1}}}},
      {Action::Mine, 22, {-1, -2}, {{{-7, -2, 7, 3}, {0, 0, 3, 1}, {4, -4, 3, 5}}}},
      {Action::Dig, 4, {0, -2}, {{{-7, -5, 2, 6}, {5, -5, 2, 6}, {-7, -1, 14, 2}}}},
  }};
  if (skill == Skill::Bomber) return drawIcon(cell, feet - Point{0, 5}, "bomb");
  const Tableau& scene = kScenes[std::to_underlying(skill)];
  for (const Rect prop : scene.props) cell.fill(prop.moved(feet), Colour::rgb(18, 12, 7));
  const std::vector<Bitmap>& frames = art.sprites()[scene.action].right;
  if (frames.empty()) return;
  cell.blit(frames[scene.frame % frames.size()], feet + scene.shift - Point{8, dosHeight(scene.action)},
            art.palette());
}

std::string_view iconOf(Control control, const PanelState& state) {
  switch (control) {
    case Control::LevelMenu: return "menu";
    case Control::Rewind: return "rewind";
    case Control::ZoomIn: return "zoom";
    case Control::FastForward: return "fast";
    case Control::RateDown: return "slower";
    case Control::RateUp: return "faster";
    case Control::Pause: return state.paused ? "play" : "pause";
    default: return "nuke";
  }
}

/// Absent for a cell without a number.
std::optional<std::string> numberOf(Control control, const PanelState& state, const Simulation& now) {
  if (control == Control::RateDown) return std::to_string(now.lowestRate());
  if (control == Control::RateUp) return std::to_string(now.rate());
  if (control == Control::ZoomIn) return "×" + std::to_string(state.zoom);
  const std::optional<Skill> skill = skillOf(control);
  if (!skill) return std::nullopt;
  const int count = now.skills()[*skill];
  if (count >= kUnlimitedSkill) return "∞";
  return count == 0 ? "" : std::to_string(count);
}

Colour faceOf(Control control, const PanelState& state, const Simulation& now) {
  if (control == Control::Nuke && (state.nukeArmed || now.nuked()))
    return Colour::rgb(state.nukeArmed ? 24 : 13, 3, 3);
  const bool on = control == controlOf(state.skill) || (control == Control::Pause && state.paused) ||
                  (control == Control::FastForward && state.fast) ||
                  (control == Control::Rewind && state.rewinding);
  return mixed(on ? kSlateLit : kSlate, kWhite, control == state.pointedAt ? 2 : 0);
}

}  // namespace

void drawPanel(Surface page, const Layout& layout, const PanelState& state, const Simulation& now,
               const LemmingArt& art) {
  constexpr int kNumberHeight = 9;
  for (std::size_t i = 0; i < kPanelCells.size(); ++i) {
    const Control control = kPanelCells[i];
    const Surface cell = page.part(layout.cell(i));
    const int middle = cell.width() / 2;
    const int spare = (cell.height() - 24) / 3;
    drawPlate(cell, cell.bounds(), faceOf(control, state, now));
    const std::optional<std::string> number = numberOf(control, state, now);
    const Point feet{middle, cell.height() - 2 - spare};
    if (const std::optional<Skill> skill = skillOf(control)) {
      drawSkillIcon(cell, feet, *skill, art);
      if (number->empty()) cell.darken(cell.bounds(), 8);
    } else {
      drawIcon(cell, number ? feet - Point{0, 5} : cell.bounds().centre(), iconOf(control, state));
    }
    if (number) {
      cell.fill({1 + spare / 2, 1 + spare / 2, cell.width() - 2 - spare / 2 * 2, kNumberHeight},
                mixed(kSlate, kBlack, 12));
      const Colour ink = control == Control::RateDown || control == Control::ZoomIn ? kInkDim : kInkPlain;
      drawText(cell, Font::Small, {middle, 2 + spare / 2}, *number, ink, Align::Centre);
    }
    if (control == controlOf(state.skill)) cell.frame(cell.bounds(), kInkGold);
  }
}

void drawAidButtons(Surface screen, const Layout& layout, const PanelState& state) {
  for (std::size_t i = 0; i < kAidButtons.size() && !state.rewindMode.empty(); ++i) {
    const AidButton& button = kAidButtons[i];
    const Rect box = layout.aid(i);
    const bool pointedAt = button.control == state.pointedAt;
    drawPlate(screen, box, pointedAt ? kSlateLit : kSlate);
    drawText(screen, Font::Small, box.centre() - Point{0, 3},
             button.control == Control::RewindMode ? state.rewindMode : button.label,
             pointedAt ? kInkGold : mixed(kInkDim, kWhite, 5), Align::Centre);
  }
}

}  // namespace lemmus::play

#include "game/menus/parts/menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "game/menus/art/extras.hpp"
#include "game/menus/art/landscape.hpp"
#include "game/sound/sound.hpp"
#include "video/font.hpp"

namespace lemmus {
namespace {

constexpr int kPaneMargin = 4;
constexpr int kWidePaneHeight = 186;

void drawMenuButton(Surface page, const MenuButton& button, bool lit, bool pressed) {
  constexpr Colour kPrimary = Colour::rgb(4, 13, 7);
  constexpr Colour kPrimaryLit = Colour::rgb(6, 18, 9);
  const Colour face =
      button.primary && button.action ? (lit ? kPrimaryLit : kPrimary) : (lit ? kSlateLit : kSlate);
  drawPlate(page, button.box, pressed ? mixed(face, kBlack, 5) : face);
  if (lit) page.frame(button.box, kInkGold);
  const int room = button.box.width - 6;
  const Font font = button.box.height >= 20 && (button.primary || button.label.size() == 1) &&
                            textWidth(Font::Large, button.label) <= room
                        ? Font::Large
                        : Font::Small;
  const int capitals = font == Font::Large ? 11 : 7;
  const Point at{button.box.centre().x,
                 button.box.y + (button.box.height - capitals) / 2 + (pressed ? 1 : 0)};
  const Colour ink = !button.action ? mixed(kInkDim, kSlate, 6) : lit ? kWhite : kInkPlain;
  drawText(page, font, at, shortened(font, button.label, room), ink, Align::Centre);
}

/// How far two ranges are from touching.
int gapBetween(int start, int end, int otherStart, int otherEnd) {
  return std::max({0, otherStart - end + 1, start - otherEnd + 1});
}

/// The cost of a step from one button to another; a step off one side comes in at the other.
int stepCost(Rect from, Rect to, Point way) {
  constexpr int kRound = 1000;
  const Point apart = to.centre() - from.centre();
  const int along = apart.x * way.x + apart.y * way.y;
  const int aside = way.x != 0 ? gapBetween(from.y, from.endY(), to.y, to.endY())
                               : gapBetween(from.x, from.endX(), to.x, to.endX());
  const int offCentre = std::abs(way.x != 0 ? apart.y : apart.x);
  return 8 * (along > 0 ? along : along + kRound) + (way.x != 0 ? 8 * kRound : 4) * aside + offCentre / 2;
}

}  // namespace

bool Menu::wide() const { return context().viewport.layout == ScreenLayout::Wide; }

Rect Menu::cardBox() const {
  const Size page = context().viewport.page;
  if (!wide())
    return {kPaneMargin, kPaneMargin, page.width - 2 * kPaneMargin, page.height - kGroundDepth - 17};
  const int width = std::min(page.width / 2, kDsScreen.width) - kPaneMargin;
  return {page.width / 2 - width - 1, (page.height - kGroundDepth - 14 - kWidePaneHeight) / 2, width,
          kWidePaneHeight};
}

Rect Menu::pane() const {
  if (!wide()) return {kPaneMargin, kPaneMargin, kDsScreen.width - 2 * kPaneMargin, 176};
  return cardBox().moved({cardBox().width + 2, 0}).grown(-3);
}

std::vector<MenuButton> Menu::inRow(Rect row, std::vector<MenuButton> buttons) {
  constexpr int kGap = 2;
  const int count = static_cast<int>(buttons.size());
  for (int i = 0; i < count; ++i) {
    const int left = i * (row.width + kGap) / count;
    buttons[i].box = {row.x + left, row.y, (i + 1) * (row.width + kGap) / count - left - kGap, row.height};
  }
  return buttons;
}

std::vector<MenuButton> Menu::footer(std::vector<MenuButton> buttons) const {
  return inRow({pane().x, pane().endY() - kButtonHeight, pane().width, kButtonHeight}, std::move(buttons));
}

std::vector<MenuButton> Menu::withPrimary(MenuButton primary, std::vector<MenuButton> others) const {
  constexpr int kHeight = 28;
  primary.primary = true;
  primary.box = {pane().x, pane().endY() - kButtonHeight - 2 - kHeight, pane().width, kHeight};
  std::vector<MenuButton> all = footer(std::move(others));
  all.insert(all.begin(), std::move(primary));
  return all;
}

MenuButton Menu::backButton() {
  return {"Back", [this] { back(); }};
}

std::optional<Rect> Menu::placeOf(std::string_view label) {
  for (const MenuButton& button : buttons()) {
    if (button.label == label) return button.box;
  }
  return {};
}

std::string Menu::focusedLabel() {
  const auto all = buttons();
  return focus_ >= 0 && focus_ < std::ssize(all) ? all[focus_].label : "";
}

Seconds Menu::rest() const {
  // Waking just after the lemmings' next step keeps their pace even.
  return kExtrasPeriod * 1.05 - Seconds(std::fmod(now_.count(), kExtrasPeriod.count()));
}

void Menu::update(const FrameInput& input) {
  now_ = input.now;
  device_ = input.device;
  if (!input.pointer || device_ != Device::Mouse) hovered_ = kNoButton;
  for (const Gesture& gesture : input.gestures) {
    if (take(gesture)) continue;
    if (const auto* control = std::get_if<ControlEvent>(&gesture); control && control->down) obey(*control);
    if (const auto* pointer = std::get_if<PointerEvent>(&gesture)) follow(*pointer);
  }
}

void Menu::obey(const ControlEvent& event) {
  switch (event.control) {
    case Control::Up: moveFocus({0, -1}); break;
    case Control::Down: moveFocus({0, 1}); break;
    case Control::Left:
    case Control::PreviousTab: moveFocus({-1, 0}); break;
    case Control::Right:
    case Control::NextTab: moveFocus({1, 0}); break;
    case Control::Accept:
      if (const auto all = buttons(); !event.repeat && focus_ >= 0 && focus_ < std::ssize(all)) {
        context().sound.cue(all[focus_].action ? Cue::Confirm : Cue::Refused);
        if (all[focus_].action) all[focus_].action();
      }
      break;
    case Control::Back:
      if (event.repeat) break;
      context().sound.cue(Cue::Back);
      back();
      break;
    default: break;
  }
}

void Menu::follow(const PointerEvent& pointer) {
  if (pointer.phase != Phase::Move && pointer.button != MouseButton::Left) return;
  const auto all = buttons();
  const auto under = std::ranges::find_if(all, [&](const MenuButton& button) {
    return button.action && !pointer.where.onTop && pointer.where.inside &&
           button.box.contains(pointer.where.at);
  });
  hovered_ = under == all.end() ? kNoButton : static_cast<int>(under - all.begin());
  // Only a press moves the focus, so that Enter keeps its meaning wherever the mouse rests.
  if (hovered_ != kNoButton && under->focusable && focus_ != kNoButton && pointer.phase == Phase::Down) {
    focus_ = hovered_;
  }
  if (pointer.phase == Phase::Down) pressed_ = hovered_;
  if (pointer.phase == Phase::Up && std::exchange(pressed_, kNoButton) == hovered_ && hovered_ != kNoButton) {
    context().sound.cue(Cue::Confirm);
    under->action();
  }
}

void Menu::moveFocus(Point way) {
  const auto all = buttons();
  if (focus_ < 0 || focus_ >= std::ssize(all)) return;
  int best = focus_;
  int least = std::numeric_limits<int>::max();
  for (int i = 0; i < std::ssize(all); ++i) {
    const int cost = stepCost(all[focus_].box, all[i].box, way);
    if (i == focus_ || !all[i].focusable || !all[i].action || cost >= least) continue;
    best = i;
    least = cost;
  }
  if (std::exchange(focus_, best) != best) context().sound.cue(Cue::Move);
}

void Menu::drawScene(Surface landscape) {
  drawStrollers(landscape, now_);
  drawGlass(landscape, cardBox());
  drawCard(landscape, cardBox(), card(), now_);
  if (wide()) drawGlass(landscape, pane().grown(3));
}

void Menu::drawBody(Surface page) {
  Rect box = pane();
  for (const MenuButton& button : buttons()) box.height = std::min(box.height, button.box.y - 3 - box.y);
  if (!wide()) drawGlass(page, box);
  drawCard(page, box, note(), now_);
}

void Menu::draw() {
  Pages& pages = context().pages;
  const Surface page = pages.hidden();
  const Surface landscape = pages.hasTop() ? pages.top() : page;
  drawLandscape(landscape);
  if (pages.hasTop()) drawUnderground(page);
  drawScene(landscape);
  drawBody(page);
  const auto all = buttons();
  for (int i = 0; i < std::ssize(all); ++i) {
    const bool lit = hovered_ == kNoButton ? i == focus_ : i == hovered_;
    drawMenuButton(page, all[i], lit, i == pressed_ && i == hovered_);
  }
  drawHint(page);
}

void Menu::drawHint(Surface page) const {
  if (device_ == Device::Touch) return;
  std::string hint;
  for (const auto& [control, verb] :
       {std::pair{Control::Accept, "choose"}, {Control::Back, "back"}, {Control::Help, "help"}}) {
    const std::string key = context().label(control);
    if (!key.empty()) hint += fmt::format("{}{}: {}", hint.empty() ? "" : "  ·  ", key, verb);
  }
  drawText(page, Font::Small, {page.width() / 2, page.height() - 9}, hint,
           wide() ? Colour::rgb(24, 21, 17) : kInkDim, Align::Centre);
}

}  // namespace lemmus

#include "game/menus/parts/list_menu.hpp"

#include <algorithm>
#include <utility>

#include "game/sound/sound.hpp"
#include "video/font.hpp"

namespace lemmus {
namespace {

constexpr int kHeadingHeight = 18;
constexpr int kRowHeight = 13;
constexpr int kRowsShown = 10;
constexpr int kScrollBarWidth = 8;
constexpr int kAdjusterWidth = 96;
constexpr int kDragThreshold = 5;
constexpr int kRowsPerNotch = 3;

}  // namespace

Rect ListMenu::listBox() const {
  return {pane().x + 1, pane().y + kHeadingHeight + 3, pane().width - 2, kRowsShown * kRowHeight};
}

Rect ListMenu::rowBox(int index) {
  const Rect list = listBox();
  return {list.x, list.y + (index - firstRow_) * kRowHeight,
          list.width - (rowCount() > kRowsShown ? kScrollBarWidth : 0), kRowHeight};
}

std::optional<int> ListMenu::rowAt(Point at) {
  const int index = firstRow_ + (at.y - listBox().y) / kRowHeight;
  if (!listBox().contains(at) || index >= rowCount() || !rowBox(index).contains(at)) return {};
  return index;
}

std::vector<MenuButton> ListMenu::buttons() {
  std::vector<MenuButton> all = footer(footerButtons());
  if (tabCount() > 1) {
    const Rect left{pane().x, pane().y, 24, kHeadingHeight};
    all.push_back({"◀", [this] { turnTab(-1); }, left, false, false});
    all.push_back({"▶", [this] { turnTab(1); }, left.moved({pane().width - left.width, 0}), false, false});
  }
  return all;
}

std::optional<Rect> ListMenu::placeOf(std::string_view label) {
  for (int index = firstRow_; index < std::min(rowCount(), firstRow_ + kRowsShown); ++index) {
    if (row(index).label == label) return rowBox(index);
  }
  return Menu::placeOf(label);
}

std::string ListMenu::focusedLabel() {
  return focus() == kNoButton && rowCount() > 0 ? row(selected()).label : Menu::focusedLabel();
}

void ListMenu::select(int index) {
  selected_ = index;
  selected_ = selected();
  // One row beyond the selected one shows what is coming.
  scrollTo(std::clamp(firstRow_, selected_ + 2 - kRowsShown, selected_ - 1));
  setFocus(kNoButton);
}

void ListMenu::scrollTo(int firstRow) {
  firstRow_ = std::max(0, std::min(firstRow, rowCount() - kRowsShown));
}

bool ListMenu::take(const Gesture& gesture) {
  if (const auto* control = std::get_if<ControlEvent>(&gesture)) return control->down && steer(*control);
  if (const auto* pointer = std::get_if<PointerEvent>(&gesture)) handle(*pointer);
  if (const auto* wheel = std::get_if<WheelTurned>(&gesture)) {
    scrollTo(firstRow_ - kRowsPerNotch * wheel->by.y);
    hoveredRow_.reset();
  }
  if (const auto* key = std::get_if<KeyEvent>(&gesture); key && key->down) {
    if (key->key == Key::Home) select(0);
    if (key->key == Key::End) select(rowCount());
  }
  return false;
}

bool ListMenu::steer(const ControlEvent& event) {
  const bool onList = focus() == kNoButton;
  const int way = event.control == Control::Up || event.control == Control::Left ? -1 : 1;
  switch (event.control) {
    case Control::PreviousTab: turnTab(-1); return true;
    case Control::NextTab: turnTab(1); return true;
    case Control::PageUp: step(-kRowsShown, false); return true;
    case Control::PageDown: step(kRowsShown, false); return true;
    case Control::Up:
    case Control::Down:
      if (onList) step(way, !event.repeat);
      if (!onList && !event.repeat) select(way < 0 ? rowCount() : 0);
      return true;
    case Control::Left:
    case Control::Right:
      if (onList) sideways(way);
      return onList;
    case Control::Accept:
      if (onList && !event.repeat && rowCount() > 0) {
        context().sound.cue(Cue::Confirm);
        choose(selected());
      }
      return onList;
    default: return false;
  }
}

void ListMenu::step(int rows, bool mayLeave) {
  hoveredRow_.reset();
  const int before = selected();
  select(before + rows);
  if (selected() == before && mayLeave) setFocus(0);
  if (selected() != before || mayLeave) context().sound.cue(Cue::Move);
}

void ListMenu::sideways(int way) {
  if (rowCount() > 0 && row(selected()).adjustable) {
    adjust(selected(), way);
    context().sound.cue(Cue::Move);
  } else {
    turnTab(way);
  }
}

void ListMenu::turnTab(int way) {
  if (tabCount() <= 1) {
    setFocus(focus() == kNoButton ? 0 : kNoButton);
    return;
  }
  tab_ = floorMod(tab_ + way, tabCount());
  context().sound.cue(Cue::Move);
  tabChanged();
}

void ListMenu::handle(const PointerEvent& pointer) {
  if (pointer.phase != Phase::Move && pointer.button != MouseButton::Left) return;
  const Rect list = listBox();
  const Point at = pointer.where.at;
  const bool over = pointer.where.inside && !pointer.where.onTop && list.contains(at);
  if (pointer.phase == Phase::Down && over) grip_ = Grip{at, firstRow_, at.x >= rowBox(0).endX()};
  if (grip_ && !pointer.where.onTop) {
    grip_->dragged |= rowCount() > kRowsShown && std::abs(at.y - grip_->from.y) > kDragThreshold;
    if (grip_->onBar) {
      scrollTo((at.y - list.y) * rowCount() / list.height - kRowsShown / 2);
    } else if (grip_->dragged) {
      scrollTo(grip_->firstRow + (grip_->from.y - at.y) / kRowHeight);
    }
  }
  hoveredRow_ = over && !pointer.touch && !grip_ ? rowAt(at) : std::nullopt;
  if (hoveredRow_ && !clickSelectsFirst()) {
    selected_ = *hoveredRow_;
    setFocus(kNoButton);
  }
  if (pointer.phase != Phase::Up) return;
  const auto grip = std::exchange(grip_, std::nullopt);
  if (grip && !grip->dragged && over && rowAt(at) == rowAt(grip->from)) click(at);
}

void ListMenu::click(Point at) {
  const auto index = rowAt(at);
  if (!index) return;
  const bool wasSelected = selected() == *index;
  selected_ = *index;
  setFocus(kNoButton);
  const int fromRight = rowBox(*index).endX() - at.x;
  if (row(*index).adjustable) {
    if (fromRight <= kAdjusterWidth) sideways(fromRight > kAdjusterWidth * 2 / 3 ? -1 : 1);
  } else if (wasSelected || !clickSelectsFirst()) {
    context().sound.cue(Cue::Confirm);
    choose(*index);
  } else {
    context().sound.cue(Cue::Move);
  }
}

void ListMenu::drawRow(Surface page, int index) {
  const Rect box = rowBox(index);
  MenuRow shown = row(index);
  if (index == selected()) {
    for (Colour* ink : {&shown.ink, &shown.valueInk}) *ink = mixed(*ink, kWhite, 6);
    page.fill(box, focus() == kNoButton ? mixed(kSlate, kSlateLit, 7) : kSlate);
    if (focus() == kNoButton) page.frame(box, kInkGold);
  } else if (index == hoveredRow_ || index % 2 == 1) {
    page.tint(box, kSlateLit, index == hoveredRow_ ? 8 : 2);
  }
  const int y = box.y + 3;
  int right = box.endX() - 4;
  if (shown.adjustable) {
    const Colour arrows = index == selected() ? kInkGold : mixed(kInkDim, kSlate, 8);
    drawText(page, Font::Small, {right, y}, "▶", arrows, Align::Right);
    drawText(page, Font::Small, {box.endX() - kAdjusterWidth / 2, y}, shown.value, shown.valueInk,
             Align::Centre);
    right = box.endX() - kAdjusterWidth + 4;
    drawText(page, Font::Small, {right, y}, "◀", arrows);
  } else {
    right -= drawText(page, Font::Small, {right, y}, shortened(Font::Small, shown.value, box.width / 2),
                      shown.valueInk, Align::Right);
  }
  drawText(page, Font::Small, {box.x + 4, y}, shortened(Font::Small, shown.label, right - box.x - 6),
           shown.ink);
}

void ListMenu::drawBody(Surface page) {
  scrollTo(firstRow_);
  const std::string words = heading();
  const int room = pane().width - (tabCount() > 1 ? 52 : 4);
  const Font font = textWidth(Font::Large, words) <= room ? Font::Large : Font::Small;
  drawText(page, font, {pane().centre().x, pane().y + (font == Font::Large ? 3 : 5)},
           shortened(font, words, room), kInkGold, Align::Centre);

  const Rect list = listBox();
  drawGlass(page, list.grown(1));
  const int count = rowCount();
  for (int index = firstRow_; index < std::min(count, firstRow_ + kRowsShown); ++index) drawRow(page, index);
  if (count <= kRowsShown) return;
  const Rect bar{list.endX() - kScrollBarWidth + 1, list.y, kScrollBarWidth - 1, list.height};
  const int thumb = std::max(kRowHeight, bar.height * kRowsShown / count);
  page.fill(bar, mixed(kSlate, kBlack, 9));
  drawPlate(page, {bar.x, bar.y + (bar.height - thumb) * firstRow_ / (count - kRowsShown), bar.width, thumb},
            kSlateLit);
}

}  // namespace lemmus

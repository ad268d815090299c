#include "game/play/layout.hpp"

#include <algorithm>

#include "video/overview_map.hpp"

namespace lemmus::play {

std::optional<Skill> skillOf(Control control) {
  const auto* const found = std::ranges::find(kSkills, control, controlOf);
  return found == kSkills.end() ? std::nullopt : std::optional(*found);
}

Layout::Layout(Size page, bool withTop) : hasTop(withTop) {
  constexpr Size kMap = OverviewMap::kDsSize;
  constexpr int kCells = kPanelCells.size();
  if (hasTop) {
    view = {0, 0, 256, 168};
    cells = {0, 168, 256, 24};
    aids = Rect::at({8, 114}, {kMap.width, 13});
    status = Rect::at({8, 131}, {kMap.width, 16});
    map = Rect::at({8, 152}, kMap);
    return;
  }
  constexpr int kBar = 11;
  constexpr int kPanel = kMap.height + 2;
  const int cellWidth = std::clamp(page.width * 5 / 8 / kCells, 16, 24);
  const int mapRoom = std::min(page.width - kCells * cellWidth - 4, 320);
  const int mapWidth = std::max(0, mapRoom - mapRoom % OverviewMap::kTileSide);
  const int left = std::max(0, (page.width - kCells * cellWidth - mapWidth - 3) / 2);
  aids = {page.width - kMap.width, 0, kMap.width, kBar};
  view = {0, kBar, page.width, page.height - 2 * kBar - kPanel};
  cells = {left, page.height - kPanel, kCells * cellWidth, kPanel};
  map = {cells.endX() + 2, cells.y + 1, mapWidth, kMap.height};
  status = {left, view.endY(), map.endX() - left, kBar};
}

Rect Layout::cell(std::size_t index) const {
  const int width = cells.width / static_cast<int>(kPanelCells.size());
  return {cells.x + static_cast<int>(index) * width, cells.y, width, cells.height};
}

Rect Layout::cell(Control control) const {
  return cell(std::ranges::find(kPanelCells, control) - kPanelCells.begin());
}

Rect Layout::aid(std::size_t index) const {
  Rect box{aids.x, aids.y, kAidButtons[index].width, aids.height};
  for (std::size_t i = 0; i < index; ++i) box.x += kAidButtons[i].width;
  return box;
}

std::optional<Control> Layout::buttonAt(ScreenPoint point) const {
  if (!point.inside) return std::nullopt;
  for (std::size_t i = 0; i < kPanelCells.size() && !point.onTop; ++i) {
    if (cell(i).contains(point.at)) return kPanelCells[i];
  }
  for (std::size_t i = 0; i < kAidButtons.size() && point.onTop == hasTop; ++i) {
    if (aid(i).contains(point.at)) return kAidButtons[i].control;
  }
  return std::nullopt;
}

}  // namespace lemmus::play

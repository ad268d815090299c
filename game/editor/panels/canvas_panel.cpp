#include "game/editor/panels/canvas_panel.hpp"

#include <cmath>
#include <utility>

#include "game/editor/actions.hpp"
#include "game/editor/panels/overlays.hpp"
#include "game/editor/panels/widgets.hpp"
#include "platform/panel_picture.hpp"
#include "video/scenery.hpp"

namespace lemmus::editor {
namespace {

constexpr float kDragThreshold = 3;
constexpr int kWheelScroll = 96;
constexpr int kEdgeScroll = 12;
constexpr int kMostListedUnderPointer = 12;

Grip gripOf(const View& view) {
  const ImGuiIO& io = ImGui::GetIO();
  return {view.toLevel(asPoint(io.MousePos)), io.KeyShift, io.KeyCtrl,
          static_cast<int>(ems(0.45F)) / view.zoom() + 1};
}

/// A drag that leaves the canvas takes the view with it.
void scrollAtEdges(View& view) {
  const Point mouse = asPoint(ImGui::GetMousePos());
  const Rect area = view.area();
  const int step = std::max(1, kEdgeScroll / view.zoom());
  const auto beyond = [&](int place, int first, int end) {
    return place <= first ? -step : place >= end - 1 ? step : 0;
  };
  view.scroll({beyond(mouse.x, area.x, area.endX()), beyond(mouse.y, area.y, area.endY()) / 2});
}

void turnWheel(View& view) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto distance = [&](float notches) {
    return -static_cast<int>(notches) * kWheelScroll / view.zoom();
  };
  view.scroll({distance(io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0)), 0});
  if (!io.KeyShift && io.MouseWheel != 0) view.zoomBy(io.MouseWheel > 0 ? 1 : -1, asPoint(io.MousePos));
}

void useHand(Workbench& bench, bool hovered) {
  Hand& hand = bench.hand;
  const Grip grip = gripOf(bench.view);
  // A picture can also be dragged here from the browser.
  const bool dropped =
      hovered && hand.tool == Tool::Place && !hand.busy() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
      !bench.view.area().contains(asPoint(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]));
  if (dropped || ImGui::IsItemClicked(ImGuiMouseButton_Left)) hand.press(bench.document, grip);
  if (!hand.busy()) return;
  if (!dropped &&
      ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] >= kDragThreshold * kDragThreshold) {
    hand.drag(bench.document, grip);
    scrollAtEdges(bench.view);
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) hand.release(bench.document, grip);
}

std::shared_ptr<const PanelPicture> mapOf(const Document& document, Size size) {
  const Bitmap& terrain = document.terrain();
  std::array<ImU32, 256> colours{};
  for (std::size_t i = 0; i < colours.size(); ++i)
    colours[i] = asPanelColour(i == 0 ? backdropOf(document.level()) : document.level().palette[i]);
  auto picture = std::make_shared<PanelPicture>();
  picture->size = size;
  for (int y = 0; y < size.height; ++y) {
    const std::uint8_t* row = terrain.row((2 * y + 1) * terrain.height / (2 * size.height));
    for (int x = 0; x < size.width; ++x)
      picture->pixels.push_back(colours[row[x * terrain.width / size.width]]);
  }
  return picture;
}

}  // namespace

void CanvasPanel::show(Workbench& bench) {
  View& view = bench.view;
  const ImVec2 size = ImGui::GetWindowSize();
  view.placeAt(Rect::at(asPoint(ImGui::GetWindowPos()), {asPoint(size).x, asPoint(size).y}));
  ImGui::SetCursorPos({0, 0});
  ImGui::InvisibleButton("level", size,
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  if (hovered) turnWheel(view);
  pan(bench);
  if (!bench.attempt([&] { useHand(bench, hovered); })) bench.hand.cancel(bench.document);

  Rect extent = bench.level().bounds();
  if (view.fullBoundaries) extent = extent.joined(boxOf(bench.level(), itemsOn(bench.level(), Layer::All)));
  view.confine(extent);
  const Grip grip = gripOf(view);
  bench.pointer = hovered ? std::optional(grip.at) : std::nullopt;
  bench.ghost = hovered && !bench.hand.busy() ? bench.hand.ghost(bench.document, grip) : std::nullopt;
  drawOverlays(bench);
  showMenu(bench);
}

void CanvasPanel::pan(Workbench& bench) {
  const Point at = gripOf(bench.view).at;
  for (const ImGuiMouseButton button : {ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
    if (ImGui::IsItemClicked(button)) held_ = at;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(button, kDragThreshold) && !bench.hand.busy())
      bench.view.scroll(held_ - at);
  }
  const bool still =
      ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < kDragThreshold * kDragThreshold;
  if (!still || !ImGui::IsItemHovered() || !ImGui::IsMouseReleased(ImGuiMouseButton_Right) ||
      bench.hand.busy())
    return;
  if (std::exchange(bench.hand.tool, Tool::Select) != Tool::Select) return;
  menuAt_ = at;
  bench.document.selectOneOf(itemsAt(bench.level(), bench.hand.layer, at));
  ImGui::OpenPopup("here");
}

void CanvasPanel::showMenu(Workbench& bench) {
  if (!ImGui::BeginPopup("here")) return;
  const std::vector<Item> hits = itemsAt(bench.level(), bench.hand.layer, menuAt_);
  if (hits.size() > 1) {
    inkedText(kDimInk, "Here, from the top:");
    for (int i = 0; i < std::min<int>(kMostListedUnderPointer, static_cast<int>(hits.size())); ++i) {
      if (listRow(i, describe(bench.level(), recordOf(bench.level(), hits[i])),
                  bench.document.isSelected(hits[i])))
        bench.document.select({hits[i]});
    }
    ImGui::Separator();
  }
  bench.pointer = menuAt_;
  if (ImGui::MenuItem("Paste here", nullptr, false, bench.clip.has_value())) perform(bench, "Paste");
  showMenuItems(bench, Menu::Arrange);
  if (ImGui::MenuItem("Delete", "Del", false, !bench.document.selection().empty())) perform(bench, "Delete");
  ImGui::EndPopup();
}

void CanvasPanel::showMap(Workbench& bench) {
  const Level& level = bench.level();
  const ImVec2 room = ImGui::GetWindowSize();
  // The map may be up to twice as wide as is true, because its strip is low.
  const float down = (room.y - 4) / static_cast<float>(level.size.height);
  const float across = std::min(2 * down, (room.x - 8) / static_cast<float>(level.size.width));
  const Point extent = asPoint({across * static_cast<float>(level.size.width), room.y - 4});
  const Size size{std::max(1, extent.x), std::max(1, extent.y)};
  if (std::exchange(mapRevision_, bench.document.revision()) != bench.document.revision() ||
      map_->size != size)
    map_ = mapOf(bench.document, size);

  ImGui::SetCursorPos({std::floor((room.x - static_cast<float>(size.width)) / 2), 2});
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton("map", asVector({size.width, size.height}));
  if (ImGui::IsItemActive()) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const Point at = asPoint({(mouse.x - corner.x) / across, (mouse.y - corner.y) / down});
    bench.view.centreOn(
        {at.x, bench.view.visible().height < level.size.height ? at.y : level.size.height / 2});
  }
  const auto onMap = [&](Point p) {
    return ImVec2(corner.x + static_cast<float>(p.x) * across, corner.y + static_cast<float>(p.y) * down);
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddImage(bench.context.texture(map_), corner, ImGui::GetItemRectMax());
  list.AddRect(corner, ImGui::GetItemRectMax(), IM_COL32(60, 68, 90, 255));
  for (const Object& object : level.objects) {
    if (!isEntrance(object) && effectOf(level, object) != Effect::Exit) continue;
    list.AddCircleFilled(onMap(level.boxOf(object).centre()), ems(0.2F),
                         isEntrance(object) ? kWarningInk : kGoodInk);
  }
  const Rect shown = bench.view.visible().clipped(level.bounds());
  list.AddRect(onMap(shown.corner()), onMap({shown.endX(), shown.endY()}), IM_COL32_WHITE);
}

}  // namespace lemmus::editor

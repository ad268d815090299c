#include "game/editor/panels/layout.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "game/editor/actions.hpp"
#include "game/editor/panels/inspector.hpp"
#include "game/editor/panels/widgets.hpp"

namespace lemmus::editor {
namespace {

// In ems.
constexpr float kMapHeight = 3;
constexpr float kPanelsHeight = 18.5F;
constexpr float kInspectorWidth = 23;
constexpr float kLevelPanelWidth = 25;

constexpr ImGuiWindowFlags kFixedPane = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                                        ImGuiWindowFlags_NoFocusOnAppearing;
constexpr ImGuiWindowFlags kNoScrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void pane(const char* name, ImVec2 corner, ImVec2 size, ImGuiWindowFlags flags,
          const std::function<void()>& fill) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize({std::max(1.F, size.x), std::max(1.F, size.y)});
  if (ImGui::Begin(name, nullptr, kFixedPane | flags)) fill();
  ImGui::End();
}

void showGridSizes(Hand& hand) {
  if (!ImGui::BeginMenu("Grid size")) return;
  for (const int size : {2, 4, 8, 16, 32}) {
    if (ImGui::MenuItem(std::to_string(size).c_str(), nullptr, hand.grid == size)) hand.grid = size;
  }
  ImGui::EndMenu();
}

void showMenuBar(Workbench& bench) {
  static constexpr std::array kMenuNames{"File", "Edit",  "Arrange", "Tools", "Level",
                                         "View", "Layer", "Test",    "Help"};
  if (!ImGui::BeginMainMenuBar()) return;
  for (std::size_t i = 0; i < kMenuNames.size(); ++i) {
    if (!ImGui::BeginMenu(kMenuNames[i])) continue;
    showMenuItems(bench, static_cast<Menu>(i));
    if (static_cast<Menu>(i) == Menu::View) showGridSizes(bench.hand);
    ImGui::EndMenu();
  }
  const std::string file =
      bench.origin.empty()
          ? "not saved yet"
          : bench.origin.substr(bench.origin.starts_with('/') ? bench.origin.rfind('/') + 1 : 0);
  const std::string caption =
      printable(fmt::format("{}{}  ({})", bench.unsaved() ? "* " : "", trimmed(bench.level().title), file));
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + ems(1),
                                ImGui::GetWindowWidth() - ImGui::CalcTextSize(caption.c_str()).x - ems(1)));
  inkedText(bench.unsaved() ? kWarningInk : kDimInk, caption);
  ImGui::EndMainMenuBar();
}

void showLayerChoice(Workbench& bench) {
  const auto shown = std::ranges::find_if(allActions(), [&](const Action& action) {
    return action.menu == Menu::Layer && action.checked(bench);
  });
  ImGui::SetNextItemWidth(ems(9.5F));
  if (!ImGui::BeginCombo("##layer", shown->name().c_str())) return;
  showMenuItems(bench, Menu::Layer);
  ImGui::EndCombo();
}

/// Returns the height that it takes, for it wraps in a narrow window.
float showToolBar(Workbench& bench) {
  bool first = true;
  const auto group = [&](std::initializer_list<const char*> names) {
    float gap = ems(1);
    for (const char* name : names) {
      if (!std::exchange(first, false)) sameLineIfRoom(ImGui::CalcTextSize(name).x + ems(0.7F), gap);
      gap = ems(0.2F);
      actionButton(bench, name);
    }
  };
  group({"Play", "Solve", "Save"});
  group({"Undo", "Redo"});
  group({"Select", "Brush", "Shape", "Block", "Steel", "One-way", "Water"});
  sameLineIfRoom(ems(9.5F), ems(1));
  showLayerChoice(bench);
  group({"Snap", "True tiles", "Full boundaries", "Links"});
  return ImGui::GetItemRectMax().y - ImGui::GetWindowPos().y + ImGui::GetStyle().WindowPadding.y;
}

void showDialog(Workbench& bench) {
  if (bench.dialogs.empty()) return;
  Dialog& dialog = *bench.dialogs.back();
  const std::string title = dialog.title();
  if (!ImGui::IsPopupOpen(title.c_str())) ImGui::OpenPopup(title.c_str());
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ems(1), ems(0.8F)});
  const bool open = ImGui::BeginPopupModal(title.c_str(), nullptr,
                                           ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return;
  dialog.show(bench);
  if (dialog.closed() || bench.dialogs.back().get() != &dialog) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  std::erase_if(bench.dialogs, [](const std::unique_ptr<Dialog>& one) { return one->closed(); });
}

}  // namespace

void Layout::showStatus(Workbench& bench) {
  const Level& level = bench.level();
  std::string place = fmt::format("{} {} x {}   zoom {}", level.isDos() ? "DOS" : "ds", level.size.width,
                                  level.size.height, bench.view.zoom());
  if (bench.pointer) {
    place += fmt::format("   {}, {}", bench.pointer->x, bench.pointer->y);
    const std::vector<Item> hits = itemsAt(level, bench.hand.layer, *bench.pointer);
    if (!hits.empty()) place += "   " + printable(describe(level, recordOf(level, hits.front())));
  }
  inkedText(kDimInk, place);

  std::vector<Warning> warnings = bench.analysis.warnings;
  std::erase_if(warnings, [](const Warning& warning) { return warning.severity == Severity::Format; });
  const auto [proof, proofInk] = proofStatus(bench);
  std::string first =
      warnings.empty() ? "" : asSentence(warnings.front().text.substr(0, warnings.front().text.find(';')));
  if (warnings.size() > 1) first += fmt::format(" (+{})", warnings.size() - 1);
  const float start = ImGui::GetWindowWidth() - ImGui::CalcTextSize((first + proof).c_str()).x - ems(3);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start));
  ImGui::BeginGroup();
  inkedText(kWarningInk, first);
  ImGui::SameLine(0, ems(2));
  inkedText(proofInk, proof);
  ImGui::EndGroup();
  if (ImGui::IsItemClicked()) levelPanel_.showWarningsNext();
}

void Layout::show(Workbench& bench) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const ImVec2 padding = ImGui::GetStyle().WindowPadding;
  const float menuEnd = ImGui::GetFrameHeight();
  const float toolsEnd = menuEnd + std::max(toolBarHeight_, ImGui::GetFrameHeight() + padding.y);
  const float statusTop = window.y - ImGui::GetTextLineHeight() - padding.y;
  const float panelsTop =
      std::floor(statusTop - std::clamp(window.y * 0.33F, std::min(ems(kPanelsHeight), window.y * 0.4F),
                                        ems(1.5F * kPanelsHeight)));
  const float mapTop = std::floor(panelsTop - ems(kMapHeight));
  const float levelLeft = std::floor(window.x - std::min(ems(kLevelPanelWidth), window.x * 0.38F));
  const float inspectorLeft = std::floor(levelLeft - std::min(ems(kInspectorWidth), window.x * 0.32F));

  if (bench.dialogs.empty() && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) &&
      ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) {
    ImGui::ClosePopupToLevel(0, true);
  }
  ImGui::PushStyleColor(ImGuiCol_Tab, kQuietFace);
  ImGui::PushStyleColor(ImGuiCol_TabActive, kLitFace);
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, kLitFace);
  showMenuBar(bench);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, padding.y / 2});
  pane("Tool bar", {0, menuEnd}, {window.x, toolsEnd - menuEnd}, kNoScrolling,
       [&] { toolBarHeight_ = showToolBar(bench); });
  pane("Status", {0, statusTop}, {window.x, window.y - statusTop}, kNoScrolling, [&] { showStatus(bench); });
  ImGui::PopStyleVar();
  const float height = statusTop - panelsTop;
  pane("Map", {0, mapTop}, {window.x, panelsTop - mapTop}, kNoScrolling, [&] { canvas_.showMap(bench); });
  pane("Browser", {0, panelsTop}, {inspectorLeft, height}, kNoScrolling, [&] { browser_.show(bench); });
  pane("Inspector", {inspectorLeft, panelsTop}, {levelLeft - inspectorLeft, height}, 0,
       [&] { showInspector(bench); });
  pane("Facts", {levelLeft, panelsTop}, {window.x - levelLeft, height}, kNoScrolling,
       [&] { levelPanel_.show(bench); });
  pane("Canvas", {0, toolsEnd}, {window.x, mapTop - toolsEnd}, kNoScrolling | ImGuiWindowFlags_NoBackground,
       [&] { canvas_.show(bench); });
  ImGui::PopStyleVar();
  showDialog(bench);
  ImGui::PopStyleColor(3);

  // All that is typed or dragged in one field is one step of the history.
  const bool leftField = std::exchange(activeWidget_, ImGui::GetActiveID()) != ImGui::GetActiveID();
  if ((leftField || activeWidget_ == 0) && !bench.hand.busy()) bench.document.commit();
}

}  // namespace lemmus::editor

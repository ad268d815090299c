#include "support/panel_clicks.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <span>
#include <stdexcept>

namespace lemmus::test {
namespace {

Point middleOf(ImRect box) {
  return {static_cast<int>(box.GetCenter().x), static_cast<int>(box.GetCenter().y)};
}

ImGuiID idIn(const ImGuiWindow& window, const WidgetPath& path) {
  ImGuiID id = window.ID;
  for (const auto& step : path) {
    const int* number = std::get_if<int>(&step);
    id = number ? ImHashData(number, sizeof *number, id) : ImHashStr(std::get<const char*>(step), 0, id);
  }
  return id;
}

}  // namespace

Point placeOf(Driver& driver, std::string_view window, const WidgetPath& path) {
  driver.frames(3);
  ImGuiContext& gui = *ImGui::GetCurrentContext();
  const std::vector<ImGuiWindow*> windows(gui.Windows.begin(), gui.Windows.end());
  for (ImGuiWindow* candidate : windows) {
    if (!candidate->Active || !std::string_view(candidate->Name).contains(window)) continue;
    // ImGui notes the box of the one widget that has the keyboard's focus.
    ImGuiWindow* const focused = gui.NavWindow;
    gui.NavWindow = candidate;
    gui.NavId = idIn(*candidate, path);
    driver.frames();
    const bool found = gui.NavIdIsAlive;
    gui.NavWindow = focused;
    gui.NavId = 0;
    if (found) return middleOf(ImGui::WindowRectRelToAbs(candidate, candidate->NavRectRel[gui.NavLayer]));
  }
  throw std::runtime_error("no such widget shows in " + std::string(window));
}

void clickWidget(Driver& driver, std::string_view window, const WidgetPath& path) {
  driver.click(placeOf(driver, window, path));
  driver.frames(3);
}

void answer(Driver& driver, const char* label) { clickWidget(driver, dialogOf(driver), {label}); }

std::string dialogOf(Driver& driver) {
  driver.frames(3);
  const ImGuiWindow* modal = ImGui::GetTopMostPopupModal();
  return modal ? modal->Name : "";
}

Point centreOf(const char* window) { return middleOf(ImGui::FindWindowByName(window)->Rect()); }

std::string panelText(Driver& driver) {
  // The font's glyphs are known by where they lie in its picture.
  driver.frames();
  std::string text;
  const ImDrawData& data = *ImGui::GetDrawData();
  const ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
  for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
    for (const ImDrawVert& vertex : list->VtxBuffer) {
      for (const ImFontGlyph& glyph : font.Glyphs) {
        if (glyph.Visible && glyph.U0 == vertex.uv.x && glyph.V0 == vertex.uv.y)
          text += static_cast<char>(glyph.Codepoint);
      }
    }
  }
  return text;
}

}  // namespace lemmus::test

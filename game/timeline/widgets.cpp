#include "game/timeline/widgets.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include "base/text.hpp"

namespace lemmus::play {
namespace {

void explainLastWidget(const std::string& help) {
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%s", help.c_str());
}

}  // namespace

void flowFor(const std::string& text) {
  ImGui::SameLine();
  const float width =
      ImGui::CalcTextSize(text.c_str(), nullptr, true).x + 2 * ImGui::GetStyle().FramePadding.x;
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

bool flowButton(const std::string& label, const std::string& help, bool enabled) {
  flowFor(label);
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label.c_str());
  ImGui::EndDisabled();
  explainLastWidget(help);
  return pressed;
}

bool flowNumber(const char* id, int& number, const std::string& help, bool waitForEnter) {
  const std::string room(std::max<std::size_t>(waitForEnter ? 6 : 3, std::to_string(number).size() + 1), '0');
  flowFor(room);
  ImGui::SetNextItemWidth(ImGui::CalcTextSize(room.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x);
  const bool changed =
      ImGui::InputInt(id, &number, 0, 0, waitForEnter ? ImGuiInputTextFlags_EnterReturnsTrue : 0);
  explainLastWidget(help);
  return changed;
}

void colouredText(const std::string& text, bool good) {
  ImGui::PushStyleColor(ImGuiCol_Text, good ? IM_COL32(110, 230, 120, 255) : kBadText);
  ImGui::AlignTextToFramePadding();
  ImGui::TextWrapped("%s", text.c_str());
  ImGui::PopStyleColor();
}

std::string durationText(const Outcome& outcome) {
  if (!outcome.ending) return "No end";
  return fmt::format("{} ticks, {}", outcome.ticks, clockText(outcome.ticks / kTicksPerSecond));
}

}  // namespace lemmus::play

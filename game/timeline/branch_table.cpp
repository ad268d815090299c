#include <imgui.h>

#include <utility>

#include "base/error.hpp"
#include "game/timeline/timeline_panel.hpp"
#include "game/timeline/widgets.hpp"

namespace lemmus::play {

void TimelinePanel::showBranches() {
  ImGui::SetNextItemWidth(12 * ImGui::GetFontSize());
  const bool entered = ImGui::InputTextWithHint("##name", "name", branchName_.data(), branchName_.size(),
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  if (flowButton("New branch", "Go on in a copy of the current branch") || entered) {
    branches_.fork(std::exchange(branchName_, {}).data());
    divergences_.clear();
  }
  constexpr std::array kHeadings{"Branch", "Saved", "Skills", "Time", "Differs at", ""};
  if (!ImGui::BeginTable("branches", kHeadings.size(),
                         ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchProp))
    return;
  for (const char* heading : kHeadings) ImGui::TableSetupColumn(heading);
  ImGui::TableHeadersRow();
  for (std::size_t i = 0; i < branches_.count(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    showBranch(i);
    ImGui::PopID();
  }
  ImGui::EndTable();
}

void TimelinePanel::showBranch(std::size_t index) {
  const Branch& branch = branches_.all()[index];
  const bool current = index == branches_.current();
  ImGui::TableNextColumn();
  const bool chosen = ImGui::RadioButton("##current", current);
  ImGui::SameLine();
  ImGui::TextUnformatted(branch.name.c_str());
  if (chosen || ImGui::IsItemClicked()) {
    branches_.switchTo(index);
    divergences_.clear();
  }
  ImGui::TableNextColumn();
  colouredText(fmt::format("{}/{}", branch.outcome.saved, branch.outcome.total), branch.outcome.won);
  ImGui::TableNextColumn();
  ImGui::Text("%d", branch.outcome.skillsUsed);
  ImGui::TableNextColumn();
  ImGui::TextUnformatted(durationText(branch.outcome).c_str());
  ImGui::TableNextColumn();
  if (!current && !divergences_.contains(index)) divergences_[index] = branches_.divergenceOf(index);
  if (const std::optional<Tick> tick = current ? std::nullopt : divergences_[index];
      tick && ImGui::Button(std::to_string(*tick).c_str())) {
    session_.transport.paused = true;
    session_.attempt.seek(*tick);
  }
  ImGui::TableNextColumn();
  if (!current && ImGui::Button("Remove")) {
    branches_.remove(index);
    divergences_.clear();
  }
}

void TimelinePanel::saveBranches() {
  if (branches_.count() == 1 || !session_.files.canSave()) return;
  try {
    for (Branch& branch : branches_.all()) {
      if (branch.commands.empty() || std::exchange(branch.saved, true)) continue;
      session_.files.saveNew("branch " + branch.name, session_.attempt.replayOf(branch.commands),
                             session_.attempt.hinted());
    }
  } catch (const Error& error) {
    session_.context.notify(fmt::format("A branch was not saved. {}", error.what()), Tone::Warning);
  }
}

}  // namespace lemmus::play

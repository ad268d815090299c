#include <fmt/core.h>

#include "game/editor/dialogs/dialogs.hpp"
#include "game/editor/panels/widgets.hpp"
#include "game/editor/play_test.hpp"
#include "game/hints/solver_threads.hpp"

namespace lemmus::editor {
namespace {

constexpr std::chrono::duration<double> kFirstSearch{15};

class SolveDialog : public Dialog {
 public:
  explicit SolveDialog(Simulation start) : Dialog("Solve"), start_(std::move(start)) { search(); }

  void show(Workbench& bench) override {
    const bool finished = search_->finished();
    if (const Solution found = search_->best(); found.isBetterThan(best_, SolveGoal::FewestSkills))
      best_ = found;
    const double share = (ImGui::GetTime() - startedAt_) / time_.count();
    ImGui::ProgressBar(finished ? 1 : static_cast<float>(share), {ems(kDialogWidth), 0},
                       finished    ? "Finished"
                       : best_.won ? "Looking for a win with fewer skills..."
                                   : "Looking for a win...");
    ImGui::PushTextWrapPos(ems(kDialogWidth));
    if (best_.won) {
      showWin();
    } else {
      inkedText(finished ? kWarningInk : kDimInk,
                fmt::format(
                    "No win {}. The best try saved {} of the {} needed, and came {}% of the way to an exit.",
                    finished ? "was found, which does not mean that there is none" : "yet", best_.saved,
                    start_.needed(), best_.nearness));
    }
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    showButtons(bench, finished);
  }

 private:
  void search() {
    // One core stays free for the window.
    const int jobs = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
    search_.emplace(start_, SolverThreads::Options{SolveGoal::FewestSkills, time_, jobs, searches_++ * jobs});
    startedAt_ = ImGui::GetTime();
  }

  void showWin() const {
    inkedText(kGoodInk, fmt::format("It can be won: {} saved, {} needed.", best_.saved, start_.needed()));
    SkillCounts used;
    for (const Command& command : best_.commands) {
      if (const auto* assign = std::get_if<Assign>(&command.order)) ++used[assign->skill];
    }
    for (const Skill skill : kSkills) {
      const int given = start_.skills()[skill];
      if (given == 0) continue;
      const bool unlimited = start_.rules() == Rules::Ds && given == kUnlimitedSkill;
      inkedText(unlimited || used[skill] < given ? kWarningInk : kDimInk,
                fmt::format("  {:8} {:3} used, {:>3} left over", nameOf(skill), used[skill],
                            unlimited ? "any" : std::to_string(given - used[skill])));
    }
  }

  void showButtons(Workbench& bench, bool finished) {
    ImGui::BeginDisabled(!best_.won);
    if (dialogButton("Watch") && bench.attempt([&] { playTest(bench, best_.commands); })) close();
    ImGui::SameLine();
    if (dialogButton("Keep as proof")) {
      bench.setProof(best_.commands);
      close();
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(!finished);
    if (dialogButton("Search longer")) {
      time_ *= 4;
      search();
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (dialogButton("Close", true) || enterPressed() || escapePressed()) close();
  }

  Simulation start_;
  std::chrono::duration<double> time_ = kFirstSearch;
  std::uint64_t searches_ = 0;
  double startedAt_ = 0;
  Solution best_;
  std::optional<SolverThreads> search_;
};

}  // namespace

void showSolveDialog(Workbench& bench) {
  bench.dialogs.push_back(std::make_unique<SolveDialog>(Simulation(bench.level(), bench.document.terrain())));
}

}  // namespace lemmus::editor

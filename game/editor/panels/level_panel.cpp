#include "game/editor/panels/level_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "audio/own_sounds.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/editor/actions.hpp"
#include "game/editor/panels/widgets.hpp"
#include "game/editor/styles.hpp"

namespace lemmus::editor {
namespace {

/// Both families store these in one byte.
constexpr int kLargestCount = 255;

template <typename Value>
void setFact(Workbench& bench, std::string_view label, Value LevelDesign::* fact, Value value) {
  bench.document.change(fmt::format("Change {}", label),
                        [&](Level& level, Selection&) { level.*fact = std::move(value); });
}

void numberFact(Workbench& bench, const char* label, int LevelDesign::* fact, int most) {
  if (int value = bench.level().*fact; numberField(label, value, 0, most)) setFact(bench, label, fact, value);
}

void textFact(Workbench& bench, const char* label, std::string LevelDesign::* fact) {
  if (std::string text = bench.level().*fact; textField(label, text)) setFact(bench, label, fact, text);
}

void showDosFacts(Workbench& bench) {
  const Level& level = bench.level();
  if (int rules = static_cast<int>(level.rules);
      ImGui::Combo(labelled("Rules").c_str(), &rules, "Lemmings\0Oh No!\0Holiday\0")) {
    setFact(bench, "rules", &LevelDesign::rules, static_cast<Rules>(rules));
  }
  if (int special = level.style.special; numberField("Special", special, 0, kLargestCount)) {
    bench.attempt([&] {
      bench.document.change("Change the special picture", [&](Level& changed, Selection&) {
        changed.style.special = special;
        bench.context.library.attachAllGraphics(changed);
      });
    });
  }
  hint("A picture that takes the place of the pieces, or 0 for none.");
  if (bool fast = level.superlemming; ImGui::Checkbox("Superlemming", &fast))
    setFact(bench, "speed", &LevelDesign::superlemming, fast);
}

void showMusic(Workbench& bench) {
  const std::string music = bench.level().music;
  if (!ImGui::BeginCombo(labelled("Music").c_str(), music.empty() ? "by the level's place" : music.c_str()))
    return;
  if (ImGui::Selectable("by the level's place", music.empty()))
    setFact(bench, "music", &LevelDesign::music, std::string());
  for (const std::string_view name : kOwnTunes) {
    if (ImGui::Selectable(std::string(name).c_str(), music == name))
      setFact(bench, "music", &LevelDesign::music, std::string(name));
  }
  ImGui::EndCombo();
}

void showSkills(Workbench& bench) {
  SkillCounts skills = bench.level().skills;
  for (const Skill skill : kSkills) {
    const std::string label = upperCase(nameOf(skill).substr(0, 1)).append(nameOf(skill).substr(1));
    if (numberField(label.c_str(), skills[skill], 0, kLargestCount))
      setFact(bench, "skills", &LevelDesign::skills, skills);
  }
  if (!bench.level().isDos()) inkedText(kDimInk, "100 is unlimited.");
}

void showColours(Workbench& bench) {
  const Level& level = bench.level();
  if (level.isDos())
    return wrappedText(kDimInk, "A DOS record holds no colours: they come with the graphic set.");
  labelled("Arrows");
  if (std::uint8_t arrows = level.arrowColour; indexField(-1, arrows, level.palette))
    setFact(bench, "arrows", &LevelDesign::arrowColour, arrows);
  ImGui::SameLine();
  inkedText(kDimInk, "0 hides them.");
  Palette palette = level.palette;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {1, 1});
  for (int i = 0; i < std::ssize(palette); ++i) {
    if (i % 8 != 0) ImGui::SameLine();
    if (i % 8 == 0 && i > 0) sameLineIfRoom(8 * ImGui::GetItemRectSize().x + 8);
    if (colourField(i, palette[i])) setFact(bench, "colours", &LevelDesign::palette, palette);
  }
  ImGui::PopStyleVar();
}

void showWarnings(Workbench& bench) {
  const auto [proof, proofInk] = proofStatus(bench);
  wrappedText(proofInk, proof);
  ImGui::Separator();
  if (bench.analysis.warnings.empty()) inkedText(kDimInk, "Nothing odd was found.");
  for (const Warning& warning : bench.analysis.warnings) {
    const ImU32 ink = warning.severity == Severity::Unplayable ? kBadInk
                      : warning.severity == Severity::Odd      ? kWarningInk
                                                               : kDimInk;
    // An older analysis may name records that are gone.
    if (!warning.items.empty()) {
      ImGui::PushID(&warning);
      if (ImGui::SmallButton("Show") && bench.analysis.revision == bench.document.revision())
        bench.reveal(warning.items);
      ImGui::PopID();
      ImGui::SameLine();
    }
    wrappedText(ink, asSentence(warning.text));
  }
}

void showStatistics(const Workbench& bench) {
  inkedText(kDimInk, bench.level().isDos() ? "Limits of a DOS level" : "Limits of an .lds file");
  for (const Statistic& statistic : bench.analysis.statistics) {
    if (!statistic.limit) {
      ImGui::SetCursorPosX(ems(5) + ImGui::GetStyle().ItemSpacing.x);
      plainText(fmt::format("{} {}", statistic.count, statistic.what));
      continue;
    }
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram,
                          statistic.count > *statistic.limit ? IM_COL32(190, 60, 50, 255) : kLitFace);
    ImGui::ProgressBar(static_cast<float>(statistic.count) / static_cast<float>(*statistic.limit),
                       {ems(5), 0}, "");
    ImGui::PopStyleColor();
    ImGui::SameLine();
    plainText(fmt::format("{} of {} {}", statistic.count, *statistic.limit, statistic.what));
  }
}

void levelTab(const std::string& label, const std::function<void()>& fill, bool bringUp = false) {
  if (!ImGui::BeginTabItem(label.c_str(), nullptr, bringUp ? ImGuiTabItemFlags_SetSelected : 0)) return;
  if (ImGui::BeginChild("fields")) fill();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

}  // namespace

std::pair<std::string, unsigned> proofStatus(const Workbench& bench) {
  const std::optional<Outcome>& outcome = bench.analysis.proof;
  if (!bench.proof) return {"No proof yet", kDimInk};
  if (bench.analysis.revision != bench.document.revision()) return {"Checking the proof...", kDimInk};
  if (!outcome) return {"The proof cannot be played", kBadInk};
  return {fmt::format("The proof {}: {} saved, {} needed", outcome->won ? "wins" : "no longer wins",
                      outcome->saved, outcome->needed),
          outcome->won ? kGoodInk : kBadInk};
}

void LevelPanel::showStyle(Workbench& bench) {
  const Level& level = bench.level();
  const std::string name =
      level.isDos() ? fmt::format("graphic set {}", level.style.set) : printable(level.style.name);
  if (!ImGui::BeginCombo(labelled("Style").c_str(), name.c_str(), ImGuiComboFlags_HeightLarge)) return;
  if (ImGui::IsWindowAppearing()) styles_ = bench.context.library.styles();
  for (int i = 0; i < std::ssize(styles_); ++i) {
    if ((styles_[i].rules != Rules::Ds) != level.isDos() ||
        !listRow(i, styles_[i].title, styles_[i].style == level.style))
      continue;
    bench.hand.brush.reset();
    bench.attempt([&] {
      bench.document.edit("Change the style", [&](Level& changed, Selection&) {
        restyle(changed, styles_[i], bench.context.library);
      });
    });
  }
  ImGui::EndCombo();
}

void LevelPanel::showFacts(Workbench& bench) {
  const Level& level = bench.level();
  textFact(bench, "Title", &LevelDesign::title);
  numberFact(bench, "Lemmings", &LevelDesign::lemmings, kMaxLemmings);
  numberFact(bench, "To save", &LevelDesign::needed, kMaxLemmings);
  numberFact(bench, "Rate", &LevelDesign::rate, kLargestCount);
  numberFact(bench, "Minutes", &LevelDesign::minutes, kLargestCount);
  if (!level.isDos()) hint("0 is no limit.");
  showStyle(bench);
  showMusic(bench);
  if (Point view = level.firstView;
      pairField("First view", view.x, view.y, -kMaxCoordinate, kMaxCoordinate)) {
    setFact(bench, "first view", &LevelDesign::firstView, firstViewNear(level, view));
  }
  hint("Its centre. The Level menu can set it to the present view.");
  if (Size size = level.size; !level.isDos() && levelSizeField(size))
    setFact(bench, "size", &LevelDesign::size, size);
  textFact(bench, "Rating", &LevelDesign::rating);
  textFact(bench, "Advice", &LevelDesign::advice);
  if (level.isDos()) showDosFacts(bench);
}

void LevelPanel::show(Workbench& bench) {
  if (!ImGui::BeginTabBar("level")) return;
  levelTab("Level", [&] { showFacts(bench); });
  levelTab("Skills", [&] { showSkills(bench); });
  levelTab("Colours", [&] { showColours(bench); });
  levelTab("Check", [&] { showWarnings(bench); }, std::exchange(wantsWarnings_, false));
  levelTab("Statistics", [&] { showStatistics(bench); });
  ImGui::EndTabBar();
}

}  // namespace lemmus::editor

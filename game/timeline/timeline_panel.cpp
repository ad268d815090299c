#include "game/timeline/timeline_panel.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "game/timeline/edits.hpp"
#include "game/timeline/widgets.hpp"

namespace lemmus::play {

TimelineSplit splitForTimeline(Size window, ScreenLayout layout) {
  const bool beside = layout == ScreenLayout::Ds && 10 * window.width > 8 * window.height;
  if (beside) {
    const int width = std::min(window.width / 2, window.height * 2 / 3);
    return {{0, 0, width, window.height}, {width, 0, window.width - width, window.height}};
  }
  const int height = layout == ScreenLayout::Ds ? window.height * 2 / 3 : window.height * 3 / 5;
  return {{0, 0, window.width, height}, {0, height, window.width, window.height - height}};
}

void TimelinePanel::show() {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const Rect place = splitForTimeline({static_cast<int>(window.x), static_cast<int>(window.y)},
                                      session_.context.settings.layout)
                         .panel;
  ImGui::SetNextWindowPos({static_cast<float>(place.x), static_cast<float>(place.y)});
  ImGui::SetNextWindowSize({static_cast<float>(place.width), static_cast<float>(place.height)});
  ImGui::Begin("Timeline", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  takeKeys();
  showTransport();
  showFiles();
  // A change from anywhere else makes the selection's place meaningless.
  if (std::exchange(revision_, session_.attempt.revision()) != session_.attempt.revision()) {
    selected_.reset();
    divergences_.clear();
  }
  showOutcome();
  if (ImGui::BeginTabBar("views")) {
    for (const auto& [name, body] : {std::pair{"Lanes", &TimelinePanel::showChart},
                                     std::pair{"Commands", &TimelinePanel::showCommandList},
                                     std::pair{"Branches", &TimelinePanel::showBranches}}) {
      if (!ImGui::BeginTabItem(name)) continue;
      (this->*body)();
      ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void TimelinePanel::takeKeys() {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.WantTextInput) return;
  const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); };
  if (io.KeyCtrl && pressed(ImGuiKey_Z)) io.KeyShift ? session_.attempt.redo() : session_.attempt.undo();
  if (io.KeyCtrl && pressed(ImGuiKey_Y)) session_.attempt.redo();
  if (pressed(ImGuiKey_Delete) && revision_ == session_.attempt.revision()) deleteSelected();
}

void TimelinePanel::showTransport() {
  Attempt& attempt = session_.attempt;
  Transport& transport = session_.transport;
  if (ImGui::Button(transport.paused ? "Play " : "Pause")) session_.act(Control::Pause);
  if (flowButton("|<", "To the start")) attempt.seek(0);
  ImGui::PushButtonRepeat(true);
  if (flowButton("<", "Back one tick")) session_.act(Control::StepBack);
  if (flowButton(">", "On one tick")) session_.act(Control::StepForward);
  ImGui::PopButtonRepeat();
  if (flowButton(">|", "To the end")) attempt.seek(attempt.outcome().ticks);
  if (int tick = attempt.now().tick();
      flowNumber("##tick", tick, "The present tick; type one and press Enter")) {
    transport.paused = true;
    attempt.seek(std::min(tick, attempt.outcome().ticks));
  }
  if (flowButton("Undo", "Ctrl+Z", attempt.canUndo())) attempt.undo();
  if (flowButton("Redo", "Ctrl+Y", attempt.canRedo())) attempt.redo();
}

void TimelinePanel::showFiles() {
  ReplayFiles& files = session_.files;
  if (flowButton("Save new", "Write a new file among this level's replays", files.canSave())) saveNew();
  if (files.canOverwriteSource() &&
      flowButton("Overwrite", files.source().string(), !files.matchesSource(session_.attempt))) {
    files.overwriteSource(session_.attempt);
    branches_.all()[branches_.current()].saved = true;
    session_.context.notify("Saved " + files.source().string());
  }
  if (!files.source().empty() && flowButton("Copy path", files.source().string())) {
    session_.context.setClipboard(absolute(files.source()).string());
  }
  if (flowButton("Close", "Hide the timeline")) session_.act(Control::Timeline);
}

void TimelinePanel::saveNew() {
  Branch& branch = branches_.all()[branches_.current()];
  const Attempt& attempt = session_.attempt;
  const std::string name =
      fmt::format("{} {} saved in {} ticks", branch.name, branch.outcome.saved, branch.outcome.ticks);
  session_.files.follow(session_.files.saveNew(name, attempt.replayOf(branch.commands), attempt.hinted()),
                        attempt);
  branch.saved = true;
  session_.context.notify("Saved " + session_.files.source().string());
}

void TimelinePanel::showOutcome() {
  const Outcome& outcome = session_.attempt.outcome();
  if (!baseline_) baseline_ = outcome;
  std::string text =
      fmt::format("{}: {} of {} saved, {} needed. Skills: {}. {}", outcome.won ? "Wins" : "Loses",
                  outcome.saved, outcome.total, outcome.needed, outcome.skillsUsed, durationText(outcome));
  if (outcome.ticks != baseline_->ticks) text += fmt::format(" ({:+})", outcome.ticks - baseline_->ticks);
  flowFor(text);
  colouredText(text, outcome.won);
  if (outcome.refused.empty()) return;
  if (flowButton(fmt::format("{} refused###refused", outcome.refused.size()),
                 "Go to the next command that the rules refuse")) {
    const auto next =
        selected_ ? std::ranges::upper_bound(outcome.refused, *selected_) : outcome.refused.end();
    select(next == outcome.refused.end() ? outcome.refused.front() : *next);
  }
}

void TimelinePanel::showSelection() {
  const std::vector<Command>& commands = session_.attempt.commands();
  const std::size_t given = session_.attempt.given().size();
  const std::size_t after = selected_ ? *selected_ + 1 : given;
  const std::size_t before = selected_.value_or(given);
  ImGui::BeginDisabled(before == 0);
  const bool previous = ImGui::Button("Prev");
  ImGui::EndDisabled();
  if (previous) select(before - 1);
  if (flowButton("Next", "Select the next command", after < commands.size())) select(after);

  const bool any = selected_.has_value();
  ImGui::PushButtonRepeat(true);
  if (flowButton("-1", "Move it a tick earlier", any)) moveSelected(-1);
  if (flowButton("+1", "Move it a tick later", any)) moveSelected(1);
  ImGui::PopButtonRepeat();
  if (flowButton("Delete", "Delete", any)) deleteSelected();
  flowFor("and all later____");
  ImGui::Checkbox("and all later", &withLater_);
  const std::string text = selected_ ? formatCommand(commands[*selected_]) : "Click a mark";
  flowFor("00000 assign 00 builder");
  ImGui::TextColored({1, 0.8F, 0.25F, selected_ ? 1 : 0.5F}, "%s", text.c_str());
}

void TimelinePanel::showInsertion() {
  if (session_.selected) lemming_ = *session_.selected;
  // On the selection's line if all of it fits there, whatever is selected, so that nothing jumps about.
  constexpr float kSelectionWidth = 40;
  constexpr float kInsertionWidth = 36;
  if (ImGui::GetWindowWidth() > (kSelectionWidth + kInsertionWidth) * ImGui::GetFontSize())
    ImGui::SameLine(kSelectionWidth * ImGui::GetFontSize());
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted("Insert");
  flowFor("_climber___");
  ImGui::SetNextItemWidth(ImGui::CalcTextSize("_climber___").x);
  if (ImGui::BeginCombo("##skill", std::string(nameOf(session_.skill)).c_str(),
                        ImGuiComboFlags_HeightLarge)) {
    for (const Skill skill : kSkills) {
      if (ImGui::Selectable(std::string(nameOf(skill)).c_str(), skill == session_.skill))
        session_.skill = skill;
    }
    ImGui::EndCombo();
  }
  if (flowButton(fmt::format("for lemming {}###assign", lemming_),
                 "At the present tick. Click a lane to choose the lemming")) {
    insert(Assign{lemming_, session_.skill});
  }
  if (flowButton("rate", "Set this release rate at the present tick"))
    insert(SetRate{std::clamp(rate_, 1, kMaxRate)});
  flowNumber("##rate", rate_, "The release rate to insert", false);
  if (flowButton("nuke", "Start the nuke at the present tick")) insert(Nuke{});
}

void TimelinePanel::showChart() {
  showSelection();
  showInsertion();
  const Tick now = session_.attempt.now().tick();
  if (flowButton("Zoom+", "Also Ctrl and the wheel. Drag with the right button to pan"))
    chart_.zoom(0.4, now);
  if (flowButton("Zoom-", "Also Ctrl and the wheel")) chart_.zoom(2.5, now);
  const ChartGesture gesture = chart_.show(session_.attempt, selected_, lemming_);
  if (gesture.scrubbedTo && gesture.scrubbedTo != now) {
    session_.transport.paused = true;
    session_.attempt.seek(*gesture.scrubbedTo);
  }
  if (gesture.lane) showLemming(*gesture.lane);
  if (gesture.command) select(*gesture.command);
  if (gesture.draggedBy != 0) moveSelected(gesture.draggedBy);
}

void TimelinePanel::showCommandList() {
  showSelection();
  showInsertion();
  ImGui::BeginChild("commands");
  const std::vector<Command>& commands = session_.attempt.commands();
  std::optional<std::size_t> clicked;
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(commands.size())); clipper.Step();) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      const auto place = static_cast<std::size_t>(i);
      const bool refused = std::ranges::binary_search(session_.attempt.outcome().refused, place);
      ImGui::PushStyleColor(ImGuiCol_Text, refused
                                               ? kBadText
                                               : ImGui::GetColorU32(place < session_.attempt.given().size()
                                                                        ? ImGuiCol_Text
                                                                        : ImGuiCol_TextDisabled));
      const std::string line =
          fmt::format("{}{}###{}", formatCommand(commands[place]), refused ? "  (refused)" : "", i);
      if (ImGui::Selectable(line.c_str(), selected_ == place)) clicked = place;
      ImGui::PopStyleColor();
    }
  }
  ImGui::EndChild();
  if (clicked) select(*clicked);
}

void TimelinePanel::showLemming(int lemming) {
  if (lemming >= session_.attempt.now().total()) return;
  lemming_ = lemming;
  session_.selected = lemming;
  if (const Lemming* found = session_.attempt.now().find(lemming))
    session_.scroller.reveal(found->position());
}

void TimelinePanel::select(std::size_t command) {
  const Command chosen = session_.attempt.commands()[command];
  selected_ = command;
  session_.transport.paused = true;
  session_.attempt.seek(chosen.tick);
  if (const auto* assign = std::get_if<Assign>(&chosen.order)) showLemming(assign->lemming);
}

void TimelinePanel::moveSelected(Tick ticks) {
  if (!selected_) return;
  std::vector<Command> commands = session_.attempt.commands();
  const bool onIt = commands[*selected_].tick == session_.attempt.now().tick();
  const std::size_t place =
      shiftCommands(commands, *selected_, withLater_ ? commands.size() - 1 : *selected_, ticks);
  edit(std::move(commands), place);
  // The picture stays with the command; from anywhere later, it shows what the move does there.
  if (onIt) select(place);
}

void TimelinePanel::deleteSelected() {
  if (!selected_) return;
  std::vector<Command> commands = session_.attempt.commands();
  const auto first = commands.begin() + static_cast<std::ptrdiff_t>(*selected_);
  commands.erase(first, withLater_ ? commands.end() : first + 1);
  edit(std::move(commands), std::nullopt);
}

void TimelinePanel::insert(const Order& order) {
  std::vector<Command> commands = session_.attempt.commands();
  if (commands.size() >= kMaxCommands) throw Error("a replay holds at most {} commands", kMaxCommands);
  const std::size_t place = insertCommand(commands, {session_.attempt.now().tick(), order});
  edit(std::move(commands), place);
}

void TimelinePanel::edit(std::vector<Command> commands, std::optional<std::size_t> selected) {
  session_.attempt.edit(std::move(commands));
  revision_ = session_.attempt.revision();
  selected_ = selected;
  divergences_.clear();
}

}  // namespace lemmus::play

#include "game/timeline/lane_chart.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lemmus::play {
namespace {

constexpr ImU32 kChartText = IM_COL32(170, 180, 200, 255);
constexpr ImU32 kChartGood = IM_COL32(90, 225, 100, 255);
constexpr ImU32 kChartBad = IM_COL32(255, 70, 60, 255);
constexpr ImU32 kChartGold = IM_COL32(255, 205, 60, 255);

ImU32 laneColourOf(Action action) {
  switch (action) {
    case Action::Walk: return IM_COL32(62, 72, 98, 255);
    case Action::Fall: return IM_COL32(88, 100, 132, 255);
    case Action::Climb:
    case Action::Hoist: return IM_COL32(70, 160, 140, 255);
    case Action::Float: return IM_COL32(110, 170, 235, 255);
    case Action::Build:
    case Action::Shrug: return IM_COL32(205, 175, 90, 255);
    case Action::Bash: return IM_COL32(210, 125, 70, 255);
    case Action::Mine: return IM_COL32(170, 120, 200, 255);
    case Action::Dig: return IM_COL32(155, 105, 75, 255);
    case Action::Block: return IM_COL32(200, 95, 150, 255);
    case Action::Exit: return kChartGood;
    default: return IM_COL32(150, 50, 45, 255);
  }
}

/// Lane 0 is that of the rate, the nuke, and any lemming that the level lacks.
int laneOf(const Command& command, int lanes) {
  const auto* assign = std::get_if<Assign>(&command.order);
  return assign && assign->lemming < lanes - 1 ? assign->lemming + 1 : 0;
}

std::string_view markLabelOf(const Command& command) {
  constexpr std::array<std::string_view, kSkills.size()> kLabels{"Cl", "Fl", "Bo", "Bl",
                                                                 "Bu", "Ba", "Mi", "Di"};
  if (const auto* assign = std::get_if<Assign>(&command.order))
    return kLabels[static_cast<std::size_t>(assign->skill)];
  return std::holds_alternative<Nuke>(command.order) ? "Nuke" : "";
}

}  // namespace

/// Where things lie in this frame, in the window's pixels.
struct LaneChart::Frame {
  Attempt& attempt;
  ImDrawList& list;
  ImVec2 corner;  ///< Of the chart's visible part.
  ImVec2 end;
  float lanesTop;  ///< Of lane 0, which may be scrolled out of sight.
  float laneHeight;
  float left;  ///< Of the lanes, after their names.
  double firstTick = 0;
  double tickWidth = 1;

  float rulerEnd() const { return corner.y + laneHeight; }
  float xOf(double tick) const { return left + static_cast<float>((tick - firstTick) * tickWidth); }
  float yOf(int lane) const { return lanesTop + static_cast<float>(lane) * laneHeight; }
  Tick tickAt(float x) const {
    return std::max(0, static_cast<Tick>(std::lround(firstTick + (x - left) / tickWidth)));
  }
  int laneAt(float y) const { return static_cast<int>(std::floor((y - lanesTop) / laneHeight)); }
  void text(float x, float y, ImU32 colour, std::string_view words) const {
    list.AddText({std::floor(x), y + 1}, colour, words.data(), words.data() + words.size());
  }
};

void LaneChart::zoom(double factor, Tick about) {
  constexpr double kFewestTicks = 30;
  const double before = ticksShown_ > 0 ? ticksShown_ : length_;
  const double after = std::max(before * factor, kFewestTicks);
  firstTick_ = about - (about - firstTick_) * after / before;
  ticksShown_ = after < length_ ? after : 0;
}

ChartGesture LaneChart::show(Attempt& attempt, std::optional<std::size_t> selected, std::optional<int> lane) {
  constexpr int kUpdatesPerFrame = 400'000;
  lives_.study(attempt, kUpdatesPerFrame);
  const Tick lastCommand = attempt.commands().empty() ? 0 : attempt.commands().back().tick;
  length_ = std::max({attempt.outcome().ticks, lastCommand, attempt.now().tick()}) * 103 / 100 + 1;

  ImGui::BeginChild("lanes", {}, false, ImGui::GetIO().KeyCtrl ? ImGuiWindowFlags_NoScrollWithMouse : 0);
  const float laneHeight = ImGui::GetFontSize() + 3;
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 8 * laneHeight), ImGui::GetWindowHeight()};
  Frame frame{attempt,
              *ImGui::GetWindowDrawList(),
              corner,
              {corner.x + size.x, corner.y + size.y},
              ImGui::GetCursorScreenPos().y + laneHeight,
              laneHeight,
              corner.x + 2.6F * ImGui::GetFontSize()};
  ImGui::InvisibleButton(
      "chart", {size.x, std::max(size.y - 1, laneHeight * static_cast<float>(lives_.all().size() + 2))},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  if (std::exchange(laneSeen_, lane) != lane && lane) {
    const float y = frame.yOf(*lane + 1);
    if (y < frame.rulerEnd() || y + laneHeight > frame.end.y) ImGui::SetScrollFromPosY(y - corner.y);
  }
  keepInSight(frame);
  frame.firstTick = firstTick_;
  frame.tickWidth = (frame.end.x - frame.left) / (ticksShown_ > 0 ? ticksShown_ : length_);

  drawLives(frame, lane);
  const std::optional<std::size_t> hovered = drawMarks(frame, selected);
  drawRuler(frame);
  const ChartGesture gesture = takeMouse(frame, hovered);
  ImGui::EndChild();
  return gesture;
}

void LaneChart::keepInSight(const Frame& frame) {
  const Tick now = frame.attempt.now().tick();
  const bool moved = std::exchange(tickSeen_, now) != now && !ImGui::IsItemActive();
  if (moved && (now < firstTick_ || now > firstTick_ + ticksShown_)) firstTick_ = now - ticksShown_ / 4;
  firstTick_ = ticksShown_ > 0 ? std::clamp(firstTick_, 0.0, std::max(0.0, length_ - ticksShown_)) : 0;
}

void LaneChart::drawRuler(const Frame& frame) const {
  frame.list.AddRectFilled(frame.corner, {frame.end.x, frame.rulerEnd()}, IM_COL32(34, 42, 62, 255));
  frame.text(frame.corner.x + 2, frame.corner.y, kChartText, "tick");
  Tick step = 1;
  for (int i = 0; step * frame.tickWidth < 4 * frame.laneHeight; ++i)
    step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  for (Tick tick = static_cast<Tick>(std::ceil(firstTick_ / step)) * step; frame.xOf(tick) < frame.end.x;
       tick += step) {
    frame.list.AddLine({frame.xOf(tick), frame.corner.y}, {frame.xOf(tick), frame.end.y},
                       IM_COL32(255, 255, 255, 24));
    frame.text(frame.xOf(tick) + 3, frame.corner.y, kChartText, std::to_string(tick));
  }
  const float x = frame.xOf(frame.attempt.now().tick());
  if (x < frame.left) return;
  frame.list.AddLine({x, frame.corner.y}, {x, frame.end.y}, kChartGold);
  frame.list.AddTriangleFilled({x - 5, frame.corner.y}, {x + 6, frame.corner.y},
                               {x + 0.5F, frame.corner.y + 7}, kChartGold);
}

void LaneChart::drawLives(const Frame& frame, std::optional<int> chosenLane) const {
  const int lastLane = std::min(frame.laneAt(frame.end.y), static_cast<int>(lives_.all().size()));
  for (int lane = std::max(0, frame.laneAt(frame.rulerEnd())); lane <= lastLane; ++lane) {
    const float y = frame.yOf(lane);
    const int shade = chosenLane == lane - 1 ? 36 : lane % 2 * 7;
    frame.list.AddRectFilled({frame.corner.x, y}, {frame.end.x, y + frame.laneHeight},
                             IM_COL32(255, 255, 255, shade));
    if (lane == 0) {
      frame.text(frame.corner.x + 2, y, kChartText, "rate");
      continue;
    }
    const Life& life = lives_.all()[lane - 1];
    frame.text(frame.corner.x + 2, y, life.end ? (life.saved ? kChartGood : kChartBad) : kChartText,
               std::to_string(lane - 1));
    float drawnTo = frame.left;
    for (std::size_t i = 0; i < life.stages.size() && drawnTo < frame.end.x; ++i) {
      const Tick until =
          i + 1 < life.stages.size() ? life.stages[i + 1].from : life.end.value_or(lives_.reached());
      const float from = std::max(drawnTo, frame.xOf(life.stages[i].from));
      // Stages narrower than a pixel merge into the next one.
      if (frame.xOf(until) < from + 1) continue;
      drawnTo = std::min(frame.xOf(until), frame.end.x);
      frame.list.AddRectFilled({from, y + frame.laneHeight / 4}, {drawnTo, y + frame.laneHeight * 3 / 4},
                               laneColourOf(life.stages[i].action));
    }
  }
}

std::optional<std::size_t> LaneChart::drawMarks(const Frame& frame,
                                                std::optional<std::size_t> selected) const {
  const std::vector<Command>& commands = frame.attempt.commands();
  const std::vector<std::size_t>& refused = frame.attempt.outcome().refused;
  const int lanes = static_cast<int>(lives_.all().size()) + 1;
  const ImVec2 mouse = ImGui::GetMousePos();
  std::optional<std::size_t> hovered;
  float nearest = frame.laneHeight / 2;
  std::vector<float> lastX(lanes, -frame.laneHeight);
  const auto firstShown =
      std::ranges::lower_bound(commands, static_cast<Tick>(std::ceil(firstTick_)), {}, &Command::tick);
  for (std::size_t i = firstShown - commands.begin();
       i < commands.size() && frame.xOf(commands[i].tick) < frame.end.x; ++i) {
    const int lane = laneOf(commands[i], lanes);
    const float x = frame.xOf(commands[i].tick) + (dragged_ == i ? ImGui::GetMouseDragDelta().x : 0);
    const float y = frame.yOf(lane);
    if (y + frame.laneHeight < frame.rulerEnd() || y > frame.end.y) continue;
    const float gap = x - lastX[lane];
    if (std::abs(gap) < 1 && selected != i) continue;
    lastX[lane] = x;
    if (frame.laneAt(mouse.y) == lane && std::abs(mouse.x - x) <= nearest) {
      nearest = std::abs(mouse.x - x);
      hovered = i;
    }
    const bool isRefused = std::ranges::binary_search(refused, i);
    const ImU32 colour = isRefused ? kChartBad : IM_COL32_WHITE;
    const float half = frame.laneHeight / 8;
    if (selected == i)
      frame.list.AddRectFilled({x - 2 * half, y - 1}, {x + 2 * half, y + frame.laneHeight + 1}, kChartGold);
    frame.list.AddRectFilled({x - half, y + 1}, {x + half, y + frame.laneHeight - 1}, colour);
    if (gap > 1.5F * frame.laneHeight) {
      const std::string label = fmt::format("{}{}", isRefused ? "!" : "", markLabelOf(commands[i]));
      const float left = x - 2 * half - ImGui::CalcTextSize(label.c_str()).x;
      if (!label.empty())
        frame.list.AddRectFilled({left - 1, y + 1}, {x - half, y + frame.laneHeight - 1},
                                 IM_COL32(10, 12, 20, 200));
      frame.text(left, y, colour, label);
    }
  }
  return ImGui::IsItemHovered() && mouse.y >= frame.rulerEnd() ? hovered : std::nullopt;
}

ChartGesture LaneChart::takeMouse(const Frame& frame, std::optional<std::size_t> hovered) {
  const ImGuiIO& io = ImGui::GetIO();
  ChartGesture gesture;
  if (hovered && !ImGui::IsItemActive()) {
    const bool refused = std::ranges::binary_search(frame.attempt.outcome().refused, *hovered);
    ImGui::SetTooltip("%s%s", formatCommand(frame.attempt.commands()[*hovered]).c_str(),
                      refused ? " (refused)" : "");
  }
  const bool onRuler = io.MousePos.y < frame.rulerEnd();
  if (ImGui::IsItemHovered() && io.KeyCtrl && io.MouseWheel != 0)
    zoom(std::pow(0.6, io.MouseWheel), frame.tickAt(io.MousePos.x));
  if (ImGui::IsItemHovered()) firstTick_ -= io.MouseWheelH * ticksShown_ / 10;
  if (ImGui::IsItemClicked()) {
    dragged_ = gesture.command = hovered;
    const int lemming = frame.laneAt(io.MousePos.y) - 1;
    if (!onRuler && lemming >= 0 && lemming < std::ssize(lives_.all())) gesture.lane = lemming;
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right))
    firstTick_ -= io.MouseDelta.x / frame.tickWidth;
  const bool pressedOnLanes = io.MouseClickedPos[ImGuiMouseButton_Left].x >= frame.left;
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left) && !dragged_ && pressedOnLanes) {
    gesture.scrubbedTo = frame.tickAt(io.MousePos.x);
  }
  if (dragged_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    gesture.draggedBy = static_cast<Tick>(std::lround(ImGui::GetMouseDragDelta().x / frame.tickWidth));
    dragged_.reset();
  }
  return gesture;
}

}  // namespace lemmus::play

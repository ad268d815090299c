#include "game/editor/actions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/editor/panels/widgets.hpp"

namespace lemmus::editor {
namespace {

constexpr int kLongNudge = 8;
constexpr int kKeyScroll = 64;

const Action& actionNamed(std::string_view name) {
  const auto found = std::ranges::find(allActions(), name, &Action::name);
  if (found == allActions().end()) throw std::logic_error(fmt::format("the editor has no action {}", name));
  return *found;
}

bool isEnabled(const Workbench& bench, const Action& action) {
  return !action.enabled || action.enabled(bench);
}

void runAction(Workbench& bench, const Action& action) {
  if (!isEnabled(bench, action)) return;
  bench.hand.cancel(bench.document);
  bench.document.commit();
  bench.attempt([&] { action.run(bench); });
}

/// As in `Action::keys`.
std::string spell(const KeyEvent& event) {
  static constexpr std::array<std::pair<Key, std::string_view>, 8> kNamed{{{Key::Delete, "Del"},
                                                                           {Key::Backspace, "Backspace"},
                                                                           {Key::PageUp, "PgUp"},
                                                                           {Key::PageDown, "PgDn"},
                                                                           {Key::Home, "Home"},
                                                                           {Key::End, "End"},
                                                                           {Key::KeypadPlus, "+"},
                                                                           {Key::KeypadMinus, "-"}}};
  const auto code = static_cast<std::uint32_t>(event.key);
  std::string name;
  if (code > ' ' && code <= '~') name = upperCase(std::string(1, static_cast<char>(code)));
  if (event.key >= Key::F1 && event.key <= Key::F12)
    name = fmt::format("F{}", code - static_cast<std::uint32_t>(Key::F1) + 1);
  for (const auto& [key, word] : kNamed) name = key == event.key ? word : name;
  const Modifiers held = event.modifiers;
  return fmt::format("{}{}{}{}", held.ctrl ? "Ctrl+" : "", held.alt ? "Alt+" : "", held.shift ? "Shift+" : "",
                     name);
}

Point directionOf(Key key) {
  return {(key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0),
          (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0)};
}

/// The arrow keys move the selection, or the view if there is none.
void nudge(Workbench& bench, Point direction, Modifiers held) {
  if (bench.document.selection().empty() || held.ctrl) {
    const int distance = kKeyScroll * (held.shift ? 4 : 1) / bench.view.zoom();
    return bench.view.scroll({direction.x * distance, direction.y * distance});
  }
  const int wanted = held.shift ? kLongNudge : bench.hand.snap ? bench.hand.grid : 1;
  const Point step = stepOf(bench.level(), bench.document.selection());
  const Point by{direction.x * std::max(wanted, step.x), direction.y * std::max(wanted, step.y)};
  bench.document.edit("Nudge", [&](Level& level, Selection& selection) { move(level, selection, by); });
}

}  // namespace

void perform(Workbench& bench, std::string_view name) { runAction(bench, actionNamed(name)); }

void obeyKey(Workbench& bench, const KeyEvent& key) {
  if (key.key == Key::Escape) {
    if (bench.hand.cancel(bench.document)) return;
    if (std::exchange(bench.hand.tool, Tool::Select) == Tool::Select) bench.document.select({});
    return;
  }
  if (bench.hand.busy()) return;
  if (const Point direction = directionOf(key.key); direction != Point{})
    return nudge(bench, direction, key.modifiers);
  const std::string spelling = spell(key);
  for (const Action& action : allActions()) {
    const std::vector<std::string_view> keys = splitWords(action.keys);
    const bool repeats = !action.checked && (action.menu == Menu::Edit || action.menu == Menu::View);
    if (std::ranges::contains(keys, spelling) && (repeats || !key.repeat)) return runAction(bench, action);
  }
}

void showMenuItems(Workbench& bench, Menu menu) {
  for (const Action& action : allActions()) {
    if (action.menu != menu) continue;
    if (action.entry.starts_with('-')) ImGui::Separator();
    std::string label = action.name();
    const std::string_view step = label == "Undo"   ? bench.document.undoLabel()
                                  : label == "Redo" ? bench.document.redoLabel()
                                                    : "";
    if (!step.empty()) label = fmt::format("{}: {}", label, lowerCase(step));
    const std::string keys(action.firstKey());
    if (ImGui::MenuItem(label.c_str(), keys.c_str(), action.checked && action.checked(bench),
                        isEnabled(bench, action)))
      runAction(bench, action);
    hint(action.help);
  }
}

void actionButton(Workbench& bench, std::string_view name) {
  const Action& action = actionNamed(name);
  ImGui::BeginDisabled(!isEnabled(bench, action));
  const bool clicked = toggleButton(action.name().c_str(), action.checked && action.checked(bench));
  ImGui::EndDisabled();
  const std::string_view key = action.firstKey();
  hint(key.empty() ? std::string(action.help)
                   : fmt::format("{}{}Key: {}", action.help, action.help.empty() ? "" : "\n", key));
  if (clicked) runAction(bench, action);
}

}  // namespace lemmus::editor

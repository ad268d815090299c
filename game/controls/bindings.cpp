#include "game/controls/bindings.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace lemmus {
namespace {

bool heardTogether(Control a, Control b) {
  return scopeOf(a) == scopeOf(b) || scopeOf(a) == ControlScope::Everywhere ||
         scopeOf(b) == ControlScope::Everywhere;
}

/// How many modifiers a binding asks for, if they are all held.
std::optional<int> modifiersMet(Modifiers wanted, Modifiers held) {
  if ((wanted.ctrl && !held.ctrl) || (wanted.shift && !held.shift) || (wanted.alt && !held.alt)) return {};
  return int{wanted.ctrl} + int{wanted.shift} + int{wanted.alt};
}

}  // namespace

Bindings::Bindings() {
  static const auto defaults = [] {
    decltype(bound_) all;
    for (std::size_t i = 0; i < kControlCount; ++i) {
      for (const std::string_view name : split(allControls()[i].defaults, '|')) {
        all[i].push_back(bindingNamed(name).value());
      }
    }
    return all;
  }();
  bound_ = defaults;
}

void Bindings::set(Control control, std::vector<Binding> bindings) {
  bound_[std::to_underlying(control)] = std::move(bindings);
}

std::optional<Control> Bindings::rebind(Control control, const Binding& binding) {
  const auto sameDevice = [&](const Binding& other) { return other.onGamepad() == binding.onGamepad(); };
  auto& mine = bound_[std::to_underlying(control)];
  const auto first = std::ranges::find_if(mine, sameDevice);
  const auto old = first == mine.end() ? std::nullopt : std::optional(*first);
  std::erase_if(mine, sameDevice);
  const auto oldIsFreeFor = [&](Control taker) {
    return old && std::ranges::none_of(allControls(), [&](const ControlFacts& other) {
             return heardTogether(taker, other.control) && std::ranges::contains(of(other.control), *old);
           });
  };

  std::optional<Control> loser;
  for (const ControlFacts& other : allControls()) {
    auto& theirs = bound_[std::to_underlying(other.control)];
    if (!heardTogether(control, other.control) || std::erase(theirs, binding) == 0) continue;
    loser = other.control;
    if (std::ranges::none_of(theirs, sameDevice) && oldIsFreeFor(other.control)) theirs.push_back(*old);
  }
  mine.push_back(binding);
  return loser;
}

std::vector<Control> Bindings::controlsOf(const Button& button, Modifiers held) const {
  // Shift+J is not also J, but J with Shift held is J if nothing asks for both.
  std::vector<std::pair<int, Control>> matches;
  for (const ControlFacts& facts : allControls()) {
    for (const Binding& binding : of(facts.control)) {
      if (binding.button != button) continue;
      if (const auto met = modifiersMet(binding.modifiers, held)) matches.emplace_back(-*met, facts.control);
    }
  }
  std::ranges::sort(matches);
  std::vector<Control> controls;
  for (const auto& match : matches) {
    if (std::ranges::none_of(controls, [&](Control taken) { return heardTogether(taken, match.second); })) {
      controls.push_back(match.second);
    }
  }
  return controls;
}

std::string Bindings::label(Control control, Device device) const {
  for (const Binding& binding : of(control)) {
    if (binding.onGamepad() == (device == Device::Gamepad)) return nameOf(binding);
  }
  return {};
}

}  // namespace lemmus

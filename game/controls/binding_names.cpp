#include <fmt/core.h>
#include <utf8.h>

#include <array>

#include "base/text.hpp"
#include "game/controls/bindings.hpp"

namespace lemmus {
namespace {

/// Names for consecutive keys, with '|' between them.
struct KeyRun {
  Key first;
  std::string_view names;
};

constexpr std::array<KeyRun, 7> kKeyRuns{{
    {Key::Backspace, "Backspace|Tab"},
    {Key::Enter, "Enter"},
    {Key::Escape, "Esc"},
    {Key::Space, "Space"},
    {Key::Delete, "Delete"},
    {Key::CapsLock,
     "Caps lock|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|Print|Scroll lock|Pause|Insert|Home|Page up|Key 76|"
     "End|Page down|Right|Left|Down|Up|Num lock|Keypad /|Keypad *|Keypad -|Keypad +|Keypad enter|Keypad 1|"
     "Keypad 2|Keypad 3|Keypad 4|Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|Keypad 0|Keypad ."},
    {Key::LeftCtrl, "Left ctrl|Left shift|Left alt|Left super|Right ctrl|Right shift|Right alt|Right super"},
}};
constexpr std::string_view kMouseNames = "Mouse left|Mouse right|Mouse middle|Mouse back|Mouse forward";
constexpr std::string_view kPadNames =
    "Pad A|Pad B|Pad X|Pad Y|Pad select|Pad guide|Pad start|Pad L3|Pad R3|Pad L|Pad R|Pad up|Pad down|"
    "Pad left|Pad right|Stick left|Stick right|Stick up|Stick down|Right stick left|Right stick right|"
    "Right stick up|Right stick down|Pad L2|Pad R2";

/// For a key with neither a name nor a character.
constexpr std::string_view kNumberedKey = "Key ";
constexpr auto kFirstSilentKey = static_cast<std::uint32_t>(Key::Silent);

using ButtonNames = std::vector<std::pair<Button, std::string_view>>;

template <typename Kind>
void addButtonNames(ButtonNames& all, Kind first, std::string_view names) {
  auto number = static_cast<std::uint32_t>(first);
  for (const std::string_view name : split(names, '|')) all.emplace_back(static_cast<Kind>(number++), name);
}

const ButtonNames& buttonNames() {
  static const ButtonNames names = [] {
    ButtonNames all;
    for (const KeyRun& run : kKeyRuns) addButtonNames(all, run.first, run.names);
    addButtonNames(all, MouseButton::Left, kMouseNames);
    addButtonNames(all, PadButton::A, kPadNames);
    return all;
  }();
  return names;
}

std::string nameOfButton(const Button& button) {
  for (const auto& [named, name] : buttonNames()) {
    if (named == button) return std::string(name);
  }
  const auto code = static_cast<std::uint32_t>(std::get<Key>(button));
  if (code >= kFirstSilentKey) return fmt::format("{}{}", kNumberedKey, code - kFirstSilentKey);
  std::string character;
  utf8::unchecked::append(code, std::back_inserter(character));
  return upperCase(character);
}

bool takeNamePrefix(std::string_view& name, std::string_view prefix) {
  if (name.size() <= prefix.size() || !sameIgnoringCase(name.substr(0, prefix.size()), prefix)) return false;
  name.remove_prefix(prefix.size());
  return true;
}

std::optional<Button> buttonNamed(std::string_view name) {
  for (const auto& [button, known] : buttonNames()) {
    if (sameIgnoringCase(name, known)) return button;
  }
  if (takeNamePrefix(name, kNumberedKey)) {
    const auto number = parseInt(name);
    if (!number || *number < 0 || *number >= static_cast<int>(kFirstSilentKey)) return {};
    return static_cast<Key>(kFirstSilentKey + *number);
  }
  const std::string text = lowerCase(name);
  if (printable(text) != text || utf8::distance(text.begin(), text.end()) != 1) return {};
  return keyOf(utf8::peek_next(text.begin(), text.end()));
}

}  // namespace

std::string nameOf(const Binding& binding) {
  const Modifiers with = binding.modifiers;
  return fmt::format("{}{}{}{}", with.ctrl ? "Ctrl+" : "", with.alt ? "Alt+" : "", with.shift ? "Shift+" : "",
                     nameOfButton(binding.button));
}

std::optional<Binding> bindingNamed(std::string_view name) {
  name = trimmed(name);
  Modifiers with;
  for (std::size_t before = 0; before != name.size();) {
    before = name.size();
    with.ctrl |= takeNamePrefix(name, "Ctrl+");
    with.alt |= takeNamePrefix(name, "Alt+");
    with.shift |= takeNamePrefix(name, "Shift+");
  }
  const auto button = buttonNamed(name);
  if (!button) return {};
  return Binding{*button, with};
}

}  // namespace lemmus

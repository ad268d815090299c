#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/controls/control.hpp"
#include "platform/input.hpp"

namespace lemmus {

enum class Device : std::uint8_t { Mouse, Touch, Keyboard, Gamepad };

/// Anything that can be held down.
using Button = std::variant<Key, MouseButton, PadButton>;

struct Binding {
  Button button;
  Modifiers modifiers;

  bool operator==(const Binding&) const = default;
  bool onGamepad() const { return std::holds_alternative<PadButton>(button); }
};

/// Such as "Shift+F5", "Keypad 7", "Mouse right" or "Pad A", on the screen and in the settings file.
std::string nameOf(const Binding& binding);
/// Ignores case.
std::optional<Binding> bindingNamed(std::string_view name);

/// Which keys and buttons ask for each control.
class Bindings {
 public:
  /// The defaults.
  Bindings();

  bool operator==(const Bindings&) const = default;
  const std::vector<Binding>& of(Control control) const { return bound_[std::to_underlying(control)]; }
  void set(Control control, std::vector<Binding> bindings);
  /// Makes this the control's only binding on the gamepad, or on keyboard and mouse. A control that clashes
  /// gives it up; if that leaves it with none it gets the old one in exchange, unless that too would
  /// clash. Returns that control.
  std::optional<Control> rebind(Control control, const Binding& binding);

  /// What pressing a button asks for: at most one control in each scope.
  std::vector<Control> controlsOf(const Button& button, Modifiers held) const;
  /// The name of its first binding on that device, or empty. Mouse and keyboard count as one.
  std::string label(Control control, Device device) const;

 private:
  std::array<std::vector<Binding>, kControlCount> bound_;
};

}  // namespace lemmus

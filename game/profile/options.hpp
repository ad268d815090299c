#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "game/profile/settings.hpp"

namespace lemmus {

/// One of the simple settings, as the settings file and the settings screen both see it.
struct Option {
  enum class Kind : std::uint8_t { Switch, Choice, Number };
  struct Choice {
    std::string_view word;   ///< In the file.
    std::string_view label;  ///< On the screen.
  };

  std::string_view key;
  std::string_view label;
  std::string_view help;
  Kind kind = Kind::Switch;
  int most = 1;  ///< Its values go from 0 to this.
  std::vector<Choice> choices;
  int (*get)(const Settings&) = nullptr;
  void (*set)(Settings&, int) = nullptr;
};

std::span<const Option> allOptions();

}  // namespace lemmus

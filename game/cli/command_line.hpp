#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace lemmus::cli {

enum class ExitStatus { Success = 0, No = 1, BadInput = 2 };

/// An argument or option of a command.
class Parameter {
 public:
  explicit Parameter(CLI::Option& option) : option_(&option) {}

  Parameter& required();
  /// The word that stands for its value in the help.
  Parameter& shownAs(const std::string& word);
  Parameter& between(int least, int most);
  Parameter& oneOf(const std::vector<std::string>& words);

 private:
  CLI::Option* option_;
};

/// A command being declared. CLI11 is slow to compile, so only the file behind this header includes it.
class Subcommand {
 public:
  Subcommand(CLI::App& app, std::function<ExitStatus()>& chosen) : app_(&app), chosen_(&chosen) {}

  Subcommand command(const std::string& name, const std::string& help);
  /// A name with dashes, such as "-o,--output", is an option; one without is an argument.
  /// `Value` is an int, a double, a string, an optional of one of these, or a vector of strings.
  template <typename Value>
  Parameter add(const std::string& name, Value& value, const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);
  /// Shown at the end of its help.
  void examples(const std::vector<std::string>& lines);
  /// The action owns the values that were added, for instance through a shared pointer. It may throw Error.
  void onRun(std::function<ExitStatus()> action);

 private:
  CLI::App* app_;
  std::function<ExitStatus()>* chosen_;
};

/// What every command gets. It is filled in before any action runs.
struct Common {
  /// From `--data`, then from LEMMUS_DATA, then what the player has added in the game.
  std::vector<std::filesystem::path> data;
};

/// Runs the command that the arguments name, and turns any failure into a message.
ExitStatus run(int argc, const char* const* argv);

}  // namespace lemmus::cli

#include "game/cli/command_line.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/profile/settings_file.hpp"
#include "platform/user_folders.hpp"

namespace lemmus::cli {
namespace {

/// Messages quote titles and paths, which must reach the terminal as text and never as control codes.
class PlainMessages : public spdlog::formatter {
 public:
  void format(const spdlog::details::log_msg& message, spdlog::memory_buf_t& out) override {
    fmt::format_to(std::back_inserter(out), "lemmus: {}{}\n",
                   message.level == spdlog::level::warn ? "warning: " : "",
                   printableLines({message.payload.data(), message.payload.size()}));
  }
  std::unique_ptr<spdlog::formatter> clone() const override { return std::make_unique<PlainMessages>(); }
};

void logToStderr() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("lemmus"));
  spdlog::set_formatter(std::make_unique<PlainMessages>());
}

std::vector<std::filesystem::path> dataPaths(const std::vector<std::string>& options) {
  std::vector<std::filesystem::path> paths(options.begin(), options.end());
  const char* variable = std::getenv("LEMMUS_DATA");
  for (const std::string_view path : split(variable ? variable : "", ':')) {
    if (!path.empty()) paths.emplace_back(path);
  }
  for (auto& path : rememberedData(UserFolders::ofThisUser().settingsFile()))
    paths.push_back(std::move(path));
  return paths;
}

/// What a command does not take falls through to `lemmus`, so that `--data` can stand anywhere. An argument
/// too many would thus pass for the PATH of `lemmus [PATH]`.
void refuseSurplusArgument(const CLI::App& app) {
  const std::vector<std::string>& path = app.get_option("PATH")->results();
  if (!path.empty() && !app.get_subcommands().empty()) throw CLI::ExtrasError(path);
}

}  // namespace

Parameter& Parameter::required() {
  option_->required();
  return *this;
}

Parameter& Parameter::shownAs(const std::string& word) {
  option_->type_name(word);
  return *this;
}

Parameter& Parameter::between(int least, int most) {
  option_->check(CLI::Validator(
      [=](const std::string& text) {
        double value = 0;
        const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
        return fits ? "" : fmt::format("'{}' is not a number from {} to {}", text, least, most);
      },
      ""));
  return *this;
}

Parameter& Parameter::oneOf(const std::vector<std::string>& words) {
  option_->transform(CLI::IsMember(words, CLI::ignore_case).description(""));
  return shownAs(fmt::format("{}", fmt::join(words, "|")));
}

Subcommand Subcommand::command(const std::string& name, const std::string& help) {
  // Only `lemmus` itself does something without one of the commands under it.
  if (app_->get_parent()) app_->require_subcommand(1);
  return {*app_->add_subcommand(name, help)->footer(""), *chosen_};
}

template <typename Value>
Parameter Subcommand::add(const std::string& name, Value& value, const std::string& help) {
  CLI::Option* option = app_->add_option(name, value, help)->type_name("");
  // A repeated option takes one value each time, so that it cannot swallow the arguments after it.
  if (!option->get_positional()) option->allow_extra_args(false);
  // CLI11 would read "010" as octal, and refuse "08".
  if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, std::optional<int>>) {
    option->transform([](const std::string& text) {
      const std::optional<int> number = parseInt(text);
      return number ? std::to_string(*number) : text;
    });
  }
  return Parameter(*option);
}

template Parameter Subcommand::add(const std::string&, int&, const std::string&);
template Parameter Subcommand::add(const std::string&, double&, const std::string&);
template Parameter Subcommand::add(const std::string&, std::string&, const std::string&);
template Parameter Subcommand::add(const std::string&, std::optional<int>&, const std::string&);
template Parameter Subcommand::add(const std::string&, std::optional<double>&, const std::string&);
template Parameter Subcommand::add(const std::string&, std::optional<std::string>&, const std::string&);
template Parameter Subcommand::add(const std::string&, std::vector<std::string>&, const std::string&);

void Subcommand::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
}

void Subcommand::examples(const std::vector<std::string>& lines) {
  app_->footer(fmt::format("Examples:\n  {}", fmt::join(lines, "\n  ")));
}

void Subcommand::onRun(std::function<ExitStatus()> action) {
  // CLI11 calls back from the innermost command outward, so the first call names the command.
  app_->final_callback([chosen = chosen_, action = std::move(action)] {
    if (!*chosen) *chosen = action;
  });
}

ExitStatus run(int argc, const char* const* argv) {
  logToStderr();
  CLI::App app("Lemmus plays Lemmings: its own game, the DOS games from your data, and Lemmings DS levels.",
               "lemmus");
  app.fallthrough()->require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.group("Commands");
  app.set_version_flag("--version", "lemmus " LEMMUS_VERSION, "Print the version and exit");

  std::function<ExitStatus()> chosen;
  Subcommand lemmus(app, chosen);
  Common common;
  std::vector<std::string> data;
  lemmus
      .add("--data", data, "A folder or zip in which to find games; may be repeated, and adds to LEMMUS_DATA")
      .shownAs("PATH");
  for (const auto add :
       {addPlayCommands, addDataCommands, addReplayCommands, addRenderCommand, addSolveCommand,
        addCodeCommands, addSoundCommand, addEditCommand, addConvertCommand, addPackCommand, addRomCommand}) {
    add(lemmus, common);
  }
  lemmus.examples({"lemmus                                   open the game",
                   "lemmus ~/Games/lemmings.zip              add the original data, and open the game",
                   "lemmus --data ~/Games levels             list every level with its id",
                   "lemmus --data ~/Games play lemmings/fun/1",
                   "lemmus verify --help                     more about one command"});

  try {
    app.parse(argc, argv);
    refuseSurplusArgument(app);
    common.data = dataPaths(data);
    const ExitStatus status = chosen();
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    spdlog::error("the output could not be written; is the disk full?");
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitStatus::Success;
  } catch (const CLI::ParseError& error) {
    spdlog::error("{}\nAdd --help to see how the command is used.", error.what());
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
  }
  return ExitStatus::BadInput;
}

}  // namespace lemmus::cli

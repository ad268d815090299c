#include "base/error.hpp"
#include "game/app/main_loop.hpp"
#include "game/cli/commands.hpp"
#include "game/menus/menus.hpp"

namespace lemmus::cli {

void addPlayCommands(Subcommand lemmus, const Common& common) {
  const auto path = std::make_shared<std::optional<std::string>>();
  lemmus.add("PATH", *path, "A data folder, zip, level, pack or ROM to add, or a replay to watch");
  lemmus.onRun([path, &common] {
    // A mistyped command should get an answer on the terminal, and no window.
    if (std::error_code ignored; *path && !std::filesystem::exists(**path, ignored)) {
      throw Error(
          "{}: is neither a command nor a file or folder. To start a level by its id, use `lemmus play {}`; "
          "--help lists the commands",
          **path, **path);
    }
    runInWindow(common.data, [&](Context& context) {
      context.push(makeTitleScreen(context));
      if (*path) openPath(context, **path);
    });
    return ExitStatus::Success;
  });

  Subcommand play = lemmus.command("play", "Start a level at once, locked or not");
  const auto level = std::make_shared<std::string>();
  play.add("LEVEL", *level,
           "An id such as lemmings/fun/1, a level file, or FILE:N for a level of a pack or ROM")
      .required();
  play.examples({"lemmus --data ~/Games play lemmings/fun/1", "lemmus play levels.gba:2"});
  play.onRun([level, &common] {
    runInWindow(common.data, [&](Context& context) {
      context.push(makeTitleScreen(context));
      playLevel(context, *level);
    });
    return ExitStatus::Success;
  });
}

}  // namespace lemmus::cli

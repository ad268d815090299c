#include "game/app/main_loop.hpp"
#include "game/cli/commands.hpp"
#include "game/editor/editor_screen.hpp"

namespace lemmus::cli {

void addEditCommand(Subcommand lemmus, const Common& common) {
  const auto level = std::make_shared<std::optional<std::string>>();
  Subcommand edit = lemmus.command("edit", "Open the level and pack editor");
  edit.add("LEVEL", *level, "An id, a level file or FILE:N; without it, a new level");
  edit.examples({"lemmus edit", "lemmus edit builtin/stroll/1", "lemmus edit LEVELPAK.DAT:3"});
  edit.onRun([level, &common] {
    runInWindow(common.data, [&](Context& context) { context.push(makeEditorScreen(context, *level)); });
    return ExitStatus::Success;
  });
}

}  // namespace lemmus::cli

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/level_arguments.hpp"
#include "game/cli/progress_line.hpp"
#include "game/cli/replay_arguments.hpp"
#include "game/files/file_names.hpp"

namespace lemmus::cli {

void addConvertCommand(Subcommand lemmus, const Common& common) {
  struct Options {
    std::string in;
    std::string out;
    std::optional<std::string> level;
    bool fit = false;
  };
  const auto options = std::make_shared<Options>();
  Subcommand command = lemmus.command("convert", "Write a level or a replay in another format");
  command.add("IN", options->in, "A level, or a .replay or .lrb file").required();
  command
      .add("OUT", options->out,
           "A .toml, .lvl, .dat or .lds file for a level; a .replay or .lrb file for a replay")
      .required();
  addLevelOverride(command, options->level);
  command.flag("--fit-graphics", options->fit,
               "Renumber or copy a DOS level's graphic set so that OUT finds it");
  command.examples({"lemmus --data ~/Games convert lemmings/fun/1 dig.toml",
                    "lemmus convert dig.toml dig.lds",
                    "lemmus --data ~/Games convert route.lrb route.replay"});
  command.onRun([options, &common] {
    Library library(common.data);
    if (isNamedLikeReplay(options->in) || isNamedLikeReplay(options->out)) {
      OpenReplay replay = openReplay(library, options->in, options->level);
      if (options->level) replay.replay.fingerprint.reset();
      saveReplayAs(library, replay, options->out);
      return ExitStatus::Success;
    }
    if (options->level) throw Error("--level is for replays; name the level to convert as IN");
    Level level = library.loadUnfinished(options->in);
    const Saved saved =
        saveLevelAs(library, level, options->out, options->fit ? Numbering::Fit : Numbering::Keep);
    LossReport().add(options->out, saved.losses);
    return ExitStatus::Success;
  });
}

void addRomCommand(Subcommand lemmus, const Common& common) {
  struct Options {
    std::string rom;
    std::vector<std::string> levels;
    std::string output;
  };
  const auto options = std::make_shared<Options>();
  Subcommand rom = lemmus.command("rom", "Add levels to a GBA ROM");
  Subcommand command = rom.command("append", "Append levels to a ROM, each with the graphics that it needs");
  command.add("ROM", options->rom, "A GBA ROM, with or without levels").required();
  command.add("LEVEL", options->levels, "Levels of any kind, or whole packs and games").required();
  command.add("-o,--output", options->output, "The ROM to write, which may be ROM itself")
      .shownAs("OUT")
      .required();
  command.examples({"lemmus rom append game.gba mine.lds other.toml -o game-with-levels.gba"});
  command.onRun([options, &common] {
    Library library(common.data);
    Pack pack = Pack::copyOfRom(library, options->rom);
    {
      LossReport report;
      ProgressLine progress;
      for (const std::string& id : levelsNamed(library, options->levels)) {
        progress.show(printable(id));
        report.add(id, pack.insert(library, pack.items().size(), library.load(id)));
      }
    }
    pack.saveAs(library, options->output);
    printPackSize(pack);
    return ExitStatus::Success;
  });
}

}  // namespace lemmus::cli

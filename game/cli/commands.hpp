#pragma once

#include "game/cli/command_line.hpp"

namespace lemmus::cli {

/// `lemmus [PATH]`, `play`
void addPlayCommands(Subcommand lemmus, const Common& common);
/// `levels`, `extract`
void addDataCommands(Subcommand lemmus, const Common& common);
/// `trace`, `verify`, `diverge`
void addReplayCommands(Subcommand lemmus, const Common& common);
void addRenderCommand(Subcommand lemmus, const Common& common);
void addSolveCommand(Subcommand lemmus, const Common& common);
void addCodeCommands(Subcommand lemmus, const Common& common);
void addSoundCommand(Subcommand lemmus, const Common& common);
void addEditCommand(Subcommand lemmus, const Common& common);
void addConvertCommand(Subcommand lemmus, const Common& common);
void addPackCommand(Subcommand lemmus, const Common& common);
void addRomCommand(Subcommand lemmus, const Common& common);

}  // namespace lemmus::cli

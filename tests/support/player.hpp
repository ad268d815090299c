#pragma once

#include <string>
#include <vector>

#include "game/menus/parts/list_menu.hpp"
#include "sim/command.hpp"
#include "support/driver.hpp"

namespace lemmus::test {

// What a player does with a Driver. These throw if it cannot be done.

/// Shows the title.
void start(Driver& driver);
Menu& menuOf(Driver& driver);
ListMenu& listOf(Driver& driver);
/// All the words on the menu's card and note.
std::string wordsOf(Driver& driver);

/// Reaches the button or row with this label and chooses it, with one device alone.
void choose(Driver& driver, std::string_view label, Device device = Device::Mouse);

/// On the play screen, gives these assignments with one device alone, and plays on to the result. Returns the
/// places in the window that it clicked or tapped, which do the same at any pace.
std::vector<Point> playThrough(Driver& driver, const std::vector<Command>& route,
                               Device device = Device::Mouse);

/// The commands of the replay that comes with a built-in level.
std::vector<Command> proofOf(const Library& library, const std::string& level);

/// Writes a native level in which everyone walks home unaided, or else one without a hatch.
void writeEasyLevel(const std::filesystem::path& file, const std::string& title, bool withHatch = true);

}  // namespace lemmus::test

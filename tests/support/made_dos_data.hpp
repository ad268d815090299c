#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "formats/dos/graphics.hpp"
#include "level/level.hpp"

// DOS data files of our own making, for tests that must run without the games.
namespace lemmus::test {

/// Files by their paths from a folder, or in a zip.
using Files = std::map<std::string, Bytes>;

struct MadeSet {
  Bytes ground;
  dos::SetPixels pixels;
};

/// Piece 0 is a block of 32 x 8 in `colour`. Piece 1 is 8 x 2: its upper row has colour 9, and its lower one
/// is covered but has colour 3. Object 0 is an exit and object 1 the entrance, each of two frames of 8 x 8.
MadeSet madeSet(int colour = 8);
/// That set's two files, under this number.
Files madeSetFiles(int number, int colour = 8);
/// The unpacked special picture, whose lowest quarter has colour 9.
Bytes madeSpecialSection();
/// A level for that set, without graphics, in which all five lemmings walk to the exit.
Level madeDosLevel(const std::string& title, int set = 0);
Bytes madeRecord(const std::string& title, int set = 0);
/// Every file of an edition. The level in slot N is called "Slot N", and its odd entry "Odd N".
Files madeGame(std::string_view edition);

void writeFiles(const std::filesystem::path& folder, const Files& files);
void writeZip(const std::filesystem::path& path, const Files& files);

}  // namespace lemmus::test

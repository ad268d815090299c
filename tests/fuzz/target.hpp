#pragma once

#include <vector>

#include "replay/replay.hpp"

namespace lemmus::fuzz {

/// One reader. Throwing Error is its way of refusing an input; anything else that goes wrong is a finding.
struct Target {
  std::string_view name;
  void (*run)(ByteView input);
  /// Sound inputs to start from, all of our own making.
  std::vector<Bytes> (*seeds)();
};

std::vector<Target> dosTargets();
std::vector<Target> dsTargets();
std::vector<Target> textTargets();

/// Composes, plays and draws the level for a while. Without commands, it hands out every skill.
void exercise(const Level& level, std::span<const Command> commands = {});
/// Ends the program, so that the input is kept, if something that must hold does not.
void expect(bool holds, const char* claim);

inline Bytes bytesOf(ByteView view) { return {view.begin(), view.end()}; }
inline Bytes bytesOf(std::string_view text) { return bytesOf(asBytes(text)); }

}  // namespace lemmus::fuzz

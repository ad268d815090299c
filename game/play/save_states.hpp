#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include "game/play/attempt.hpp"

namespace lemmus::play {

std::string formatState(const SavedState& state);
/// Throws an Error that begins "line N: ".
SavedState parseState(std::string_view text);

/// The slots of one level. They go by its fingerprint, so they follow it when it moves or is renumbered.
class SaveStates {
 public:
  static constexpr int kSlots = 5;

  /// With an empty folder the states last only as long as this object.
  SaveStates(std::filesystem::path folder, std::uint32_t fingerprint, Rules rules);

  /// From 1.
  int slot() const { return slot_ + 1; }
  void nextSlot() { slot_ = (slot_ + 1) % kSlots; }

  // These throw an Error that names the file. A file of a newer version is left alone.
  void save(const SavedState& state);
  /// Nothing if the slot is empty.
  std::optional<SavedState> load() const;

 private:
  std::filesystem::path file() const;

  std::filesystem::path folder_;
  std::string name_;
  int slot_ = 0;
  std::array<std::optional<SavedState>, kSlots> slots_;
};

}  // namespace lemmus::play

#pragma once

#include <filesystem>
#include <functional>

#include "audio/score.hpp"
#include "game/export/film.hpp"

namespace lemmus {

/// Which part of a film to record, and how.
struct Take {
  Tick from = 0;
  int frames = 1;
  double ticksPerSecond = kTicksPerSecond;
  int scale = 1;
  /// Is told how many frames are done.
  std::function<void(int)> progress = [](int /*frames*/) {};
};

Bytes recordGif(Film& film, const Take& take);

/// Has ffmpeg write the kind of video that the file's extension names. The file appears whole or not at all.
/// Throws an Error that says what to do if ffmpeg is missing or fails.
void recordVideo(Film& film, const Take& take, const Score& score, const std::filesystem::path& file);

}  // namespace lemmus

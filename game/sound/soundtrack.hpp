#pragma once

#include <memory>
#include <span>

#include "audio/score.hpp"
#include "audio/sound_types.hpp"
#include "sim/event.hpp"

namespace lemmus {

/// A level's sound for a recording, made as fast as it is asked for. It needs no sound device.
class Soundtrack {
 public:
  Soundtrack(const Score& score, double ticksPerSecond, Volumes volumes = {});
  Soundtrack(const Soundtrack&) = delete;
  Soundtrack& operator=(const Soundtrack&) = delete;
  ~Soundtrack();

  /// The sound of the next tick, at `kSampleRate`, starting with its events. The lengths add up without
  /// drift. The result lasts until the next call. `view` is as for `Sound::hear`.
  std::span<const std::int16_t> tick(std::span<const Event> events, Rect view = {});

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lemmus

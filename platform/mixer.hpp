#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/bytes.hpp"

namespace lemmus {

/// The sound device, which plays 16-bit stereo. There can be one at a time.
class Mixer {
 public:
  /// Called on the device's thread with the module's samples, or silence, and leaves what is to be heard.
  using Finish = std::function<void(std::span<std::int16_t>)>;

  /// Throws an Error if no device opens.
  Mixer(int sampleRate, Finish finish);
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  /// Loops an `.xm` file in place of the one before. Throws an Error if it is none.
  void playModule(ByteView file);
  void stopModule();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// One pass through an `.xm` file, in stereo. It needs no device; while a `Mixer` is open, its rate must be
/// this one. Throws an Error if the file is no module.
std::vector<std::int16_t> decodeModule(ByteView file, int sampleRate);

}  // namespace lemmus

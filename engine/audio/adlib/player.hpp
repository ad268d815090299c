#pragma once

#include <memory>
#include <span>

#include "audio/adlib/driver.hpp"
#include "audio/sound_frame.hpp"

class CNemuopl;

namespace lemmus {

// The DOS games let the PC's timer count to 16384, which makes 72.8 beats a second.
inline constexpr std::int64_t kTimerHertz = 1'193'182;
inline constexpr std::int64_t kTimerDivisor = 16'384;

/// The driver on its timer, playing an emulated chip.
class AdlibPlayer {
 public:
  AdlibPlayer(std::shared_ptr<const AdlibImage> image, int sampleRate);
  AdlibPlayer(const AdlibPlayer&) = delete;
  AdlibPlayer& operator=(const AdlibPlayer&) = delete;
  ~AdlibPlayer();

  AdlibDriver& driver() { return driver_; }
  /// Adds to two stretches of the same length. Damaged data stops the driver, and throws nothing.
  void render(std::span<SoundFrame> music, std::span<SoundFrame> effects);

 private:
  void beat();

  std::shared_ptr<const AdlibImage> image_;
  AdlibDriver driver_;
  std::unique_ptr<CNemuopl> chip_;
  int sampleRate_;
  std::int64_t frame_ = 0;
  std::int64_t beats_ = 0;
  float musicOffset_ = 0;
  float effectsOffset_ = 0;
};

}  // namespace lemmus

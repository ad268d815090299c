#include "audio/adlib/player.hpp"

#include <adplug/nemuopl.h>

#include <algorithm>
#include <numbers>

#include "audio/adlib/registers.hpp"
#include "base/error.hpp"

namespace lemmus {
namespace {

constexpr std::int64_t kChipStretch = 256;
constexpr float kOffsetHertz = 10;

/// The chip's output does not centre on zero, which would click whenever the volume changes.
void addCentred(SoundFrame& frame, float sample, float& offset, float follow) {
  // The small constant keeps the offset from decaying into slow denormal numbers.
  offset += (sample + 1e-6F - offset) * follow;
  const float value = (sample - offset) / kSampleScale;
  frame.left += value;
  frame.right += value;
}

}  // namespace

// The OPL2 has one output. As an OPL3 the chip has two, so music goes to the left one and effects to the
// right one, and each gets its own volume for the cost of one chip.
AdlibPlayer::AdlibPlayer(std::shared_ptr<const AdlibImage> image, int sampleRate)
    : image_(std::move(image)),
      driver_(*image_),
      chip_(std::make_unique<CNemuopl>(sampleRate)),
      sampleRate_(sampleRate) {
  chip_->setchip(1);
  chip_->write(opl::kOpl3Mode, 1);
  chip_->setchip(0);
}

AdlibPlayer::~AdlibPlayer() = default;

void AdlibPlayer::beat() {
  try {
    driver_.tick();
  } catch (const Error&) {
    driver_.stop();
  }
  for (const ChipWrite write : driver_.writes()) {
    int value = write.value;
    const int channel = write.address - opl::kConnection;
    if (channel >= 0 && channel < AdlibDriver::kVoices) {
      value = (value & 0x0F) | (driver_.playsMusic(channel) ? opl::kToLeft : opl::kToRight);
    } else if (write.address >= opl::kWaveform) {
      value &= 3;  // The OPL2 has only four.
    }
    chip_->write(write.address, value);
  }
  driver_.clearWrites();
  ++beats_;
}

void AdlibPlayer::render(std::span<SoundFrame> music, std::span<SoundFrame> effects) {
  const float follow = 2 * std::numbers::pi_v<float> * kOffsetHertz / static_cast<float>(sampleRate_);
  const auto framesToBeat = [&] { return beats_ * kTimerDivisor * sampleRate_ / kTimerHertz - frame_; };
  std::array<std::int16_t, 2 * kChipStretch> outputs{};
  for (std::int64_t done = 0; done < std::ssize(music);) {
    if (framesToBeat() == 0) beat();
    const auto count = std::min<std::int64_t>({framesToBeat(), std::ssize(music) - done, kChipStretch});
    chip_->update(outputs.data(), static_cast<int>(count));
    for (int i = 0; i < count; ++i) {
      addCentred(music[done + i], outputs[2 * i], musicOffset_, follow);
      addCentred(effects[done + i], outputs[2 * i + 1], effectsOffset_, follow);
    }
    done += count;
    frame_ += count;
  }
}

}  // namespace lemmus

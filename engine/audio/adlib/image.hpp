#pragma once

#include "base/bytes.hpp"

namespace lemmus {

inline constexpr int kAdlibEffects = 18;

/// Where the tables lie in one release of the driver.
struct AdlibLayout {
  int tuneCount = 0;
  int tuneTable = 0;  ///< Also the origin of the tunes' relative offsets.
  int octaveTable = 0;
  int effectTable = 0;
  int effectBank = 0;
  int firstEffectVoice = 0;  ///< The lowest voice that takes its instruments from `effectBank`.
  int depth = 0;             ///< For the chip's tremolo and vibrato register.
  int instrumentCommand = 0;
};

/// The unpacked ADLIB.DAT: an x86 driver with its tunes and effects. Its code is searched, never run.
class AdlibImage {
 public:
  /// Throws an Error if the bytes hold no such driver.
  explicit AdlibImage(Bytes bytes);

  const AdlibLayout& layout() const { return layout_; }
  /// These throw an Error for an offset outside the image.
  std::uint8_t byteAt(int offset) const;
  int wordAt(int offset) const { return byteAt(offset) | byteAt(offset + 1) << 8; }

 private:
  Bytes bytes_;
  AdlibLayout layout_;
};

}  // namespace lemmus

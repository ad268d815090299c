#include "audio/adlib/image.hpp"

#include <algorithm>
#include <optional>

#include "base/error.hpp"

namespace lemmus {
namespace {

constexpr std::size_t kDriverCodeBytes = 0x600;
constexpr int kVoiceRecordBytes = 20;
constexpr int kAnyByte = -1;

using CodePattern = std::initializer_list<int>;

std::optional<int> findCode(ByteView image, CodePattern pattern) {
  const ByteView code = image.first(std::min(image.size(), kDriverCodeBytes));
  const auto found = std::ranges::search(
      code, pattern, [](int byte, int wanted) { return wanted == kAnyByte || byte == wanted; });
  if (found.empty()) return std::nullopt;
  return static_cast<int>(found.begin() - code.begin());
}

/// The offset of the pattern's first open byte.
int operandIn(ByteView image, CodePattern pattern) {
  const auto start = findCode(image, pattern);
  if (!start) throw Error("it is not the AdLib driver of a Lemmings game; copy it from the game again");
  return *start + static_cast<int>(std::ranges::find(pattern, kAnyByte) - pattern.begin());
}

}  // namespace

// Each release has its tables elsewhere, so their places come from the instructions that use them.
AdlibImage::AdlibImage(Bytes bytes) : bytes_(std::move(bytes)) {
  const auto wordIn = [&](CodePattern pattern) { return wordAt(operandIn(bytes_, pattern)); };
  const int voiceRecords = wordIn({0xBF, kAnyByte, kAnyByte, 0x8B, 0x0E});
  const int bankChoice = operandIn(bytes_, {0x81, 0xFF, kAnyByte, kAnyByte, 0x72, 0x03, 0xBE});
  layout_ = {
      .tuneCount = byteAt(operandIn(bytes_, {0x3C, kAnyByte, 0x72, 0x03, 0xE9})) - 1,
      .tuneTable = wordIn({0x8B, 0x1F, 0x81, 0xC3, kAnyByte, kAnyByte, 0x8B, 0x0F}),
      .octaveTable = wordIn({0x8B, 0xF0, 0x8A, 0x9C, kAnyByte, kAnyByte}),
      .effectTable = wordIn({0x02, 0xDB, 0x32, 0xFF, 0x81, 0xC3, kAnyByte, kAnyByte}),
      .effectBank = wordAt(bankChoice + 5),
      .firstEffectVoice = (wordAt(bankChoice) - voiceRecords) / kVoiceRecordBytes,
      .depth = byteAt(operandIn(bytes_, {0xB8, 0xBD, kAnyByte})),
      .instrumentCommand = findCode(bytes_, {0x2C, 0xC0}) ? 0xC0 : 0xA0,
  };
  if (layout_.tuneCount < 1) throw Error("it has no tunes; copy it from the game again");
}

std::uint8_t AdlibImage::byteAt(int offset) const {
  if (offset < 0 || offset >= std::ssize(bytes_)) {
    throw Error("it is damaged: it refers to byte {} of {}; copy it from the game again", offset,
                bytes_.size());
  }
  return bytes_[offset];
}

}  // namespace lemmus

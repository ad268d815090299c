#include "formats/byte_writer.hpp"
#include "formats/dos/dat.hpp"
#include "formats/dos/dat_tokens.hpp"

namespace lemmus::dos {
namespace {

constexpr std::size_t kLongRun = 264;
constexpr std::size_t kLongestCopy = 256;
constexpr std::size_t kFarthestCopy = 4096;

struct Code {
  std::size_t value;
  std::size_t bits;
};

bool hasShortForm(Token copy) {
  return copy.length >= 2 && copy.length <= 4 && copy.distance <= std::size_t{64} << copy.length;
}

/// Without the literal bytes that follow it.
Code codeOf(Token token) {
  const auto [length, distance] = token;
  if (distance == 0)
    return length <= kShortRun ? Code{length - 1, 5} : Code{0b111 << 8 | (length - kShortRun - 1), 11};
  if (!hasShortForm(token)) return {0b110 << 20 | (length - 1) << 12 | (distance - 1), 23};
  if (length == 2) return {0b01 << 8 | (distance - 1), 10};
  return length == 3 ? Code{0b100 << 9 | (distance - 1), 12} : Code{0b101 << 10 | (distance - 1), 13};
}

class BitsOut {
 public:
  void put(Code code) {
    while (code.bits-- > 0) bits_.push_back((code.value >> code.bits & 1) != 0);
  }

  int bitsInLastByte() const { return static_cast<int>(bits_.size() % 8); }

  Bytes payload() const {
    Bytes bytes(bits_.size() / 8 + 1);
    const std::size_t odd = bitsInLastByte();
    for (std::size_t i = 0; i < bits_.size(); ++i) {
      const std::size_t place = i < odd ? i : i - odd + 8;
      if (bits_[i]) bytes[bytes.size() - 1 - place / 8] |= static_cast<std::uint8_t>(1 << place % 8);
    }
    return bytes;
  }

 private:
  std::vector<bool> bits_;
};

/// For each place, the nearest earlier one with the same two bytes, or the text's size.
std::vector<std::size_t> earlierPairs(ByteView text) {
  std::vector<std::size_t> earlier(text.size(), text.size());
  std::vector<std::size_t> latest(1 << 16, text.size());
  for (std::size_t i = 0; i + 1 < text.size(); ++i)
    earlier[i] = std::exchange(latest[text[i] << 8 | text[i + 1]], i);
  return earlier;
}

/// For each place, the token that begins the shortest coding of all that follows. The original game fails if
/// the coding of any tail is longer than the tail, which a greedy choice lets happen in some real levels.
std::vector<Token> cheapestTokens(ByteView text) {
  const std::vector<std::size_t> earlier = earlierPairs(text);
  std::vector<Token> tokens(text.size());
  std::vector<std::size_t> cost(text.size() + 1);
  for (std::size_t at = text.size(); at-- > 0;) {
    cost[at] = SIZE_MAX;
    const auto consider = [&](Token token) {
      const std::size_t bits =
          codeOf(token).bits + (token.distance == 0 ? 8 * token.length : 0) + cost[at + token.length];
      if (bits >= cost[at]) return;
      cost[at] = bits;
      tokens[at] = token;
    };
    for (std::size_t length = std::min(kLongRun, text.size() - at); length > 0; --length)
      consider({length, 0});

    const ByteView ahead = text.subspan(at, std::min(kLongestCopy, text.size() - at));
    std::size_t longest = 1;
    for (std::size_t from = earlier[at]; from < at && at - from <= kFarthestCopy && longest < ahead.size();
         from = earlier[from]) {
      if (text[from + longest] != ahead[longest]) continue;
      const std::size_t length = std::ranges::mismatch(ahead, text.subspan(from)).in1 - ahead.begin();
      while (longest < length) consider({++longest, at - from});
    }
  }
  return tokens;
}

}  // namespace

Bytes packSection(ByteView content) {
  const Bytes text(content.rbegin(), content.rend());
  const std::vector<Token> tokens = cheapestTokens(text);
  BitsOut bits;
  for (std::size_t at = 0; at < text.size(); at += tokens[at].length) {
    bits.put(codeOf(tokens[at]));
    if (tokens[at].distance != 0) continue;
    for (const std::uint8_t byte : ByteView(text).subspan(at, tokens[at].length)) bits.put({byte, 8});
  }

  const Bytes payload = bits.payload();
  ByteWriter section;
  section.u8(bits.bitsInLastByte());
  section.u8(xorOf(payload));
  section.bigU32(std::ssize(content));
  section.bigU32(std::ssize(payload) + std::int64_t{kSectionHeaderSize});
  section.bytes(payload);
  return section.take();
}

}  // namespace lemmus::dos

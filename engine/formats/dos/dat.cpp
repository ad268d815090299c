#include "formats/dos/dat.hpp"

#include <array>

#include "base/limits.hpp"
#include "formats/byte_reader.hpp"
#include "formats/dos/dat_tokens.hpp"

namespace lemmus::dos {
namespace {

/// No payload bit yields more than 256/23 bytes.
constexpr std::size_t kMaxExpansion = 90;

constexpr auto kReversedByte = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t i = 1; i < table.size(); ++i) {
    table[i] = static_cast<std::uint8_t>(table[i / 2] >> 1 | (i & 1) << 7);
  }
  return table;
}();

Error damagedSection(std::string_view cause) { return Error("is damaged ({}); get a new copy", cause); }

/// The payload's bits: from its last byte to its first, and in each from bit 0 up.
class BitsIn {
 public:
  explicit BitsIn(const Section& section)
      : unread_(section.payload.first(section.payload.size() - 1)),
        window_(kReversedByte[section.payload.back()] >> (8 - section.bitsInLastByte)),
        count_(section.bitsInLastByte) {}

  std::size_t left() const { return 8 * unread_.size() + count_; }

  std::size_t take(int count) {
    for (; count_ < count; count_ += 8) {
      if (unread_.empty()) throw damagedSection("its packed data ends too soon");
      window_ = window_ << 8 | kReversedByte[unread_.back()];
      unread_ = unread_.first(unread_.size() - 1);
    }
    count_ -= count;
    return window_ >> count_ & ((1U << count) - 1);
  }

 private:
  ByteView unread_;
  std::uint32_t window_;
  int count_;
};

Token nextToken(BitsIn& bits) {
  const std::size_t kind = bits.take(2);
  if (kind == 0) return {bits.take(3) + 1, 0};
  if (kind == 1) return {2, bits.take(8) + 1};
  const bool odd = bits.take(1) != 0;
  if (kind == 2) return odd ? Token{4, bits.take(10) + 1} : Token{3, bits.take(9) + 1};
  if (odd) return {bits.take(8) + kShortRun + 1, 0};
  return {bits.take(8) + 1, bits.take(12) + 1};
}

/// Fills the output from its end. `onByte` hears the position of each byte and the bits that are left.
template <typename OnByte>
Bytes expand(const Section& section, OnByte onByte) {
  Bytes result(section.unpackedSize);
  std::uint8_t* const out = result.data();
  BitsIn bits(section);
  for (std::size_t position = result.size(); position > 0;) {
    const Token token = nextToken(bits);
    if (token.length > position || token.distance > section.unpackedSize - position) {
      throw damagedSection("its packed data does not fit its stated size");
    }
    for (const std::size_t end = position - token.length; position > end;) {
      --position;
      out[position] =
          token.distance == 0 ? static_cast<std::uint8_t>(bits.take(8)) : out[position + token.distance];
      onByte(position, bits.left());
    }
  }
  return result;
}

}  // namespace

std::size_t firstUnpackedSize(ByteView start) {
  if (start.size() < kSectionHeaderSize || start[0] > 8) return 0;
  return ByteReader(start).at(2).bigU32();
}

std::vector<Section> sectionsOf(ByteView file) {
  if (file.empty()) throw Error("is empty; get a new copy");
  std::vector<Section> sections;
  for (ByteReader reader(file); !reader.atEnd();) {
    const std::size_t start = reader.position();
    Section& section = sections.emplace_back();
    section.bitsInLastByte = reader.u8();
    const std::uint8_t sum = reader.u8();
    section.unpackedSize = reader.bigU32();
    const std::size_t packedSize = reader.bigU32();
    if (section.bitsInLastByte > 8 || packedSize <= kSectionHeaderSize ||
        section.unpackedSize > kMaxExpansion * packedSize) {
      throw Error("is damaged at offset {}, or is not a packed file of DOS Lemmings; get a new copy", start);
    }
    if (section.unpackedSize > kMaxFileBytes) {
      throw Error("unpacks to more than the limit of {} MiB", kMaxFileBytes >> 20);
    }
    section.payload = reader.bytes(packedSize - kSectionHeaderSize);
    section.whole = file.subspan(start, packedSize);
    if (xorOf(section.payload) != sum) {
      throw damagedSection(fmt::format("section {} has a wrong checksum", sections.size() - 1));
    }
  }
  return sections;
}

Bytes unpack(const Section& section) {
  return expand(section, [](std::size_t, std::size_t) {});
}

Bytes unpackSection(ByteView file, std::size_t index) {
  const std::vector<Section> sections = sectionsOf(file);
  if (index >= sections.size()) throw Error("is cut off (it lacks section {}); get a new copy", index);
  return unpack(sections[index]);
}

bool originalGameAccepts(const Section& section) {
  bool safe = section.unpackedSize <= 0xFFFF && section.whole.size() <= 0xFFFF;
  expand(section, [&](std::size_t position, std::size_t bitsLeft) {
    // The output must not overtake the payload, which lies at the start of the same buffer.
    safe = safe && bitsLeft < 8 * (position + 1);
  });
  return safe;
}

}  // namespace lemmus::dos

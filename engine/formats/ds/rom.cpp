#include "formats/ds/rom.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "formats/ds/layout.hpp"

namespace lemmus::ds {
namespace {

constexpr std::string_view kMarker = "__CUSTOM_LEMMINGS_DS_LEVELS_BEGIN";
constexpr std::size_t kLeastStride = 64;
constexpr std::size_t kGreatestStride = std::size_t{1} << 20;
constexpr std::size_t kOurStride = 256;
constexpr std::size_t kChunkHeaderBytes = 16;
constexpr std::size_t kSmallestBundle = 92;

void checkRomSize(std::size_t size, std::string_view verb) {
  if (size > kMaxFileBytes) throw Error("{} over 32 MiB, which is the most that a GBA cartridge holds", verb);
}

/// Whether the chunk at `offset` is a bundle or a bare level, if it is either.
std::optional<bool> bundleAt(ByteView rom, std::size_t offset) {
  if (offset + kChunkHeaderBytes > rom.size()) return std::nullopt;
  ByteReader in = ByteReader(rom).at(offset + 4);
  const std::uint32_t version = in.u32();
  const std::string_view validation = asText(in.bytes(8));
  if (version == layout::kVersion && validation == layout::kValidation) return false;
  if (version == layout::kBundleVersion && validation == layout::kBundleValidation) return true;
  return std::nullopt;
}

bool isNewerBundleAt(ByteView rom, std::size_t offset) {
  if (offset + kChunkHeaderBytes > rom.size()) return false;
  ByteReader in = ByteReader(rom).at(offset + 4);
  return in.u32() > layout::kBundleVersion && asText(in.bytes(8)) == layout::kBundleValidation;
}

bool isPadding(ByteView bytes) {
  return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0 || byte == 0xFF; });
}

Appendix readChunks(ByteView rom, std::size_t marker, std::size_t stride) {
  Appendix appendix{.marker = marker, .stride = stride, .end = marker + stride};
  while (appendix.end < rom.size()) {
    const ByteView rest = rom.subspan(appendix.end);
    const std::optional<bool> bundle = bundleAt(rom, appendix.end);
    if (!bundle) {
      if (isNewerBundleAt(rom, appendix.end)) {
        appendix.reason = ScanEnd::NewerBundle;
      } else if (!isPadding(rest)) {
        appendix.reason = rest.size() < kChunkHeaderBytes ? ScanEnd::CutOff : ScanEnd::NoSignature;
      }
      break;
    }
    const std::size_t size = ByteReader(rest).u32();
    if (size > rest.size() || size < (*bundle ? kSmallestBundle : layout::kFixedBytes)) {
      appendix.reason = ScanEnd::CutOff;
      break;
    }
    appendix.chunks.push_back({appendix.end, *bundle, rest.first(size)});
    appendix.end += (size + stride - 1) / stride * stride;
  }
  return appendix;
}

}  // namespace

std::optional<std::string> Appendix::warning() const {
  if (reason == ScanEnd::EndOfFile) return std::nullopt;
  if (reason == ScanEnd::NewerBundle)
    return fmt::format("has a level from a newer version of Lemmus at offset {}; get that version", end);
  if (reason == ScanEnd::CutOff) {
    return fmt::format("is cut off: the level at offset {} does not fit in the file; get a new copy", end);
  }
  return fmt::format("has no valid level at offset {}, so the rest of its appendix is ignored", end);
}

std::optional<Appendix> findAppendix(ByteView rom) {
  checkRomSize(rom.size(), "is");
  const std::string_view text = asText(rom);
  for (std::size_t marker = text.find(kMarker); marker != std::string_view::npos;) {
    const std::size_t next = text.find(kMarker, marker + 1);
    for (std::size_t stride = kLeastStride; stride <= kGreatestStride && marker % stride == 0; stride *= 2) {
      if (marker + stride < next &&
          (bundleAt(rom, marker + stride).has_value() || isNewerBundleAt(rom, marker + stride)))
        return readChunks(rom, marker, stride);
    }
    marker = next;
  }
  return std::nullopt;
}

Appendix scanRom(ByteView rom) {
  if (std::optional<Appendix> appendix = findAppendix(rom)) {
    if (appendix->chunks.empty() && appendix->reason == ScanEnd::NewerBundle)
      throw Error("{}", *appendix->warning());
    return *std::move(appendix);
  }
  if (!asText(rom).contains(kMarker)) throw Error("has no Lemmings DS level appendix");
  throw Error(
      "looks like a Lemmings DS ROM of 2006. It has no custom levels, or they are in the 2006 format, which "
      "is undocumented and not supported");
}

Bytes withChunks(ByteView rom, std::span<const Bytes> chunks) {
  const std::optional<Appendix> appendix = findAppendix(rom);
  if (appendix && appendix->reason == ScanEnd::NewerBundle) throw Error("{}", *appendix->warning());
  const std::size_t stride = appendix ? appendix->stride : kOurStride;
  const ByteView unread = appendix && appendix->warning() ? rom.subspan(appendix->end) : ByteView{};

  ByteWriter out;
  if (chunks.empty() && unread.empty()) {
    out.bytes(appendix ? rom.first(appendix->marker) : rom);
  } else if (appendix) {
    out.bytes(rom.first(appendix->marker + stride));
  } else {
    out.bytes(rom);
    out.align(stride);
    out.text(kMarker, stride);
  }
  for (const Bytes& chunk : chunks) {
    out.bytes(chunk);
    out.align(stride);
    checkRomSize(out.size() + unread.size(), "the ROM would be");
  }
  out.bytes(unread);
  return out.take();
}

}  // namespace lemmus::ds

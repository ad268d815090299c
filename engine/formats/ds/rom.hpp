#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/bytes.hpp"

// The levels that follow the program in a GBA ROM.
namespace lemmus::ds {

struct RomChunk {
  std::size_t offset = 0;
  bool bundle = false;  ///< For `readBundle`. Otherwise it is a bare level, for `readLevel`.
  ByteView bytes;       ///< Within the ROM.
};

enum class ScanEnd : std::uint8_t { EndOfFile, NoSignature, CutOff, NewerBundle };

struct Appendix {
  std::size_t marker = 0;
  std::size_t stride = 0;
  /// Well framed, but not yet read: the caller reports and skips one that is faulty inside.
  std::vector<RomChunk> chunks;
  std::size_t end = 0;  ///< Where the scan stopped.
  ScanEnd reason = ScanEnd::EndOfFile;

  /// What to tell the user if the scan stopped before anything but padding.
  std::optional<std::string> warning() const;
};

/// Throws an Error of its own for a ROM that is too large, has no appendix, or has one in an unknown layout.
Appendix scanRom(ByteView rom);
/// The same, but those without a readable appendix give nothing.
std::optional<Appendix> findAppendix(ByteView rom);

/// The ROM with these chunks in place of those that it has, or in a new appendix. The program and any
/// unreadable data behind the chunks are kept. Throws an Error if the result is over 32 MiB.
Bytes withChunks(ByteView rom, std::span<const Bytes> chunks);

}  // namespace lemmus::ds

#pragma once

#include "base/bytes.hpp"

// The container of the packed DOS files: a row of sections, each compressed on its own.
namespace lemmus::dos {

struct Section {
  std::size_t unpackedSize = 0;
  int bitsInLastByte = 0;
  ByteView payload;  ///< Within the file.
  ByteView whole;    ///< With its header.
};

/// Checks the framing and checksum of every section, without unpacking any.
std::vector<Section> sectionsOf(ByteView file);
/// The size that the first section says it unpacks to, or 0 if the bytes do not begin like a section.
std::size_t firstUnpackedSize(ByteView start);
inline constexpr std::size_t kSectionHeaderSize = 10;

Bytes unpack(const Section& section);
Bytes unpackSection(ByteView file, std::size_t index);

/// One section with its header. A file is such sections, one after the other.
Bytes packSection(ByteView content);
/// Whether the original game, which has 16-bit sizes and unpacks in place, reads the section correctly.
bool originalGameAccepts(const Section& section);

}  // namespace lemmus::dos

#include "base/bytes.hpp"

#include <libdeflate.h>

namespace lemmus {

std::uint32_t checksum(ByteView bytes, std::uint32_t soFar) {
  // The library takes a null buffer as a request to start over.
  return bytes.empty() ? soFar : libdeflate_crc32(soFar, bytes.data(), bytes.size());
}

}  // namespace lemmus

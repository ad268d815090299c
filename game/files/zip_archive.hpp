#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/bytes.hpp"

struct zip;

namespace lemmus {

/// An open zip file. Its Errors follow the name of the file at fault. One thread at a time may use it.
class ZipArchive {
 public:
  explicit ZipArchive(const std::filesystem::path& path);
  /// For one that lies inside another.
  explicit ZipArchive(Bytes content);

  /// As the archive has them, so they may be hostile. A member's place in this list is its index.
  std::vector<std::string> names() const;
  /// Up to `most` bytes of a member. One that is over the limit for a file is refused.
  Bytes read(std::size_t index, std::size_t most) const;

 private:
  Bytes content_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace lemmus

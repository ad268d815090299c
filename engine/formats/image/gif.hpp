#pragma once

#include <memory>
#include <span>

#include "base/bytes.hpp"
#include "level/picture.hpp"

namespace lemmus {

/// Makes an animated GIF that loops. Each frame stores only the pixels that changed, in colours of its own.
class GifEncoder {
 public:
  explicit GifEncoder(Size size);
  ~GifEncoder();

  /// `pixels` run row after row. The frame shows for `hundredths` of a second.
  void add(std::span<const Colour> pixels, int hundredths);
  /// Returns the file. Nothing can be added afterwards.
  Bytes finish();

 private:
  struct Stream;

  Size size_;
  std::vector<Colour> shown_;
  std::unique_ptr<Stream> stream_;
};

}  // namespace lemmus

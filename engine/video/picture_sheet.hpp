#pragma once

#include <map>
#include <string_view>

#include "level/picture.hpp"

namespace lemmus {

/// Reads one of our own assets. After a heading, each block between blank lines is a line of names and then
/// their pictures side by side. A pixel is its letter's place in `letters`, from 1; any other letter is 0.
std::map<std::string_view, Bitmap> readPictureSheet(std::string_view asset, std::string_view letters);

}  // namespace lemmus

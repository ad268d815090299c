#include "formats/image/png.hpp"

#include <png.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace lemmus {
namespace {

/// libpng's record of one image, freed on every way out.
struct PngImage : png_image {
  PngImage() : png_image{} { version = PNG_IMAGE_VERSION; }
  PngImage(const PngImage&) = delete;
  PngImage& operator=(const PngImage&) = delete;
  ~PngImage() { png_image_free(this); }

  Bytes write(Size size, const Bytes& pixels, const void* colourMap) {
    width = size.width;
    height = size.height;
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(*this);
    Bytes file(length);
    if (!png_image_write_to_memory(this, file.data(), &length, 0, pixels.data(), 0, colourMap)) {
      throw Error("the picture cannot be written as a PNG: {}", static_cast<const char*>(message));
    }
    file.resize(length);
    return file;
  }

  void require(int succeeded) const {
    if (!succeeded) throw Error("it is not a sound PNG file: {}", static_cast<const char*>(message));
  }
};

std::vector<Colour> coloursOfRgba(ByteView rgba) {
  std::vector<Colour> colours(rgba.size() / 4);
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const ByteView parts = rgba.subspan(4 * i, 4);
    if (parts[3] >= 128) colours[i] = Colour::rgb(parts[0] >> 3, parts[1] >> 3, parts[2] >> 3);
  }
  return colours;
}

}  // namespace

Bytes rgbBytes(std::span<const Colour> pixels) {
  Bytes rgb(3 * pixels.size());
  std::uint8_t* next = rgb.data();
  for (const Colour colour : pixels) {
    *next++ = widened(colour.red());
    *next++ = widened(colour.green());
    *next++ = widened(colour.blue());
  }
  return rgb;
}

Bytes encodePng(Size size, std::span<const Colour> pixels) {
  PngImage image;
  image.format = PNG_FORMAT_RGB;
  return image.write(size, rgbBytes(pixels), nullptr);
}

Bytes encodePng(const Bitmap& picture, std::span<const Colour> palette, bool zeroIsTransparent) {
  const std::size_t highest = picture.empty() ? 0 : std::ranges::max(picture.pixels);
  PngImage image;
  image.format = PNG_FORMAT_RGBA_COLORMAP;
  image.colormap_entries = static_cast<png_uint_32>(std::max(palette.size(), highest + 1));
  Bytes colourMap;
  for (std::size_t i = 0; i < image.colormap_entries; ++i) {
    const Colour colour = palette[i % palette.size()];
    const std::uint8_t alpha = i == 0 && zeroIsTransparent ? 0 : 255;
    colourMap.insert(colourMap.end(),
                     {widened(colour.red()), widened(colour.green()), widened(colour.blue()), alpha});
  }
  return image.write(picture.size(), picture.pixels, colourMap.data());
}

DecodedPng decodePng(ByteView file) {
  PngImage image;
  image.require(png_image_begin_read_from_memory(&image, file.data(), file.size()));
  if (std::uint64_t{image.width} * image.height > std::uint64_t{kMaxLevelWidth} * kMaxLevelHeight) {
    throw Error("the picture is {} x {}, and the limit is the area of {} x {}", image.width, image.height,
                kMaxLevelWidth, kMaxLevelHeight);
  }
  DecodedPng decoded{.size = {static_cast<int>(image.width), static_cast<int>(image.height)}};
  const bool indexed = (image.format & PNG_FORMAT_FLAG_COLORMAP) != 0;
  image.format = indexed ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA;
  Bytes pixels(PNG_IMAGE_SIZE(image));
  Bytes colourMap(4 * Palette{}.size());
  image.require(png_image_finish_read(&image, nullptr, pixels.data(), 0, colourMap.data()));
  if (!indexed) {
    decoded.pixels = coloursOfRgba(pixels);
    return decoded;
  }
  decoded.palette = coloursOfRgba(colourMap);
  for (const std::uint8_t index : pixels) decoded.pixels.push_back(decoded.palette[index]);
  decoded.palette.resize(image.colormap_entries);
  decoded.indices = Bitmap(decoded.size);
  decoded.indices.pixels = std::move(pixels);
  return decoded;
}

}  // namespace lemmus

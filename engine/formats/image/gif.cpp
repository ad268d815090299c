#include "formats/image/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "base/error.hpp"
#include "formats/image/png.hpp"

namespace lemmus {
namespace {

constexpr std::size_t kGifColours = 256;
/// The index of pixels that stay as the frame before left them.
constexpr std::uint8_t kUnchanged = 0;

/// The colours of one frame. Once it is full, a new colour takes the nearest that it has.
class FramePalette {
 public:
  std::uint8_t indexOf(Colour colour) {
    std::uint8_t& index = indices_[colour.bits & ~Colour::kOpaque];
    if (index != kUnchanged) return index;
    if (colours_.size() < kGifColours) colours_.push_back(colour);
    const auto nearest =
        std::ranges::min_element(colours_.begin() + 1, colours_.end(), {}, [&](Colour other) {
          return std::abs(other.red() - colour.red()) + std::abs(other.green() - colour.green()) +
                 std::abs(other.blue() - colour.blue());
        });
    return index = static_cast<std::uint8_t>(nearest - colours_.begin());
  }

  /// Padded to a power of two, as the format demands.
  std::vector<GifColorType> table() const {
    std::vector<GifColorType> entries;
    entries.reserve(colours_.size());
    for (const Colour c : colours_)
      entries.push_back({widened(c.red()), widened(c.green()), widened(c.blue())});
    entries.resize(std::max<std::size_t>(2, std::bit_ceil(entries.size())));
    return entries;
  }

 private:
  Bytes indices_ = Bytes(Colour::kOpaque);
  std::vector<Colour> colours_{Colour{}};
};

Rect changedArea(Size size, std::span<const Colour> before, std::span<const Colour> after) {
  Rect area;
  for (int y = 0; y < size.height; ++y) {
    const auto was = before.subspan(y * size.width, size.width);
    const auto is = after.subspan(y * size.width, size.width);
    const auto left = std::ranges::mismatch(was, is).in1 - was.begin();
    if (left == size.width) continue;
    const auto right = was.rend() - std::mismatch(was.rbegin(), was.rend(), is.rbegin()).first;
    area = area.joined({static_cast<int>(left), y, static_cast<int>(right - left), 1});
  }
  return area.empty() ? Rect{0, 0, 1, 1} : area;
}

}  // namespace

struct GifEncoder::Stream {
  Bytes file;
  GifFileType* gif = EGifOpen(&file, append, nullptr);

  Stream() = default;
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() { close(); }

  static int append(GifFileType* gif, const GifByteType* bytes, int count) {
    Bytes& file = *static_cast<Bytes*>(gif->UserData);
    file.insert(file.end(), bytes, bytes + count);
    return count;
  }
  void close() {
    if (gif) EGifCloseFile(std::exchange(gif, nullptr), nullptr);
  }
  void require(int status) const {
    if (status == GIF_ERROR) throw Error("the GIF cannot be written: {}", GifErrorString(gif->Error));
  }
};

GifEncoder::GifEncoder(Size size)
    : size_(size),
      shown_(static_cast<std::size_t>(size.width) * size.height),
      stream_(std::make_unique<Stream>()) {
  GifFileType* gif = stream_->gif;
  if (!gif) throw std::bad_alloc();
  EGifSetGifVersion(gif, true);
  stream_->require(EGifPutScreenDesc(gif, size.width, size.height, 8, 0, nullptr));
  constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
  constexpr std::array<std::uint8_t, 3> kForEver{1, 0, 0};
  stream_->require(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  stream_->require(EGifPutExtensionBlock(gif, kLoopExtension.size(), kLoopExtension.data()));
  stream_->require(EGifPutExtensionBlock(gif, kForEver.size(), kForEver.data()));
  stream_->require(EGifPutExtensionTrailer(gif));
}

GifEncoder::~GifEncoder() = default;

void GifEncoder::add(std::span<const Colour> pixels, int hundredths) {
  const Rect area = changedArea(size_, shown_, pixels);
  FramePalette palette;
  Bitmap indices(area.size());
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      const std::size_t i = (area.y + y) * size_.width + area.x + x;
      if (shown_[i] != pixels[i]) indices.at(x, y) = palette.indexOf(shown_[i] = pixels[i]);
    }
  }

  GifFileType* gif = stream_->gif;
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, kUnchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  stream_->require(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  std::vector<GifColorType> table = palette.table();
  const ColorMapObject map{static_cast<int>(table.size()), std::countr_zero(table.size()), false,
                           table.data()};
  stream_->require(EGifPutImageDesc(gif, area.x, area.y, area.width, area.height, false, &map));
  stream_->require(EGifPutLine(gif, indices.pixels.data(), area.width * area.height));
}

Bytes GifEncoder::finish() {
  stream_->close();
  return std::move(stream_->file);
}

}  // namespace lemmus
